package karst.formats.tiled;

import java.io.IOException;
import java.util.Map;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.formats.tiled.TiledCursor.Kind;
import karst.formats.tiled.Tileset.Tile;
import org.jspecify.annotations.Nullable;

/** Parses a tileset, in a map or in a file of its own, and the file of an object's template. */
final class TilesetParser {
    /** An object, and the tileset that its gid is of. */
    record Template(TiledObject object, int firstGid, Tileset tileset) {}

    private final InputFile source;
    private final TiledCursor cursor;
    private final ReadBudget budget;
    private final TiledFieldParser fields;

    private Tileset tileset = new Tileset();
    private int firstGid;
    private boolean hasLayers;
    private @Nullable TiledObject templateObject;

    TilesetParser(InputFile source, TiledCursor cursor, ReadBudget budget) {
        this.source = source;
        this.cursor = cursor;
        this.budget = budget;
        this.fields = new TiledFieldParser(source, cursor, budget);
    }

    /** Reads a tileset or a link to one, and files it under its first gid. */
    void readInto(Map<Integer, Tileset> tilesets) throws IOException {
        readTileset();
        tilesets.put(firstGid, tileset);
    }

    Tileset readTilesetFile() throws IOException {
        readTileset();
        boolean isTileset = cursor.rootName().isEmpty()
                ? !hasLayers && (tileset.tileWidth > 0 || !tileset.tiles.isEmpty())
                : cursor.rootName().equals("tileset");
        if (!isTileset) {
            throw source.error("this is not a Tiled tileset");
        }
        return tileset;
    }

    Template readTemplateFile() throws IOException {
        cursor.forEachField(field -> {
            switch (field) {
                case "tileset" -> readTileset();
                case "object" -> templateObject = fields.readObject();
                default -> {}
            }
        });
        if (templateObject == null) {
            throw source.error("this is not a Tiled template");
        }
        return new Template(templateObject, firstGid, tileset);
    }

    private void readTileset() throws IOException {
        budget.keep(2 * ReadBudget.RECORD_BYTES);
        tileset = new Tileset();
        firstGid = 1;
        cursor.forEachField(field -> {
            switch (field) {
                case "firstgid" -> firstGid = fields.wholeNumber(field);
                case "source" -> tileset.link = fields.keptText();
                case "tilewidth" -> tileset.tileWidth = fields.wholeNumber(field);
                case "tileheight" -> tileset.tileHeight = fields.wholeNumber(field);
                case "objectalignment" -> tileset.objectAlignment = fields.keptText();
                case "tilerendersize" -> tileset.fitsGrid = cursor.text().equals("grid");
                case "tileoffset" -> cursor.forEachField(this::readOffset);
                case "properties" -> fields.readProperties(tileset.plain.traits);
                case "tile" -> readTile(0);
                case "tiles" -> readTiles();
                case "tileproperties" -> cursor.forEachField(this::readOldProperties);
                case "layers" -> hasLayers = true;
                default -> {}
            }
        });
        tileset.complete();
    }

    private void readOffset(String field) throws IOException {
        switch (field) {
            case "x" -> tileset.offsetX = fields.number(field);
            case "y" -> tileset.offsetY = fields.number(field);
            default -> {}
        }
    }

    /** Before Tiled 1.2, JSON had a record of tiles by their ids, and their properties in another. */
    private void readTiles() throws IOException {
        if (cursor.kind() == Kind.LIST) {
            cursor.forEachItem(() -> readTile(0));
        } else {
            cursor.forEachField(id -> readTile(fields.wholeNumber("id", id)));
        }
    }

    private void readOldProperties(String id) throws IOException {
        Tile tile = newTile();
        fields.readProperties(tile.traits);
        add(fields.wholeNumber("id", id), tile);
    }

    private void readTile(int idIfUnsaid) throws IOException {
        Tile tile = newTile();
        int[] id = {idIfUnsaid};
        cursor.forEachField(field -> {
            switch (field) {
                case "id" -> id[0] = fields.wholeNumber(field);
                case "type", "class" -> tile.traits.addClass(cursor.text());
                case "properties" -> fields.readProperties(tile.traits);
                case "objectgroup" -> cursor.forEachField(part -> readShapes(part, tile));
                case "width" -> tile.width = fields.wholeNumber(field);
                case "height" -> tile.height = fields.wholeNumber(field);
                case "imagewidth", "imageheight" -> readImageSize(field, tile);
                case "image" -> {
                    if (cursor.kind() == Kind.RECORD) {
                        cursor.forEachField(part -> readImageSize(part, tile));
                    }
                }
                default -> {}
            }
        });
        add(id[0], tile);
    }

    private void readShapes(String field, Tile tile) throws IOException {
        if (field.equals("object") || field.equals("objects")) {
            cursor.forEachItem(() -> tile.shapes.add(fields.readObject()));
        }
    }

    /** A tile's own size comes first, since it may be only a part of its image. */
    private void readImageSize(String field, Tile tile) throws IOException {
        if (field.endsWith("width") && tile.width == 0) {
            tile.width = fields.wholeNumber(field);
        } else if (field.endsWith("height") && tile.height == 0) {
            tile.height = fields.wholeNumber(field);
        }
    }

    private Tile newTile() throws InvalidFileException {
        budget.keep(ReadBudget.RECORD_BYTES);
        return new Tile();
    }

    private void add(int id, Tile tile) {
        tileset.tiles.merge(id, tile, (earlier, later) -> {
            earlier.traits.inherit(later.traits);
            earlier.shapes.addAll(later.shapes);
            earlier.width = Math.max(earlier.width, later.width);
            earlier.height = Math.max(earlier.height, later.height);
            return earlier;
        });
    }
}
