package karst.formats;

import static java.util.stream.Collectors.joining;
import static karst.formats.FormatException.quote;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;

/**
 * What {@link TmxMap} and {@link TmjMap} both find in a file, and the maze that it makes: every tile of one layer is a
 * wall. The maze covers all tile layers, so each gives the same size and origin.
 */
final class TiledMap {
    static final String TILESET = "this is a Tiled tileset, not a map";

    /** Those in which a tile has the neighbours that it has in a square grid. */
    private static final Set<String> SQUARE_ORIENTATIONS = Set.of("orthogonal", "isometric", "oblique");

    private static final int LAYERS_TO_LIST = 20;

    String orientation = "orthogonal";
    final List<TiledLayer> layers = new ArrayList<>();

    private final Source source;

    TiledMap(Source source) {
        this.source = source;
    }

    /** Reads a position or a side. */
    int wholeNumber(String name, String text, int line) throws FormatException {
        try {
            return Integer.parseInt(text.strip());
        } catch (NumberFormatException bad) {
            throw source.error(line, name + " " + quote(text) + " is not a whole number that fits in 32 bits");
        }
    }

    MapFile toMapFile(ReadOptions options) throws IOException {
        if (!SQUARE_ORIENTATIONS.contains(orientation)) {
            throw source.error("this map is " + quote(orientation)
                    + ", and Karst reads only square grids: orthogonal or isometric");
        }
        TiledLayer walls = wallLayer(options);
        MapFile map = blankMap();
        long tiles = 0;
        for (TiledBlock block : walls.blocks) {
            tiles += block.area();
            if (tiles > Limits.MAX_BYTES / Integer.BYTES) {
                throw block.error(walls, "is over the limit of 1 GiB once unpacked, at 4 bytes a tile");
            }
        }
        for (TiledBlock block : walls.blocks) {
            BitSet occupied = block.unpack(walls);
            int top = block.top - map.origin().row();
            int left = block.left - map.origin().col();
            for (int row = 0; row < block.height; row++) {
                Walls.build(map.maze(), top + row, left, occupied.get(row * block.width, (row + 1) * block.width));
            }
        }
        return map;
    }

    private MapFile blankMap() throws FormatException {
        LongSummaryStatistics rows = new LongSummaryStatistics();
        LongSummaryStatistics cols = new LongSummaryStatistics();
        for (TiledLayer layer : layers) {
            for (TiledBlock block : layer.blocks) {
                if (block.width < 1 || block.height < 1) {
                    throw block.error(layer, "has an impossible size, " + block.width + " x " + block.height);
                }
                rows.accept(block.top);
                rows.accept((long) block.top + block.height);
                cols.accept(block.left);
                cols.accept((long) block.left + block.width);
            }
        }
        if (rows.getCount() == 0) {
            throw source.error("the map has no tiles");
        }
        long width = cols.getMax() - cols.getMin();
        long height = rows.getMax() - rows.getMin();
        if (Math.max(width, height) > Integer.MAX_VALUE) {
            throw source.error("the map spans " + width + " x " + height + " tiles, over the limit of "
                    + Integer.MAX_VALUE + " a side");
        }
        return MapFile.of(new ChunkedMaze((int) width, (int) height))
                .withOrigin(new Cell((int) rows.getMin(), (int) cols.getMin()));
    }

    private TiledLayer wallLayer(ReadOptions options) throws FormatException {
        if (layers.isEmpty()) {
            throw source.error("the map has no tile layer");
        }
        String name = options.layer().orElse(null);
        List<TiledLayer> found = name == null ? layers : layersCalled(name);
        if (found.size() == 1) {
            return found.get(0);
        }
        String trouble = name == null
                ? "the map has " + layers.size() + " tile layers"
                : (found.isEmpty() ? "no tile layer is" : found.size() + " tile layers are") + " called " + quote(name);
        throw source.error(trouble + "; name the one of the walls with --layer: " + listOfLayers());
    }

    /** Tries the strictest way of naming a layer first. */
    private List<TiledLayer> layersCalled(String name) {
        List<Predicate<Integer>> ways = List.of(
                index -> layers.get(index).path().equals(name),
                index -> layers.get(index).name.equals(name),
                index -> layers.get(index).path().equalsIgnoreCase(name)
                        || layers.get(index).name.equalsIgnoreCase(name),
                index -> placeOf(index).equals(name));
        return ways.stream()
                .map(way -> IntStream.range(0, layers.size())
                        .filter(way::test)
                        .mapToObj(layers::get)
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Lists each by its path; and by its place too, where the path is shared. */
    private String listOfLayers() {
        return IntStream.range(0, Math.min(layers.size(), LAYERS_TO_LIST))
                .mapToObj(index -> {
                    String path = layers.get(index).path();
                    return layersCalled(path).size() == 1 ? quote(path) : quote(placeOf(index)) + " for " + quote(path);
                })
                .collect(joining(", ", "", layers.size() > LAYERS_TO_LIST ? ", ..." : ""));
    }

    private static String placeOf(int index) {
        return "#" + (index + 1);
    }
}
