package karst.view;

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
    private WholeFile() {}

    /** What goes into a file. */
    @FunctionalInterface
    public interface Content {
        /** Writes it, and leaves the stream open. */
        void writeTo(OutputStream out) throws IOException;
    }

    /** Writes a file, or leaves it as it was. */
    public static void write(Path file, Content content) throws IOException {
        try (DraftFile draft = DraftFile.of(file)) {
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(draft.channel()));
            content.writeTo(out);
            out.flush();
            draft.commit();
        }
    }

    /** Throws what {@link #write} would for a missing or read-only place, so that no long job is done in vain. */
    public static void checkWritable(Path file) throws IOException {
        Path folder = DraftFile.targetOf(file).toAbsolutePath().resolveSibling(".");
        if (!Files.isDirectory(folder)) {
            throw new NoSuchFileException(file.toString());
        }
        if (!Files.isWritable(folder)) {
            throw new AccessDeniedException(file.toString());
        }
    }

    /** Says in a phrase why a file could not be used, without naming it. */
    public static String reasonOf(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = failure instanceof FileSystemException refused ? refused.getReason() : failure.getMessage();
        return (reason == null || reason.isEmpty())
                ? failure.getClass().getSimpleName()
                : Character.toLowerCase(reason.charAt(0)) + reason.substring(1);
    }
}
