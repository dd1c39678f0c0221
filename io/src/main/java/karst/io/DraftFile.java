package karst.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Instant;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;

/**
 * A temporary file that is written beside its target, and then replaces it by an atomic rename.
 *
 * <p>Its writer holds a file lock on it, which the system releases however the process ends. So a draft that can be
 * locked is abandoned, and a later write in that folder deletes it.
 *
 * <p>{@code karst.formats} and {@code karst.view} may share only {@code karst.core}, which knows no files. Each has a
 * copy of this class, and a test holds the two identical.
 */
final class DraftFile implements Closeable {
    private static final Pattern NAME = Pattern.compile("\\.karst-[0-9a-f]+(-[0-9a-f]+){2,}\\.tmp");

    /** Begins this process's drafts, which a sweep must not open: closing a file drops the process's lock on it. */
    private static final String OWN_PREFIX = ownPrefix();

    /** The byte that is locked lies past any content, since on Windows a lock keeps readers out. */
    private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

    /** How many names a write lists on average, at most, so that filling a folder takes linear time. */
    private static final int NAMES_PER_WRITE = 1_000;

    /** The names that sweeps have listed beyond that allowance. */
    private static final AtomicLong EXCESS_NAMES = new AtomicLong();

    private final Path target;
    private final Path path;
    private final FileChannel channel;
    private boolean committed;

    private DraftFile(Path target, Path path, FileChannel channel) {
        this.target = target;
        this.path = path;
        this.channel = channel;
    }

    /** Begins a draft of a file, after deleting the abandoned drafts in its folder. */
    static DraftFile of(Path file) throws IOException {
        Path target = targetOf(file);
        if (isLocal(target) && EXCESS_NAMES.updateAndGet(names -> Math.max(0, names - NAMES_PER_WRITE)) == 0) {
            sweep(target.toAbsolutePath().resolveSibling("."));
        }
        return create(target);
    }

    /** Returns what a write replaces. A rename would replace a link, a read-only file or a device without complaint. */
    static Path targetOf(Path file) throws IOException {
        if (!Files.exists(file)) {
            return file;
        }
        if (!Files.isRegularFile(file)) {
            throw new FileSystemException(file.toString(), null, "it is not a plain file");
        }
        if (!Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        return file.toRealPath();
    }

    /** Returns where the content goes. The caller leaves it open. */
    FileChannel channel() {
        return channel;
    }

    /** Puts the content on the disk, and then in the target's place, with the target's permissions. */
    void commit() throws IOException {
        channel.force(true);
        if (!isLocal(path)) {
            channel.close(); // A zip file system stores the content only now.
        }
        if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(path, Files.getPosixFilePermissions(target));
        }
        Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
        committed = true;
    }

    /** Deletes the draft, unless it was committed. */
    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            if (!committed) {
                Files.deleteIfExists(path);
            }
        }
    }

    /** Takes the lowest free number, since {@code deleteOnExit} remembers each distinct name for good. */
    private static synchronized DraftFile create(Path target) throws IOException {
        for (int number = 0; ; number++) {
            Path path = target.resolveSibling(OWN_PREFIX + number + ".tmp");
            FileChannel channel;
            try {
                channel = FileChannel.open(path, CREATE_NEW, WRITE);
            } catch (FileAlreadyExistsException inUse) {
                continue;
            }
            if (!isLocal(path) || claim(path, channel)) {
                return new DraftFile(target, path, channel);
            }
            channel.close();
        }
    }

    /** Locks a new draft, and tells whether that was before any other process's sweep took it for abandoned. */
    private static boolean claim(Path path, FileChannel channel) {
        path.toFile().deleteOnExit(); // Ctrl-C runs no finally block.
        try {
            return channel.tryLock(LOCKED_BYTE, 1, false) != null && Files.exists(path);
        } catch (IOException noLocks) {
            return true; // Then no sweep can lock it either.
        }
    }

    private static void sweep(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                EXCESS_NAMES.incrementAndGet();
                String name = String.valueOf(file.getFileName());
                if (NAME.matcher(name).matches() && !name.startsWith(OWN_PREFIX)) {
                    deleteIfAbandoned(file);
                }
            }
        } catch (IOException | DirectoryIteratorException unlistable) {
            // A folder may allow writing and no listing.
        }
    }

    private static void deleteIfAbandoned(Path draft) {
        try {
            BasicFileAttributes before = attributesOf(draft);
            if (!before.isRegularFile()) {
                return;
            }
            try (FileChannel channel = FileChannel.open(draft, READ);
                    FileLock lock = channel.tryLock(LOCKED_BYTE, 1, true)) {
                // A live writer may have committed the file that was opened, and given its name to the next draft.
                BasicFileAttributes now = attributesOf(draft);
                if (lock != null
                        && Objects.equals(now.fileKey(), before.fileKey())
                        && now.lastModifiedTime().equals(before.lastModifiedTime())) {
                    Files.delete(draft);
                }
            }
        } catch (IOException | OverlappingFileLockException notOurs) {
            // It is gone, is another user's, or is being swept by another thread.
        }
    }

    private static BasicFileAttributes attributesOf(Path file) throws IOException {
        return Files.readAttributes(file, BasicFileAttributes.class, NOFOLLOW_LINKS);
    }

    private static boolean isLocal(Path file) {
        return file.getFileSystem().equals(FileSystems.getDefault());
    }

    /** A process's number alone would not do: in a container, every run may have the same. */
    private static String ownPrefix() {
        ProcessHandle process = ProcessHandle.current();
        Instant start = process.info().startInstant().orElse(Instant.EPOCH);
        return ".karst-" + process.pid() + "-" + start.toEpochMilli() + "-";
    }
}
