package karst.wumpus.web;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import karst.wumpus.ui.sound.Cue;
import karst.wumpus.web.storage.KeyValueStore;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int8Array;

/** The functions that {@code worker.js} calls. This alone knows that it runs in a browser. */
public final class WorkerApi {
    private static final Session SESSION = new Session();

    /** A {@link Request}, as the page sends it. */
    public interface Message extends JSObject {
        @JSProperty
        String getAction();

        @JSProperty
        String getText();

        @JSProperty
        Int8Array getBytes();

        @JSProperty
        String getTab();

        @JSProperty
        int getEpochDay();

        @JSProperty
        int getSeed();
    }

    /** The browser's storage, as it is during one transaction. */
    public interface Transaction extends JSObject {
        String[] keys();

        @Nullable
        String get(String key);

        void put(String key, String value);

        void remove(String key);

        @JSProperty
        boolean isLasting();
    }

    private WorkerApi() {}

    /** Handles a request, and returns the JSON of a {@link Reply}. */
    @JSExport
    public static String handle(Message message, Transaction storage) {
        Request request = new Request(
                message.getAction(),
                message.getText(),
                message.getBytes().copyToJavaArray(),
                message.getTab(),
                LocalDate.ofEpochDay(message.getEpochDay()),
                message.getSeed());
        return SESSION.handle(request, storeOf(storage)).toJson();
    }

    /** Returns the samples of the cue that a reply names. */
    @JSExport
    public static Float32Array samplesOf(String cue) {
        return Float32Array.copyFromJavaArray(Cue.valueOf(cue).samples());
    }

    /** Returns a game's {@link PlayThrough}, by which this build is compared with the JVM's. */
    @JSExport
    public static String playThrough(String id) {
        return PlayThrough.of(id);
    }

    private static KeyValueStore storeOf(Transaction storage) {
        return new KeyValueStore() {
            @Override
            public List<String> keys() {
                return List.of(storage.keys());
            }

            @Override
            public Optional<String> get(String key) {
                return Optional.ofNullable(storage.get(key));
            }

            @Override
            public void put(String key, String value) {
                storage.put(key, value);
            }

            @Override
            public void remove(String key) {
                storage.remove(key);
            }

            @Override
            public boolean isLasting() {
                return storage.isLasting();
            }
        };
    }
}
