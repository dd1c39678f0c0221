package karst.runner.execute;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import karst.text.Refusal;

/** Keeps {@code -o} from replacing a file that the program opens in any of its runs. Thread-safe. */
public final class OutputGuard {
    private final Path output;
    private volatile boolean isUsed;

    OutputGuard(Path output) {
        this.output = output;
    }

    /** Refuses the output if the program has used that file so far. Call it before the file is written. */
    public void check() {
        if (isUsed && Files.exists(output)) {
            throw new Refusal("-o " + output + " would replace the input: the program uses that file");
        }
    }

    /** Notes that the program uses a file, given as a {@code Path}, a {@code File} or a name. */
    void noteUse(Object file) {
        try {
            // A subclass of File may make its toString say anything.
            Path path = file instanceof Path given
                    ? given
                    : Path.of(file instanceof File old ? old.getPath() : file.toString());
            if (Files.isSameFile(path.toAbsolutePath(), output.toAbsolutePath())) { // Equal paths need not exist yet.
                isUsed = true;
            }
        } catch (IOException | InvalidPathException missing) {
            // One of the two does not exist, so nothing would be replaced.
        }
    }
}
