package karst.editor.document;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import karst.formats.ReadOptions;

/**
 * Chooses the options with which a file is first read: those that the editor was started with, unless the editor has
 * written the file since. It then follows Karst's own conventions, which an option such as {@code --ones-open} would
 * turn round.
 */
public final class OpenOptions {
    private final ReadOptions given;
    private final Set<Path> written = new HashSet<>();

    public OpenOptions(ReadOptions given) {
        this.given = given;
    }

    public ReadOptions of(Path file) {
        return written.contains(file.toAbsolutePath().normalize()) ? ReadOptions.DEFAULT : given;
    }

    public void noteWritten(Path file) {
        written.add(file.toAbsolutePath().normalize());
    }
}
