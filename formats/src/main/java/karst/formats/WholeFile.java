package karst.formats;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Writes a file whole or not at all: to a {@link DraftFile} first, which then takes its name. */
final class WholeFile {
    private static final int BUFFER_BYTES = 1 << 16;

    private WholeFile() {}

    /** What goes into a file. */
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Writes a file, or leaves it as it was. A failure names that file, never its draft. */
    static void write(Path file, Content content) throws IOException {
        try (DraftFile draft = DraftFile.of(file)) {
            OutputStream out = new BufferedOutputStream(new Bounded(draft.channel()), BUFFER_BYTES);
            content.writeTo(out);
            out.flush();
            draft.commit();
        } catch (IOException failure) {
            throw blaming(file, failure);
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
