package karst.wumpus.desktop.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import karst.io.Failures;
import karst.io.WholeFile;
import karst.text.Refusal;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.save.SaveFormat;

/** Reads and writes one file in the {@link SaveFormat}. */
public final class SaveFile {

    private static final long MOST_BYTES = 1L << 30;

    private SaveFile() {}

    /** Reads a saved game, or refuses it by name. */
    public static Match read(Path file) throws IOException {
        if (Files.isDirectory(file) || Files.size(file) > MOST_BYTES) {
            throw new Refusal(
                    file + " is " + (Files.isDirectory(file) ? "a folder" : "over 1 GiB") + ", not a saved game");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return SaveFormat.read(in, file.toString());
        } catch (OutOfMemoryError full) {
            throw new Refusal(file + ": " + Failures.explain(full));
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
            WholeFile.write(file, out -> SaveFormat.write(match, out));
        } catch (IOException failure) {
            throw new Refusal("cannot save " + file + ": " + Failures.reasonOf(failure));
        }
    }
}
