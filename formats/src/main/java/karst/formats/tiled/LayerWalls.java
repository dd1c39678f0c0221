package karst.formats.tiled;

import java.util.List;
import java.util.Set;

/**
 * The walls in one layer, as {@link WallRule} chose them.
 *
 * @param layer where they are
 * @param gids the tiles that are walls, with their flips
 * @param objects the objects that are walls
 * @param basis why they are
 */
record LayerWalls(TiledLayer layer, Set<Integer> gids, List<TiledObject> objects, Basis basis) {
    /** Why some tiles or objects are walls. */
    enum Basis {
        /** The caller listed their ids. */
        LISTED,
        /** Each has a property, class, name or collision shape that says so. */
        MARKED,
        /** The layer is one of walls. */
        WHOLE_LAYER
    }

    boolean isEmpty() {
        return gids.isEmpty() && objects.isEmpty();
    }
}
