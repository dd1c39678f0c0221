package karst.app.text;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import karst.app.cli.Json;
import karst.maze.Cell;
import karst.wumpus.Direction;
import karst.wumpus.Game;
import karst.wumpus.Wumpus;

/** One line of JSON for each answer, with nothing that the hunter cannot know. Programs depend on every field. */
record JsonVoice(PrintWriter out) implements Voice {
    private static final int PROTOCOL = 1;

    @Override
    public void begin(Game game) throws IOException {
        report(game);
    }

    @Override
    public void report(Game game) throws IOException {
        Json.printObject(out, json -> writeFields(game, json));
    }

    @Override
    public void refuse(Game game, String reason) throws IOException {
        Json.printObject(out, json -> {
            writeFields(game, json);
            json.writeStringField("error", reason);
        });
    }

    private static void writeFields(Game game, JsonGenerator json) throws IOException {
        Cell room = game.hunter().room();
        json.writeNumberField("protocol", PROTOCOL);
        json.writeStringField("rules", "standard");
        json.writeStringField("status", game.status().name().toLowerCase(Locale.ROOT));
        json.writeNumberField("width", game.cave().width());
        json.writeNumberField("height", game.cave().height());
        json.writeFieldName("room");
        Json.writeCell(json, room);
        json.writeArrayFieldStart("doors");
        for (Direction door : game.cave().doors(room)) {
            json.writeString(door.toString());
        }
        json.writeEndArray();
        json.writeArrayFieldStart("senses");
        if (game.smells(room)) {
            json.writeString("smell");
        }
        json.writeEndArray();
        json.writeNumberField("arrows", game.hunter().arrows());
        json.writeNumberField("score", game.score());
        if (game.wumpus().state() != Wumpus.State.HIDDEN) {
            json.writeFieldName("wumpus");
            Json.writeCell(json, game.lair());
        }
    }
}
