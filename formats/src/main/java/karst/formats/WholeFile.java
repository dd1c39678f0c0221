package karst.formats;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Writes a file whole or not at all: to a neighbour first, which then takes its name. */
final class WholeFile {
    private static final int BUFFER_BYTES = 1 << 16;

    private WholeFile() {}

    /** What goes into a file. */
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Writes a file, or leaves it as it was. A failure names that file, never its neighbour. */
    static void write(Path file, Content content) throws IOException {
        Path target = Files.exists(file) ? replaceable(file) : file;
        Path draft = target.resolveSibling(".karst-" + UUID.randomUUID() + ".tmp");
        try {
            replace(target, draft, content);
        } catch (IOException failure) {
            throw blaming(file, failure);
        }
    }

    /** A rename would replace a link, a read-only file or a device without complaint. */
    private static Path replaceable(Path existing) throws IOException {
        if (!Files.isRegularFile(existing)) {
            throw new FileSystemException(existing.toString(), null, "it is not a plain file");
        }
        if (!Files.isWritable(existing)) {
            throw new AccessDeniedException(existing.toString());
        }
        return existing.toRealPath();
    }

    private static void replace(Path target, Path draft, Content content) throws IOException {
        try {
            try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
                if (draft.getFileSystem().equals(FileSystems.getDefault())) {
                    draft.toFile().deleteOnExit(); // Ctrl-C runs no finally block.
                }
                OutputStream out = new BufferedOutputStream(new Bounded(channel), BUFFER_BYTES);
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static IOException blaming(Path file, IOException failure) {
        String name = file.toString();
        IOException blamed;
        if (failure instanceof NoSuchFileException) {
            blamed = new NoSuchFileException(name);
        } else if (failure instanceof AccessDeniedException) {
            blamed = new AccessDeniedException(name);
        } else {
            String reason = failure instanceof FileSystemException refused ? refused.getReason() : failure.getMessage();
            blamed = new FileSystemException(name, null, reason);
        }
        blamed.initCause(failure);
        return blamed;
    }

    /** Stops a file from growing to a size at which it could not be read again. */
    private static final class Bounded extends OutputStream {
        private final FileChannel channel;

        Bounded(FileChannel channel) {
            this.channel = channel;
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            if (channel.position() + length > Limits.MAX_BYTES) {
                throw new IOException(Limits.WOULD_BE_TOO_LARGE);
            }
            for (ByteBuffer rest = ByteBuffer.wrap(bytes, offset, length); rest.hasRemaining(); ) {
                channel.write(rest);
            }
        }
    }
}
