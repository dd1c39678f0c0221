package karst.classroom.grade;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A private temporary folder, which is removed when it is closed or when Java ends, as by Ctrl-C. */
final class TempDirectory implements AutoCloseable {
    private final Path folder;
    private final Thread atExit;

    TempDirectory() throws IOException {
        folder = Files.createTempDirectory("karst-grading-");
        atExit = new Thread(() -> remove(folder));
        Runtime.getRuntime().addShutdownHook(atExit);
    }

    Path folder() {
        return folder;
    }

    /** Removes as much as it can of a folder, and follows no link. What cannot go is not worth a class's results. */
    static void remove(Path path) {
        File[] children = Files.isSymbolicLink(path) ? null : path.toFile().listFiles();
        for (File child : children == null ? new File[0] : children) {
            remove(child.toPath());
        }
        path.toFile().delete();
    }

    @Override
    public void close() {
        remove(folder);
        try {
            Runtime.getRuntime().removeShutdownHook(atExit);
        } catch (IllegalStateException alreadyEnding) {
            // The hook will find nothing left to do.
        }
    }
}
