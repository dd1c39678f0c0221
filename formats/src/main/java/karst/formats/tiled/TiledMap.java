package karst.formats.tiled;

import static java.util.stream.Collectors.joining;
import static karst.formats.file.InvalidFileException.quote;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import karst.formats.file.FileLimits;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.formats.map.MapData;
import karst.formats.map.ReadSettings;
import karst.formats.map.WallRows;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;

/**
 * A parsed Tiled map, and its conversion to a maze: every tile of one layer is a wall. The maze covers all tile layers,
 * so each gives the same size and origin.
 */
final class TiledMap {
    static final String TILESET = "this is a Tiled tileset, not a map";

    /** Those in which a tile has the neighbours that it has in a square grid. */
    private static final Set<String> SQUARE_ORIENTATIONS = Set.of("orthogonal", "isometric", "oblique");

    private static final int LAYERS_TO_LIST = 20;

    String orientation = "orthogonal";
    final List<TileLayer> layers = new ArrayList<>();

    private final InputFile source;

    TiledMap(InputFile source) {
        this.source = source;
    }

    /** Reads a position or a side. */
    int wholeNumber(String name, String text, int line) throws InvalidFileException {
        try {
            return Integer.parseInt(text.strip());
        } catch (NumberFormatException bad) {
            throw source.error(line, name + " " + quote(text) + " is not a whole number that fits in 32 bits");
        }
    }

    MapData toMapData(ReadSettings settings) throws IOException {
        if (!SQUARE_ORIENTATIONS.contains(orientation)) {
            throw source.error("this map is " + quote(orientation)
                    + ", and Karst reads only square grids: orthogonal or isometric");
        }
        TileLayer walls = wallLayer(settings);
        MapData map = blankMap();
        long tiles = 0;
        for (TileChunk chunk : walls.chunks) {
            tiles += chunk.area();
            if (tiles > FileLimits.MAX_BYTES / Integer.BYTES) {
                throw chunk.error(walls, "is over the limit of 1 GiB once unpacked, at 4 bytes a tile");
            }
        }
        for (TileChunk chunk : walls.chunks) {
            BitSet occupied = chunk.unpack(walls);
            int top = chunk.top - map.origin().row();
            int left = chunk.left - map.origin().col();
            for (int row = 0; row < chunk.height; row++) {
                WallRows.block(map.maze(), top + row, left, occupied.get(row * chunk.width, (row + 1) * chunk.width));
            }
        }
        return map;
    }

    private MapData blankMap() throws InvalidFileException {
        LongSummaryStatistics rows = new LongSummaryStatistics();
        LongSummaryStatistics cols = new LongSummaryStatistics();
        for (TileLayer layer : layers) {
            for (TileChunk chunk : layer.chunks) {
                if (chunk.width < 1 || chunk.height < 1) {
                    throw chunk.error(layer, "has an impossible size, " + chunk.width + " x " + chunk.height);
                }
                rows.accept(chunk.top);
                rows.accept((long) chunk.top + chunk.height);
                cols.accept(chunk.left);
                cols.accept((long) chunk.left + chunk.width);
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
        return MapData.of(new ChunkedMaze((int) width, (int) height))
                .withOrigin(new Cell((int) rows.getMin(), (int) cols.getMin()));
    }

    private TileLayer wallLayer(ReadSettings settings) throws InvalidFileException {
        if (layers.isEmpty()) {
            throw source.error("the map has no tile layer");
        }
        String name = settings.layers().isEmpty() ? null : settings.layers().get(0);
        List<TileLayer> found = name == null ? layers : layersCalled(name);
        if (found.size() == 1) {
            return found.get(0);
        }
        String trouble = name == null
                ? "the map has " + layers.size() + " tile layers"
                : (found.isEmpty() ? "no tile layer is" : found.size() + " tile layers are") + " called " + quote(name);
        throw source.error(trouble + "; name the one of the walls with --layer: " + listOfLayers());
    }

    /** Tries the strictest way of naming a layer first. */
    private List<TileLayer> layersCalled(String name) {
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
