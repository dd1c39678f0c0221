package karst.formats.tiled;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import karst.formats.file.InputFile;
import org.jspecify.annotations.Nullable;

/** The model of a Tiled map, which is the same for XML and JSON. {@link TiledParser} fills it in. */
final class TiledMap {
    final InputFile source;
    final ReadBudget budget;

    String orientation = "orthogonal";
    boolean infinite;

    /** Null unless the map is hexagonal or staggered. */
    @Nullable
    StaggeredGrid stagger;

    /** In tiles. */
    int width;

    int height;

    /** In pixels. */
    int tileWidth;

    int tileHeight;

    /** The tile layers and object layers, from the bottom up. */
    final List<TiledLayer> layers = new ArrayList<>();

    /** By their first gids. */
    final NavigableMap<Integer, Tileset> tilesets = new TreeMap<>();

    /** A phrase for each tileset or template that could not be read. */
    final Set<String> unreadFiles = new LinkedHashSet<>();

    private final Tileset noTileset = new Tileset();

    TiledMap(InputFile source, ReadBudget budget) {
        this.source = source;
        this.budget = budget;
    }

    List<TiledLayer> tileLayers() {
        return layers.stream().filter(TiledLayer::holdsTiles).toList();
    }

    List<TiledLayer> objectLayers() {
        return layers.stream().filter(layer -> !layer.holdsTiles()).toList();
    }

    boolean isIsometric() {
        return orientation.equals("isometric");
    }

    /** Tells whether its cells are drawn as upright rectangles. */
    boolean isRectangular() {
        return !isIsometric() && stagger == null;
    }

    Tileset tilesetOf(int gid) {
        Map.Entry<Integer, Tileset> entry = tilesets.floorEntry(Gid.unflipped(gid));
        return entry == null ? noTileset : entry.getValue();
    }

    Tileset.Tile tileOf(int gid) {
        Integer first = tilesets.floorKey(Gid.unflipped(gid));
        return tilesetOf(gid).tile(Gid.unflipped(gid) - (first == null ? 0 : first));
    }
}
