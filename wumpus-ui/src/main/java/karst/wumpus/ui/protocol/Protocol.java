package karst.wumpus.ui.protocol;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import karst.maze.Cell;
import karst.wumpus.Percept;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.engine.Rules;
import karst.wumpus.engine.State;

/**
 * Writes the JSON protocol's line for a state of a game, with nothing that the hunter cannot know. Programs depend on
 * each field.
 */
public final class Protocol {
    private static final int VERSION = 1;

    private Protocol() {}

    /** Writes the fields of the line. A player's score may be lower than the game's, by the deaths taken back. */
    public static void writeFields(State state, long score, JsonGenerator json) throws IOException {
        Percept percept = state.percept();
        json.writeNumberField("protocol", VERSION);
        json.writeStringField("rules", percept.rules());
        json.writeStringField("status", percept.status().toString());
        if (state.levels().size() > 1) {
            json.writeNumberField("level", percept.level());
        }
        if (state.rules().controls() == Rules.Controls.ROOMS) {
            writePack(state, percept, json);
        } else {
            writeSurroundings(state, percept, json);
        }
        json.writeNumberField("arrows", percept.arrows());
        json.writeNumberField("score", score);
        if (state.isDecided() && state.level().pack().isEmpty()) {
            writeRoom("wumpus", state.lair(), state.cave(), json);
        } else if (state.isDecided()) {
            writeRooms("pack", state.level().pack().stream().boxed().toList(), state.cave(), json);
        }
        if (percept.error().isPresent()) {
            json.writeStringField("error", percept.error().get());
        }
    }

    private static void writePack(State state, Percept percept, JsonGenerator json) throws IOException {
        json.writeNumberField("width", percept.width());
        json.writeNumberField("height", percept.height());
        writeDoors("cave", state.level().grid(), json);
        json.writeArrayFieldStart("open");
        for (Map.Entry<Cell, Integer> open : percept.open().entrySet()) {
            json.writeArray(new int[] {open.getKey().row(), open.getKey().col(), open.getValue()}, 0, 3);
        }
        json.writeEndArray();
        json.writeNumberField("wumpuses", percept.wumpuses());
        writeRoom("room", state.hunter().room(), state.cave(), json);
    }

    private static void writeSurroundings(State state, Percept percept, JsonGenerator json) throws IOException {
        if (state.rules().controls() == Rules.Controls.NUMBERS) {
            json.writeNumberField("roomNumber", percept.roomNumber());
            writeRooms("exits", percept.exits(), state.cave(), json);
        } else {
            json.writeNumberField("width", percept.width());
            json.writeNumberField("height", percept.height());
            writeRoom("room", state.hunter().room(), state.cave(), json);
            writeWords("doors", percept.doors(), json);
        }
        if (state.rules().controls() == Rules.Controls.TURNS) {
            json.writeStringField("facing", percept.facing().toString());
        }
        writeWords("senses", percept.senses(), json);
    }

    /** Writes a field that has a text for each row of a grid, with a hexadecimal digit for the doors of each place. */
    public static void writeDoors(String field, GridCave cave, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart(field);
        for (int row = 0; row < cave.lattice().height(); row++) {
            StringBuilder digits = new StringBuilder();
            for (int col = 0; col < cave.lattice().width(); col++) {
                digits.append(Character.forDigit(cave.doorsOf(cave.lattice().roomAt(row, col)), 16));
            }
            json.writeString(digits.toString());
        }
        json.writeEndArray();
    }

    /** Writes a field whose value is a room: {@code [row,col]} on a grid, and else its number. */
    public static void writeRoom(String field, int room, Cave cave, JsonGenerator json) throws IOException {
        json.writeFieldName(field);
        writeRoom(room, cave, json);
    }

    /** Writes a field whose value is a list of rooms. */
    public static void writeRooms(String field, List<Integer> rooms, Cave cave, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart(field);
        for (int room : rooms) {
            writeRoom(room, cave, json);
        }
        json.writeEndArray();
    }

    /** Writes a field whose value is a list of texts. */
    public static void writeWords(String field, List<?> words, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart(field);
        for (Object word : words) {
            json.writeString(word.toString());
        }
        json.writeEndArray();
    }

    private static void writeRoom(int room, Cave cave, JsonGenerator json) throws IOException {
        if (cave instanceof GridCave grid) {
            Cell cell = grid.lattice().cellOf(room);
            json.writeArray(new int[] {cell.row(), cell.col()}, 0, 2);
        } else {
            json.writeNumber(room);
        }
    }
}
