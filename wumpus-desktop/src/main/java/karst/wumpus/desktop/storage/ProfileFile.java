package karst.wumpus.desktop.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import karst.io.Failures;
import karst.io.WholeFile;
import karst.text.Refusal;
import karst.wumpus.ui.progress.Profile;
import karst.wumpus.ui.save.ProfileFormat;

/**
 * The file of a user's statistics, which all open games share. Each change is made under the {@link SaveLock}, to the
 * file as it is then. One that cannot be read is refused, and never written over.
 */
public final class ProfileFile {
    private static final long MOST_BYTES = 1 << 26;

    private final Path file;
    private final Path lock;

    ProfileFile(Path file, Path lock) {
        this.file = file;
        this.lock = lock;
    }

    /** Returns the profile, which is new if there is no file; or refuses. */
    public Profile read() {
        try {
            if (!Files.exists(file)) {
                return Profile.NEW;
            }
            if (Files.size(file) > MOST_BYTES) {
                throw new Refusal(file + " is over 64 MiB");
            }
            try (InputStream in = Files.newInputStream(file)) {
                return ProfileFormat.read(in, file.toString());
            }
        } catch (IOException failure) {
            throw new Refusal("cannot read " + file + ": " + Failures.reasonOf(failure));
        } catch (OutOfMemoryError full) {
            throw new Refusal(file + ": " + Failures.explain(full));
        }
    }

    /** Makes a change, unless it changes nothing, and returns the result; or refuses. */
    Profile change(UnaryOperator<Profile> change) {
        Profile before = read();
        if (change.apply(before).equals(before)) {
            return before;
        }
        try {
            SaveLock.holding(lock, () -> {
                Profile after = change.apply(read());
                WholeFile.write(file, out -> ProfileFormat.write(after, out));
            });
        } catch (IOException failure) {
            throw new Refusal("cannot write " + file + ": " + Failures.reasonOf(failure));
        }
        return read();
    }
}
