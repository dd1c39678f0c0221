package karst.formats.tiled;

import static karst.formats.file.InvalidFileException.quote;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.formats.tiled.TiledCursor.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Parses a Tiled map into a {@link TiledMap}, in one pass. Fields may come in any order. Where XML and JSON spell one
 * differently, a case has both spellings.
 */
final class TiledParser {
    private static final String TILESET = "this is a Tiled tileset, not a map";

    /** Those in which a tile has the neighbours that it has in a square grid. */
    private static final Set<String> SQUARE_ORIENTATIONS = Set.of("orthogonal", "isometric", "oblique");

    private static final int UNSAID = Integer.MIN_VALUE;

    private final InputFile source;
    private final TiledCursor cursor;
    private final ReadBudget budget;
    private final TiledFieldParser fields;
    private final TiledMap map;

    /** Layers of every type, each group before its members. */
    private final List<ParsedLayer> parsed = new ArrayList<>();

    private String type = "";
    private String staggerAxis = "y";
    private String staggerIndex = "odd";
    private int hexSideLength;
    private boolean hasLayers;

    /** A layer, with the tiles that it has outside any chunk. */
    private static final class ParsedLayer {
        final TiledLayer layer;
        final TileChunk whole;
        boolean isChunked;
        boolean isBase64;

        ParsedLayer(TiledLayer layer, TileChunk whole) {
            this.layer = layer;
            this.whole = whole;
            whole.width = UNSAID;
            whole.height = UNSAID;
        }
    }

    TiledParser(InputFile source, TiledCursor cursor, ReadBudget budget) {
        this.source = source;
        this.cursor = cursor;
        this.budget = budget;
        this.fields = new TiledFieldParser(source, cursor, budget);
        this.map = new TiledMap(source, budget);
    }

    TiledMap readMap() throws IOException {
        String root = cursor.rootName();
        if (!root.isEmpty() && !root.equals("map")) {
            throw source.error(
                    root.equals("tileset")
                            ? TILESET
                            : "this is XML, but not a Tiled map: it begins with " + quote(root));
        }
        cursor.forEachField(this::readMapField);
        if (root.isEmpty() && !hasLayers) {
            throw source.error(
                    type.equals("tileset") ? TILESET : "this is JSON, but not a Tiled map: it has no layers");
        }
        if (map.orientation.matches("hexagonal|staggered")) {
            map.stagger = StaggeredGrid.of(map, staggerAxis, staggerIndex, hexSideLength);
        } else if (!SQUARE_ORIENTATIONS.contains(map.orientation)) {
            throw source.error("this map is " + quote(map.orientation)
                    + ", and Karst reads orthogonal, isometric, hexagonal and staggered maps");
        }
        for (ParsedLayer each : parsed) {
            complete(each);
        }
        if (map.layers.isEmpty()) {
            throw source.error("the map has no tile layer, and no object layer");
        }
        return map;
    }

    private void readMapField(String field) throws IOException {
        hasLayers |= field.equals("layers");
        switch (field) {
            case "type" -> type = cursor.text();
            case "orientation" -> map.orientation = cursor.text();
            case "staggeraxis" -> staggerAxis = cursor.text();
            case "staggerindex" -> staggerIndex = cursor.text();
            case "hexsidelength" -> hexSideLength = fields.wholeNumber(field);
            case "infinite" -> map.infinite = fields.flag();
            case "width" -> map.width = fields.wholeNumber(field);
            case "height" -> map.height = fields.wholeNumber(field);
            case "tilewidth" -> map.tileWidth = fields.wholeNumber(field);
            case "tileheight" -> map.tileHeight = fields.wholeNumber(field);
            case "tileset", "tilesets" ->
                cursor.forEachItem(() -> new TilesetParser(source, cursor, budget).readInto(map.tilesets));
            default -> readIfLayers(field, null);
        }
    }

    private void readIfLayers(String field, @Nullable TiledLayer group) throws IOException {
        switch (field) {
            case "layer", "layers" -> cursor.forEachItem(() -> readLayer(new TiledLayer(TiledLayer.TILES, group)));
            case TiledLayer.OBJECTS, "group" -> readLayer(new TiledLayer(field, group));
            default -> {}
        }
    }

