package karst.wumpus.ui.save;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import karst.wumpus.ui.progress.CaveRecord;
import karst.wumpus.ui.progress.Conduct;
import karst.wumpus.ui.progress.Profile;

/** Reads and writes a player's {@link Profile} as JSON text. */
public final class ProfileFormat {
    private static final JsonDocument DOCUMENT = new JsonDocument("karst-wumpus-profile", 1, "a file of statistics");

    private ProfileFormat() {}

    /**
     * Reads a profile, or refuses it.
     *
     * @param source what to call it in a refusal
     */
    public static Profile read(InputStream in, String source) throws IOException {
        return DOCUMENT.read(in, source, ProfileFormat::profileOf);
    }

    /** Writes a profile in UTF-8, and leaves the stream open. */
    public static void write(Profile profile, OutputStream out) throws IOException {
        DOCUMENT.write(out, json -> {
            json.writeBooleanField("muted", profile.isMuted());
            json.writeNumberField("lessonsDone", profile.lessonsDone());
            json.writeArrayFieldStart("tallies");
            for (Map.Entry<String, Profile.Tally> tally : profile.tallies().entrySet()) {
                writeTally(tally.getKey(), tally.getValue(), json);
            }
            json.writeEndArray();
            json.writeArrayFieldStart("caves");
            for (Map.Entry<String, CaveRecord> cave : profile.caves().entrySet()) {
                writeCave(cave.getKey(), cave.getValue(), json);
            }
            json.writeEndArray();
        });
    }

    static Conduct conductOf(JsonValue stored) {
        return new Conduct(countOf(stored.get("guesses")), countOf(stored.get("hints")), countOf(stored.get("deaths")));
    }

    static void writeFields(Conduct conduct, JsonGenerator json) throws IOException {
        json.writeNumberField("guesses", conduct.guesses());
        json.writeNumberField("hints", conduct.hints());
        json.writeNumberField("deaths", conduct.deaths());
    }

    private static Profile profileOf(JsonValue root) {
        Map<String, Profile.Tally> tallies = new LinkedHashMap<>();
        root.get("tallies")
                .items()
                .forEach(tally -> tallies.put(
                        tally.get("rules").text("[a-z]{1,20}", "a name"),
                        new Profile.Tally(
                                countOf(tally.get("played")),
                                countOf(tally.get("won")),
                                countOf(tally.get("perfect")))));
        Map<String, CaveRecord> caves = new LinkedHashMap<>();
        root.get("caves")
                .items()
                .forEach(cave -> caves.put(
                        cave.get("id").text(),
                        new CaveRecord(
                                conductOf(cave),
                                Optional.of(cave.get("stars"))
                                        .filter(JsonValue::isPresent)
                                        .map(stars -> stars.number(0, Conduct.MOST_STARS)),
                                cave.get("onItsDay").isTrue())));
        return new Profile(
                root.get("muted").isTrue(),
                countOf(root.get("lessonsDone")),
                Collections.unmodifiableMap(tallies),
                Collections.unmodifiableMap(caves));
    }

    private static int countOf(JsonValue count) {
        return count.number(0, Conduct.MOST);
    }

    private static void writeTally(String rules, Profile.Tally tally, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("rules", rules);
        json.writeNumberField("played", tally.played());
        json.writeNumberField("won", tally.won());
        json.writeNumberField("perfect", tally.perfect());
        json.writeEndObject();
    }

    private static void writeCave(String id, CaveRecord cave, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("id", id);
        writeFields(cave.conduct(), json);
        if (cave.stars().isPresent()) {
            json.writeNumberField("stars", cave.stars().get());
        }
        json.writeBooleanField("onItsDay", cave.isOnItsDay());
        json.writeEndObject();
    }
}
