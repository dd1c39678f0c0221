package karst.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Writes a file whole or not at all: to a {@link DraftFile} first, which then takes its name. */
public final class WholeFile {
    private static final int BUFFER_BYTES = 1 << 16;

    private WholeFile() {}

    /** What goes into a file. */
    @FunctionalInterface
    public interface Content {
        /** Writes it, and leaves the stream open. */
        void writeTo(OutputStream out) throws IOException;
    }

    /** Writes a file, or leaves it as it was. A failure names that file, never its draft. */
    public static void write(Path file, Content content) throws IOException {
        try (DraftFile draft = DraftFile.create(targetOf(file))) {
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(draft.channel()), BUFFER_BYTES);
            content.writeTo(out);
            out.flush();
            draft.commit();
        } catch (IOException failure) {
            throw blaming(file, failure);
        }
    }

    /** Throws what {@link #write} would for a missing or read-only place, so that no long job is done in vain. */
    public static void checkWritable(Path file) throws IOException {
        Path folder = targetOf(file).toAbsolutePath().resolveSibling(".");
        if (!Files.isDirectory(folder)) {
            throw new NoSuchFileException(file.toString());
        }
        if (!Files.isWritable(folder)) {
            throw new AccessDeniedException(file.toString());
        }
    }

    /** Returns what a write replaces. A rename would replace a link, a read-only file or a device without complaint. */
    private static Path targetOf(Path file) throws IOException {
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
}
