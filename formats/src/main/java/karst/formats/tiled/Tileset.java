package karst.formats.tiled;

import static karst.formats.tiled.Passability.UNSAID;
import static karst.formats.tiled.Passability.WALL;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A Tiled tileset, or a map's link to one in another file. */
final class Tileset {
    /** The file that it is in, if this is only a link. */
    String link = "";

    /** Whether it is a link that could not be followed, so that nothing is known of its tiles. */
    boolean isUnread;

    int tileWidth;
    int tileHeight;

    /** How far its tiles are drawn from their places, in pixels. */
    double offsetX;

    double offsetY;

    /** The point of a tile object that its position gives, such as {@code bottomleft}. */
    String objectAlignment = "unspecified";

    /** Whether a tile layer draws its tiles at the size of a cell, whatever their own. */
    boolean fitsGrid;

    /** Whether any of its tiles is a wall. */
    boolean marksWalls;

    /** Stands for the tiles that the file does not describe, and has the tileset's own properties. */
    final Tile plain = new Tile();

    /** By their local ids. */
    final Map<Integer, Tile> tiles = new HashMap<>();

    /** A tile of a tileset. */
    static final class Tile {
        final TiledTraits traits = new TiledTraits();

        /** Its collision shapes, in its own pixels. */
        final List<TiledObject> shapes = new ArrayList<>();

        /** In pixels; zero if it is not known. */
        int width;

        int height;

        /** Its properties count first, then its class, then whether it has a collision shape. */
        Passability passability() {
            return traits.passability().or(shapes.isEmpty() ? UNSAID : WALL);
        }
    }

    Tile tile(int localId) {
        return tiles.getOrDefault(localId, plain);
    }

    /** Gives the tiles what they inherit, once all fields are read. */
    void complete() {
        complete(plain);
        tiles.values().forEach(this::complete);
    }

    private void complete(Tile tile) {
        tile.traits.inherit(plain.traits);
        tile.width = tile.width > 0 ? tile.width : tileWidth;
        tile.height = tile.height > 0 ? tile.height : tileHeight;
        tile.shapes.removeIf(shape -> !shape.hasExtent() || shape.traits.passability() == Passability.OPEN);
        marksWalls |= tile.passability() == WALL;
    }
}
