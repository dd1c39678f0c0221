package karst.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A temporary file that is written beside its target, and then replaces it by an atomic rename.
 *
 * <p>Its writer holds a file lock on it, which the system releases however the process ends. So a draft that can be
 * locked is abandoned, and a process deletes those in a folder before its first write there.
 */
final class DraftFile implements Closeable {
    private static final Pattern NAME = Pattern.compile("\\.karst-[0-9a-f]+(-[0-9a-f]+){2,}\\.tmp");

    /** Begins this process's drafts, which a sweep must not open: closing a file drops the process's lock on it. */
    private static final String OWN_PREFIX =
            ".karst-" + ProcessHandle.current().pid() + "-" + System.currentTimeMillis() + "-";

    /** Names come round again, since {@code deleteOnExit} remembers each; but not so soon as to mislead a sweep. */
    private static final int NAMES = 1_000;

    /** The byte that is locked lies past any content, since on Windows a lock keeps readers out. */
    private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

    private static final Set<Path> SWEPT_FOLDERS = new HashSet<>();
    private static int lastNumber;

    private final Path target;
    private final Path path;
    private final FileChannel channel;
    private boolean committed;

    private DraftFile(Path target, Path path) throws IOException {
        this.target = target;
        this.path = path;
        this.channel = FileChannel.open(path, CREATE_NEW, WRITE);
    }

    /** Begins a draft of a file. */
    static synchronized DraftFile create(Path target) throws IOException {
        Path folder = target.toAbsolutePath().resolveSibling(".");
        if (isLocal(folder) && SWEPT_FOLDERS.add(folder)) {
            sweep(folder);
        }
        while (true) {
            lastNumber = (lastNumber + 1) % NAMES;
            try {
                DraftFile draft = new DraftFile(target, target.resolveSibling(OWN_PREFIX + lastNumber + ".tmp"));
                if (!isLocal(target) || draft.lock()) {
                    return draft;
                }
                draft.close();
            } catch (FileAlreadyExistsException inUse) {
                // Another thread is still writing under this name.
            }
        }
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

    /** Deletes the draft, if it was not committed. */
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

    /** Locks the draft, and tells whether that was before any other process's sweep took it for abandoned. */
    private boolean lock() {
        path.toFile().deleteOnExit(); // Ctrl-C runs no finally block.
        try {
            return channel.tryLock(LOCKED_BYTE, 1, false) != null && Files.exists(path);
        } catch (IOException noLocks) {
            return true; // Then no sweep can lock it either.
        }
    }

    private static void sweep(Path folder) {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, DraftFile::isForeignDraft)) {
            drafts.forEach(DraftFile::deleteIfAbandoned);
        } catch (IOException | DirectoryIteratorException unlistable) {
            // A folder may allow writing and no listing.
        }
    }

    private static boolean isForeignDraft(Path file) {
        String name = String.valueOf(file.getFileName());
        return NAME.matcher(name).matches()
                && !name.startsWith(OWN_PREFIX)
                && Files.isRegularFile(file, NOFOLLOW_LINKS);
    }

    private static void deleteIfAbandoned(Path draft) {
        try (FileChannel channel = FileChannel.open(draft, READ)) {
            if (channel.tryLock(LOCKED_BYTE, 1, true) != null) {
                Files.delete(draft);
            }
        } catch (IOException | OverlappingFileLockException notOurs) {
            // It is gone, is another user's, or is being written by another class loader's Karst.
        }
    }

    private static boolean isLocal(Path file) {
        return file.getFileSystem().equals(FileSystems.getDefault());
    }
}
