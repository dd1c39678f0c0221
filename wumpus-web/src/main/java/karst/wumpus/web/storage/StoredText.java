package karst.wumpus.web.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import karst.text.Refusal;
import karst.wumpus.ui.progress.Profile;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.save.ProfileFormat;
import karst.wumpus.ui.save.SaveFormat;

/** Saves and statistics as texts, in the very formats of the desktop's files. */
public final class StoredText {
    /** The page sends no more of a file than one byte beyond this. */
    private static final int MOST_BYTES = 1 << 20;

    private StoredText() {}

    private interface Work<T> {
        T run() throws IOException;
    }

    public static String of(Match match) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        return inMemory(() -> {
            SaveFormat.write(match, out);
            return new String(out.toByteArray(), UTF_8);
        });
    }

    static String of(Profile profile) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        return inMemory(() -> {
            ProfileFormat.write(profile, out);
            return new String(out.toByteArray(), UTF_8);
        });
    }

    /** Reads a save, or refuses it by some name. */
    public static Match read(byte[] bytes, String name) {
        if (bytes.length > MOST_BYTES) {
            throw new Refusal(name + " is over 1 MiB, which is more than this page opens");
        }
        return inMemory(() -> SaveFormat.read(new ByteArrayInputStream(bytes), name));
    }

    static Profile readProfile(String text) {
        return inMemory(
                () -> ProfileFormat.read(new ByteArrayInputStream(text.getBytes(UTF_8)), "what this browser holds"));
    }

    private static <T> T inMemory(Work<T> work) {
        try {
            return work.run();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
