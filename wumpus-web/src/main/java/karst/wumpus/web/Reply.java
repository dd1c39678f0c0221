package karst.wumpus.web;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import karst.wumpus.ui.sound.Cue;

/**
 * What the page is to show and do. Each text but the first three may be empty.
 *
 * @param game the HTML of the game
 * @param id the cave's address
 * @param title the page's
 * @param dialog the HTML of what lies over the game
 * @param speech what a screen reader should say
 * @param cue the name of a sound to play
 * @param download the text of a save that the player has asked for
 */
record Reply(String game, String id, String title, String dialog, String speech, String cue, String download) {
    private static final JsonFactory JSON = new JsonFactory();

    String toJson() {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(text)) {
            json.writeStartObject();
            json.writeStringField("game", game);
            json.writeStringField("id", id);
            json.writeStringField("title", title);
            json.writeStringField("dialog", dialog);
            json.writeStringField("speech", speech);
            json.writeStringField("cue", cue);
            json.writeNumberField("sampleRate", Cue.SAMPLES_PER_SECOND);
            json.writeStringField("download", download);
            json.writeEndObject();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }
}
