package karst.app.text;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import karst.app.game.Input;
import karst.app.game.Session;
import karst.console.Json;
import karst.wumpus.cave.Cave;
import karst.wumpus.engine.Hint;
import karst.wumpus.engine.State;
import karst.wumpus.ui.protocol.Protocol;

/** One line of JSON for each answer: an agent's line, and the fields that only a player gets. */
record JsonVoice(PrintWriter out) implements Voice {

    @Override
    public void begin(Session session) throws IOException {
        print(session, session.isDecided());
    }

    @Override
    public void answer(Input input, Session session) throws IOException {
        print(session, session.isDecided() || input == Input.Key.HINT);
    }

    private void print(Session session, boolean withHint) throws IOException {
        State state = session.match().state();
        Json.printObject(out, json -> {
            Protocol.writeFields(state, session.journal().score(), json);
            if (session.journal().deathsUndone() > 0) {
                json.writeNumberField("deaths", session.journal().deaths());
            }
            List<Integer> marks = session.journal().markedIn(state.depth());
            if (!marks.isEmpty()) {
                Protocol.writeRooms("marks", marks, state.cave(), json);
            }
            if (withHint && session.hint().isPresent()) {
                writeHint(state.isOver() ? "review" : "hint", session.hint().get(), state.cave(), json);
            }
            if (state.isOver()) {
                json.writeStringField("id", session.match().id());
            }
        });
    }

    @Override
    public boolean isForPeople() {
        return false;
    }

    private static void writeHint(String field, Hint hint, Cave cave, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart(field);
        json.writeStringField("command", hint.command().toString());
        json.writeBooleanField("sure", hint.isSure());
        json.writeStringField("reason", hint.reason());
        Protocol.writeRoom("target", hint.target(), cave, json);
        Protocol.writeRooms("proof", hint.proof(), cave, json);
        json.writeEndObject();
    }
}
