package karst.wumpus.desktop.storage;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A file lock among one user's games, so that no other process writes a save between a look at it and its replacement.
 *
 * <p>A save is never given up for want of the lock, whose holder may be suspended or whose folder may be read-only.
 */
final class SaveLock {
    private static final Duration PAUSE = Duration.ofMillis(5);
    private static final int MOST_PAUSES = 1_000;

    private SaveLock() {}

    /** What is done with the lock held. */
    @FunctionalInterface
    interface Change {
        void make() throws IOException;
    }

    /** Makes a change with the lock held. A process can hold a file's lock only once, so its threads take turns. */
    static synchronized void holding(Path lockFile, Change change) throws IOException {
        FileChannel channel = open(lockFile);
        try (channel) {
            if (channel != null) {
                acquire(channel);
            }
            change.make();
        }
    }

    private static @Nullable FileChannel open(Path lockFile) {
        try {
            Files.createDirectories(Objects.requireNonNull(lockFile.getParent()));
            return FileChannel.open(lockFile, CREATE, WRITE);
        } catch (IOException readOnly) {
            return null;
        }
    }

    private static void acquire(FileChannel channel) {
        try {
            for (int pauses = 0; pauses < MOST_PAUSES && channel.tryLock() == null; pauses++) {
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        } catch (IOException noLocks) {
            // Some network file systems have none.
        }
    }
}
