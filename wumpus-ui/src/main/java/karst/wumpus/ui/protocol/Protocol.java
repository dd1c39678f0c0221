package karst.wumpus.ui.protocol;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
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
        json.writeNumberField("arrows", percept.arrows());
        json.writeNumberField("score", score);
        if (state.isDecided()) {
            writeRoom("wumpus", state.lair(), state.cave(), json);
        }
        if (percept.error().isPresent()) {
            json.writeStringField("error", percept.error().get());
        }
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