    private void readLayer(TiledLayer layer) throws IOException {
        budget.keep(2 * ReadBudget.RECORD_BYTES);
        ParsedLayer into = new ParsedLayer(layer, new TileChunk(source, budget, layer, cursor.line()));
        parsed.add(into);
        cursor.forEachField(field -> {
            switch (field) {
                case "type" -> layer.type = fields.keptText();
                case "name" -> layer.name = fields.keptText();
                case "class" -> layer.traits.addClass(cursor.text());
                case "properties" -> fields.readProperties(layer.traits);
                case "visible" -> layer.isHidden = !fields.flag();
                case "offsetx" -> layer.offsetX = fields.number(field);
                case "offsety" -> layer.offsetY = fields.number(field);
                case "object", "objects" -> cursor.forEachItem(() -> layer.objects.add(fields.readObject()));
                case "width", "height", "data", "compression", "chunks" -> readTileField(field, into, into.whole);
                default -> readIfLayers(field, layer);
            }
        });
        layer.traits.addName(layer.name);
    }

    /** Reads a field of a tile layer, of its data, or of a chunk. */
    private void readTileField(String field, ParsedLayer into, TileChunk chunk) throws IOException {
        switch (field) {
            case "x" -> chunk.left = fields.wholeNumber(field);
            case "y" -> chunk.top = fields.wholeNumber(field);
            case "width" -> chunk.width = fields.wholeNumber(field);
            case "height" -> chunk.height = fields.wholeNumber(field);
            case "compression" -> into.layer.compression = fields.keptText();
            case "encoding" -> into.isBase64 = isBase64(cursor.text());
            case "data" -> readData(into, chunk);
            case "chunk", "chunks" -> {
                into.isChunked = true;
                cursor.forEachItem(() -> readChunk(into));
            }
            case "tile" -> chunk.add(readGidOfTile());
            case TiledCursor.TEXT -> {
                if (into.isBase64) {
                    chunk.addBase64(cursor.text());
                } else {
                    chunk.addCsv(cursor.text(), cursor.line());
                }
            }
            default -> {}
        }
    }

    private void readData(ParsedLayer into, TileChunk chunk) throws IOException {
        if (cursor.kind() == Kind.VALUE) {
            chunk.addBase64(cursor.text());
        } else if (cursor.kind() == Kind.LIST) {
            cursor.forEachItem(() -> chunk.add(fields.gid()));
        } else {
            readTileFields(into, chunk);
        }
    }

    private void readChunk(ParsedLayer into) throws IOException {
        budget.keep(ReadBudget.RECORD_BYTES);
        TileChunk chunk = new TileChunk(source, budget, into.layer, cursor.line());
        into.layer.chunks.add(chunk);
        readTileFields(into, chunk);
    }

    private void readTileFields(ParsedLayer into, TileChunk chunk) throws IOException {
        cursor.forEachField(field -> readTileField(field, into, chunk));
        chunk.addCsv(",", cursor.line());
    }

    private int readGidOfTile() throws IOException {
        int[] gid = {0};
        cursor.forEachField(field -> gid[0] = field.equals("gid") ? fields.gid() : gid[0]);
        return gid[0];
    }

    private boolean isBase64(String encoding) throws InvalidFileException {
        if (!encoding.matches("|csv|base64")) {
            throw fields.error("the encoding " + quote(encoding) + " is neither csv nor base64");
        }
        return encoding.equals("base64");
    }

    private void complete(ParsedLayer each) throws InvalidFileException {
        TiledLayer layer = each.layer;
        layer.inheritFromGroup();
        if (layer.holdsTiles()) {
            each.whole.width = each.whole.width == UNSAID ? map.width : each.whole.width;
            each.whole.height = each.whole.height == UNSAID ? map.height : each.whole.height;
            if (!each.whole.isEmpty() || !(map.infinite || each.isChunked)) {
                layer.chunks.add(each.whole);
            }
            layer.objects.clear();
            map.layers.add(layer);
        } else if (layer.type.equals(TiledLayer.OBJECTS)) {
            layer.chunks.clear();
            map.layers.add(layer);
        }
        for (TileChunk chunk : layer.chunks) {
            if (chunk.width < 1 || chunk.height < 1) {
                throw chunk.error("has an impossible size, " + chunk.width + " x " + chunk.height);
            }
        }
    }
}
