package karst.app.saves;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import karst.io.Failures;
import karst.io.WholeFile;
import karst.text.Refusal;
import karst.wumpus.ui.save.Match;

/** Reads and writes saved games. A save holds every cave and every move, and so needs no dealer. */
public final class SaveFile {
    static final String FORMAT = "karst-wumpus-save";
    static final int VERSION = 1;

    private static final long MOST_BYTES = 1L << 30;
    private static final int DEEPEST_NESTING = 100;

    private SaveFile() {}

    /** Reads a saved game, or refuses it by name. */
    public static Match read(Path file) throws IOException {
        if (Files.isDirectory(file) || Files.size(file) > MOST_BYTES) {
            throw new Refusal(
                    file + " is " + (Files.isDirectory(file) ? "a folder" : "over 1 GiB") + ", not a saved game");
        }
        JsonNode root = treeOf(file);
        if (!root.path("format").asText().equals(FORMAT)) {
            throw new Refusal(file + " is not a saved game");
        }
        if (root.path("version").asLong() > VERSION) {
            throw new Refusal(file + " was saved by a newer Karst: its version is "
                    + root.path("version").asLong() + ", and this one reads up to " + VERSION);
        }
        try {
            return SaveReader.read(new Field("", root));
        } catch (SaveReader.Unreadable foreign) {
            throw new Refusal(file + " " + foreign.getMessage());
        } catch (IllegalArgumentException damage) {
            throw new Refusal(file + " is damaged: " + damage.getMessage());
        }
    }

    private static JsonNode treeOf(Path file) throws IOException {
        JsonFactory factory = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(DEEPEST_NESTING)
                        .build())
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .build();
        try (InputStream in = Files.newInputStream(file)) {
            return new ObjectMapper(factory)
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(in);
        } catch (StreamConstraintsException excess) {
            throw new Refusal(file + " is not a saved game: its JSON nests more than " + DEEPEST_NESTING
                    + " deep, or has a value far too long");
        } catch (JsonProcessingException | CharConversionException broken) {
            JsonLocation place = broken instanceof JsonProcessingException json ? json.getLocation() : null;
            throw new Refusal(file + " is damaged, or is not a saved game: its JSON "
                    + (broken instanceof JsonEOFException ? "is cut off" : "is wrong")
                    + (place == null ? "" : " at line " + place.getLineNr() + ", column " + place.getColumnNr()));
        }
    }

    /**
     * Returns the game that saving in a file would replace, if there is one. It refuses a file that must not be saved
     * over: anything but a game that this release can read.
     */
    public static Optional<Match> checkReplaceable(Path file) throws IOException {
        try {
            return Files.isRegularFile(file) && Files.size(file) > 0 ? Optional.of(read(file)) : Optional.empty();
        } catch (Refusal unreadable) {
            throw new Refusal(unreadable.getMessage() + "; it is left as it is");
        }
    }

    /** Writes a game whole, or else refuses and leaves the file as it was. */
    public static void write(Match match, Path file) {
        try {
            WholeFile.write(file, out -> SaveWriter.write(match, out));
        } catch (IOException failure) {
            throw new Refusal("cannot save " + file + ": " + Failures.reasonOf(failure));
        }
    }
}
