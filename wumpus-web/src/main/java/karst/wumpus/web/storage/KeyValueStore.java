package karst.wumpus.web.storage;

import java.util.List;
import java.util.Optional;

/** Texts by their keys. While one request is handled, no other tab reads or writes them. */
public interface KeyValueStore {
    List<String> keys();

    Optional<String> get(String key);

    void put(String key, String value);

    void remove(String key);

    /** Tells whether they will outlive the tab. They do not if the browser's storage is blocked or full. */
    boolean isLasting();
}
