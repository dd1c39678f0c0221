package karst.formats.tiled;

import static karst.formats.file.InvalidFileException.quote;

import java.io.IOException;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import karst.formats.file.InvalidFileException;
import karst.formats.map.ReadSettings;
import karst.path.CostMap;
import org.jspecify.annotations.Nullable;

/** The cost of entering a tile: what the caller gave it, or else its {@code cost} property, or else its layer's. */
final class TileCosts {
    private static final Pattern NUMBER = Pattern.compile("\\+?([0-9]+[.,]?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?");

    private final TiledMap map;
    private final ReadSettings settings;
    private final boolean anyTileHasOne;

    TileCosts(TiledMap map, ReadSettings settings) {
        this.map = map;
        this.settings = settings;
        this.anyTileHasOne = !settings.costs().isEmpty()
                || map.tilesets.values().stream()
                        .distinct()
                        .flatMap(tileset -> Stream.concat(Stream.of(tileset.plain), tileset.tiles.values().stream()))
                        .anyMatch(tile -> tile.traits.cost != null);
    }

    /** Tells whether a layer may have costs, without unpacking it. */
    boolean mayBeIn(TiledLayer layer) {
        return anyTileHasOne || layer.traits.cost != null;
    }

    OptionalDouble given(int gid) {
        return settings.costOf(named -> Gid.isIn(named, gid));
    }

    boolean isInFile(TiledLayer layer, int gid) {
        return propertyOf(layer, gid) != null;
    }

    /** Tells whether the file gives a layer's tiles different costs, or only some of them one. */
    boolean differIn(TiledLayer layer) throws IOException {
        return layer.census(map).gids().stream()
                        .filter(gid -> given(gid).isEmpty())
                        .map(gid -> String.valueOf(propertyOf(layer, gid)))
                        .distinct()
                        .count()
                > 1;
    }

    /** Returns a tile's cost, if it has one. */
    OptionalDouble of(TiledLayer layer, int gid) throws InvalidFileException {
        String text = propertyOf(layer, gid);
        if (text == null || given(gid).isPresent()) {
            return given(gid);
        }
        if (text.matches("(?i)inf|infinite|infinity")) {
            return OptionalDouble.of(Double.POSITIVE_INFINITY);
        }
        double cost = NUMBER.matcher(text).matches() ? Double.parseDouble(text.replace(',', '.')) : Double.NaN;
        if (cost <= CostMap.HIGHEST_COST) {
            return OptionalDouble.of(cost);
        }
        throw map.source.error("tile " + Gid.unflipped(gid) + " in " + layer + " costs " + quote(text)
                + ", which is not a number from 0 to 10^12; correct it, or name the tile in --tile-cost or --walls");
    }

    private @Nullable String propertyOf(TiledLayer layer, int gid) {
        String own = map.tileOf(gid).traits.cost;
        return own != null ? own : layer.traits.cost;
    }
}
