package karst.wumpus.ui.save;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import karst.wumpus.Command;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.TunnelCave;
import karst.wumpus.engine.Journal;
import karst.wumpus.engine.Level;
import karst.wumpus.ui.protocol.Protocol;

/** Writes the JSON fields of a saved game. */
final class SaveWriter {
    private static final int HEX_DIGITS = 16;

    private SaveWriter() {}

    static void writeFields(Match match, JsonGenerator json) throws IOException {
        Journal journal = match.journal();
        List<Level> levels = journal.opening().levels();
        String chance = Long.toHexString(journal.opening().chance());
        json.writeStringField("id", match.id());
        json.writeStringField("rules", match.state().rules().name());
        json.writeStringField("chance", "0".repeat(HEX_DIGITS - chance.length()) + chance);
        json.writeArrayFieldStart("levels");
        for (int depth = 0; depth < levels.size(); depth++) {
            writeLevel(levels.get(depth), journal.markedIn(depth, false), journal.markedIn(depth, true), json);
        }
        json.writeEndArray();
        Protocol.writeWords("moves", journal.played().since(0), json);
        List<Command> undone = new ArrayList<>(journal.undone().since(0));
        Collections.reverse(undone);
        Protocol.writeWords("undone", undone, json);
        json.writeNumberField("deaths", journal.deaths());
        json.writeNumberField("score", journal.score());
        json.writeObjectFieldStart("conduct");
        ProfileFormat.writeFields(match.conduct(), json);
        json.writeEndObject();
    }

    private static void writeLevel(Level level, List<Integer> marks, List<Integer> safe, JsonGenerator json)
            throws IOException {
        Cave cave = level.cave();
        json.writeStartObject();
        if (cave instanceof GridCave grid) {
            Protocol.writeDoors("doors", grid, json);
        } else {
            writeTunnels((TunnelCave) cave, json);
        }
        Protocol.writeRoom("start", level.start(), cave, json);
        if (level.pack().isEmpty()) {
            writeContents(level, json);
        } else {
            Protocol.writeRooms("pack", level.pack().stream().boxed().toList(), cave, json);
        }
        Protocol.writeRooms("marks", marks, cave, json);
        if (!safe.isEmpty()) {
            Protocol.writeRooms("safe", safe, cave, json);
        }
        json.writeEndObject();
    }

    private static void writeContents(Level level, JsonGenerator json) throws IOException {
        Cave cave = level.cave();
        Protocol.writeRoom("wumpus", level.lair(), cave, json);
        Protocol.writeRooms("pits", level.pits().stream().boxed().toList(), cave, json);
        Protocol.writeRooms("bats", level.bats().stream().boxed().toList(), cave, json);
        if (level.gold() != Cave.NOWHERE) {
            Protocol.writeRoom("gold", level.gold(), cave, json);
        }
        json.writeNumberField("arrows", level.arrows());
    }

    private static void writeTunnels(TunnelCave cave, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("rooms");
        for (int room : cave.rooms().toArray()) {
            json.writeStartObject();
            json.writeNumberField("number", room);
            if (cave.labelOf(room).isPresent()) {
                json.writeStringField("name", cave.labelOf(room).get());
            }
            Protocol.writeRooms("tunnels", cave.tunnels(room), cave, json);
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
