package karst.formats.tiled;

import java.util.ArrayList;
import java.util.List;

/** A tile layer of a Tiled map. A parser fills it in, in whatever order the file has. */
final class TileLayer {
    String name = "";

    /** The names of the groups around it, outermost first, each followed by a slash. */
    String groups = "";

    String compression = "";

    /** The chunks of an infinite map; otherwise one chunk, the whole layer. */
    final List<TileChunk> chunks = new ArrayList<>();

    String path() {
        return groups + name;
    }
}
