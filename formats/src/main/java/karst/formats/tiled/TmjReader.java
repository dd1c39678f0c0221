package karst.formats.tiled;

import static karst.formats.file.InvalidFileException.quote;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import karst.formats.file.FileLimits;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.formats.map.MapData;
import karst.formats.map.MapReader;
import karst.formats.map.ReadSettings;

/** Reads a {@code .tmj} file, the JSON form of a {@link TiledMap}, with Jackson's streaming parser. */
public final class TmjReader implements MapReader {

    @Override
    public boolean recognises(InputFile source) throws IOException {
        return source.firstLine().startsWith("{");
    }

    @Override
    public Set<ReadSettings.Setting> settingsUsed() {
        return Set.of(ReadSettings.Setting.LAYERS);
    }

    @Override
    public MapData read(InputFile source, ReadSettings settings) throws IOException {
        JsonFactory factory = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(FileLimits.MAX_NESTING)
                        .maxStringLength((int) FileLimits.MAX_BYTES)
                        .build())
                .build();
        try (Reader text = source.characters();
                JsonParser json = factory.createParser(text)) {
            Parser parser = new Parser(source, json);
            try {
                return parser.readMap().toMapData(settings);
            } catch (JsonProcessingException malformed) {
                throw parser.error(
                        json.getParsingContext().getNestingDepth() > FileLimits.MAX_NESTING
                                ? FileLimits.TOO_DEEP
                                : "the JSON is cut off or damaged at character "
                                        + json.currentLocation().getColumnNr());
            }
        }
    }

    /** One pass over a file, whose fields may come in any order. Each method begins at the first token of a value. */
    private static final class Parser {
        private final InputFile source;
        private final JsonParser json;
        private final TiledMap map;

        Parser(InputFile source, JsonParser json) {
            this.source = source;
            this.json = json;
            this.map = new TiledMap(source);
        }

        TiledMap readMap() throws IOException {
            String type = "";
            boolean hasLayers = false;
            json.nextToken();
            while (nextField()) {
                switch (json.currentName()) {
                    case "type" -> type = text();
                    case "orientation" -> map.orientation = text();
                    case "layers" -> {
                        map.layers.addAll(readLayers());
                        hasLayers = true;
                    }
                    default -> json.skipChildren();
                }
            }
            if (!hasLayers) {
                throw source.error(
                        type.equals("tileset")
                                ? TiledMap.TILESET
                                : "this is JSON, but not a Tiled map: it has no layers");
            }
            return map;
        }

        private List<TileLayer> readLayers() throws IOException {
            List<TileLayer> layers = new ArrayList<>();
            expect(JsonToken.START_ARRAY, "a list of layers");
            while (json.nextToken() != JsonToken.END_ARRAY) {
                layers.addAll(readLayer());
            }
            return layers;
        }

        /** Returns a tile layer, the tile layers in a group, or nothing for a layer of another kind. */
        private List<TileLayer> readLayer() throws IOException {
            expect(JsonToken.START_OBJECT, "a layer");
            TileLayer layer = new TileLayer();
            TileChunk whole = new TileChunk(source, line());
            List<TileLayer> members = List.of();
            String type = "tilelayer";
            boolean chunked = false;
            while (nextField()) {
                switch (json.currentName()) {
                    case "type" -> type = text();
                    case "name" -> layer.name = text();
                    case "compression" -> layer.compression = text();
                    case "layers" -> members = readLayers();
                    case "chunks" -> {
                        readChunks(layer);
                        chunked = true;
                    }
                    default -> readField(whole);
                }
            }
            if (!type.equals("tilelayer")) {
                members.forEach(member -> member.groups = layer.name + "/" + member.groups);
                return members;
            }
            if (!chunked) {
                layer.chunks.add(whole);
            }
            return List.of(layer);
        }

        private void readChunks(TileLayer layer) throws IOException {
            expect(JsonToken.START_ARRAY, "a list of chunks");
            while (json.nextToken() != JsonToken.END_ARRAY) {
                expect(JsonToken.START_OBJECT, "a chunk");
                TileChunk chunk = new TileChunk(source, line());
                while (nextField()) {
                    switch (json.currentName()) {
                        case "x" -> chunk.left = number();
                        case "y" -> chunk.top = number();
                        default -> readField(chunk);
                    }
                }
                layer.chunks.add(chunk);
            }
        }

        /** Reads a field that layers and chunks both have, or skips one that is of no use. */
        private void readField(TileChunk chunk) throws IOException {
            switch (json.currentName()) {
                case "width" -> chunk.width = number();
                case "height" -> chunk.height = number();
                case "data" -> readTiles(chunk);
                default -> json.skipChildren();
            }
        }

        private void readTiles(TileChunk chunk) throws IOException {
            if (json.hasToken(JsonToken.VALUE_STRING)) {
                chunk.addBase64(json.getText());
                return;
            }
            expect(JsonToken.START_ARRAY, "a list of tiles");
            while (json.nextToken() != JsonToken.END_ARRAY) {
                chunk.addTile(json.getText(), line());
            }
        }

        /** Moves to the value of an object's next field, and tells whether there is one. */
        private boolean nextField() throws IOException {
            return json.nextToken() == JsonToken.FIELD_NAME && json.nextToken() != null;
        }

        private String text() throws IOException {
            String text = json.getValueAsString("");
            json.skipChildren();
            return text;
        }

        private int number() throws IOException {
            return map.wholeNumber(json.currentName(), json.getText(), line());
        }

        private void expect(JsonToken token, String what) throws IOException {
            if (!json.hasToken(token)) {
                throw error("expected " + what + ", but found " + quote(json.getText()));
            }
        }

        InvalidFileException error(String cause) {
            return source.error(json.currentLocation().getLineNr(), cause);
        }

        private int line() {
            return json.currentTokenLocation().getLineNr();
        }
    }
}
