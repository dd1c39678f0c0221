package karst.view;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Writes a file whole or not at all: to a neighbour first, which then takes its name. */
public final class WholeFile {
    private WholeFile() {}

    /** What goes into a file. */
    @FunctionalInterface
    public interface Content {
        /** Writes it. */
        void writeTo(OutputStream out) throws IOException;
    }

    /** Writes a file, or leaves it as it was. */
    public static void write(Path file, Content content) throws IOException {
        Path target = Files.exists(file) ? replaceable(file.toRealPath()) : file;
        Path draft = target.resolveSibling(".karst-" + UUID.randomUUID() + ".tmp");
        draft.toFile().deleteOnExit();
        try {
            writeDraft(draft, content);
            keepPermissions(target, draft);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Throws what {@link #write} would for a missing or read-only place, so that no long job is done in vain. */
    public static void checkWritable(Path file) throws IOException {
        Path target = Files.exists(file) ? replaceable(file.toRealPath()) : file;
        Path folder = target.toAbsolutePath().resolveSibling(".");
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

    /** A rename would replace a read-only file, or a device, without complaint. */
    private static Path replaceable(Path existing) throws IOException {
        if (!Files.isRegularFile(existing)) {
            throw new FileSystemException(existing.toString(), null, "it is not a plain file");
        }
        if (!Files.isWritable(existing)) {
            throw new AccessDeniedException(existing.toString());
        }
        return existing;
    }

    private static void writeDraft(Path draft, Content content) throws IOException {
        try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE);
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel))) {
            content.writeTo(out);
            out.flush();
            channel.force(true);
        }
    }

    private static void keepPermissions(Path old, Path draft) throws IOException {
        if (Files.exists(old) && Files.getFileAttributeView(old, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(old));
        }
    }
}
