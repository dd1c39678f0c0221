package karst.runner.process;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A private temporary folder for child processes. It is removed when it is closed or when Java ends, as by Ctrl-C. */
public final class TempDirectory implements AutoCloseable {
    private static final int MOST_TRIES = 10;

    private final Path folder;
    private final Thread atExit = new Thread(this::removeAtExit);

    /** Makes the folder. */
    public TempDirectory() throws IOException {
        ProcessTree.blockIfShuttingDown();
        folder = Files.createTempDirectory("karst-").toRealPath();
        try {
            Runtime.getRuntime().addShutdownHook(atExit);
        } catch (IllegalStateException alreadyEnding) {
            removeAtExit();
        }
    }

    /** Returns its real path. */
    public Path folder() {
        return folder;
    }

    /** Removes as much as it can of a folder, and follows no link. What cannot go is not worth a class's results. */
    public static void remove(Path path) {
        if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
            File[] children = path.toFile().listFiles();
            for (File child : children == null ? new File[0] : children) {
                remove(child.toPath());
            }
        }
        path.toFile().delete();
    }

    /** Karst's other threads go on meanwhile, and may add a file. */
    private void removeAtExit() {
        ProcessTree.killAll();
        for (int tries = 0; tries < MOST_TRIES && Files.exists(folder); tries++) {
            remove(folder);
        }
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
