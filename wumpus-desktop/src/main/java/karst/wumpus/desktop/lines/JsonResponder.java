package karst.wumpus.desktop.lines;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import karst.console.Json;
import karst.wumpus.cave.Cave;
import karst.wumpus.engine.Hint;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.protocol.Protocol;
import karst.wumpus.ui.view.Feature;
import karst.wumpus.ui.view.GameViewState;

/** Answers with one line of JSON: an agent's line, and the fields that only a player gets. */
record JsonResponder(PrintWriter out) implements Responder {

    @Override
    public void begin(GameViewState view) throws IOException {
        print(view, view.isDecided());
    }

    @Override
    public void answer(Input input, GameViewState view) throws IOException {
        print(view, view.isDecided() || input == Input.Key.HINT || input == Input.Key.ANSWER);
    }

    private void print(GameViewState view, boolean withHint) throws IOException {
        Cave cave = view.visible().cave();
        Json.printObject(out, json -> {
            Protocol.writeFields(view.match().state(), view.journal().score(), json);
            if (view.journal().deathsUndone() > 0) {
                json.writeNumberField("deaths", view.journal().deaths());
            }
            writeIfAny("marks", view.marked(Feature.MARK), cave, json);
            writeIfAny("safe", view.marked(Feature.SAFE_MARK), cave, json);
            if (withHint && view.hint().isPresent()) {
                writeHint(view.isOver() ? "review" : "hint", view.hint().get(), cave, json);
            }
            if (view.isOver()) {
                json.writeStringField("id", view.match().id());
            }
        });
    }

    @Override
    public boolean isForPeople() {
        return false;
    }

    private static void writeIfAny(String field, List<Integer> rooms, Cave cave, JsonGenerator json)
            throws IOException {
        if (!rooms.isEmpty()) {
            Protocol.writeRooms(field, rooms, cave, json);
        }
    }

    private static void writeHint(String field, Hint hint, Cave cave, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart(field);
        if (hint.isAnswer()) {
            json.writeStringField("command", hint.command().toString());
        }
        json.writeBooleanField("sure", hint.isSure());
        json.writeStringField("reason", hint.reason());
        if (hint.isAnswer()) {
            Protocol.writeRoom("target", hint.target(), cave, json);
        }
        Protocol.writeRooms("proof", hint.proof(), cave, json);
        json.writeEndObject();
    }
}
