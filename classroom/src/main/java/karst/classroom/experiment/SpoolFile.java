package karst.classroom.experiment;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;

/**
 * A scratch file in which one thread's runs wait, one behind another, for their turn to be written. It is no channel,
 * since an interrupt, which any program may cause, would close that. Thread-safe.
 */
final class SpoolFile implements Closeable {
    private final File name;
    private final RandomAccessFile file;

    // The bytes that have yet to be read lie between these.
    private long released;
    private long end;

    SpoolFile() throws IOException {
        name = Files.createTempFile("karst-", ".spool").toFile();
        file = new RandomAccessFile(name, "rw");
        if (!name.delete()) {
            name.deleteOnExit(); // Windows deletes no open file.
        }
    }

    /** Returns where the next run begins: at the start of the file again, if nothing is waiting. */
    synchronized long begin() {
        if (released == end) {
            released = 0;
            end = 0;
        }
        return end;
    }

    /** Adds bytes, and returns where they end. */
    synchronized long append(byte[] bytes) throws IOException {
        file.seek(end);
        file.write(bytes);
        end += bytes.length;
        return end;
    }

    /** Returns the bytes from a position on, for a reader that buffers them and knows where to stop. */
    InputStream from(long start) {
        return new InputStream() {
            private long position = start;

            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = readAt(position, bytes, offset, length);
                position += Math.max(0, count);
                return count;
            }
        };
    }

    private synchronized int readAt(long position, byte[] bytes, int offset, int length) throws IOException {
        file.seek(position);
        return file.read(bytes, offset, length);
    }

    /** Notes that nothing before a position will be read again. */
    synchronized void release(long position) {
        released = position;
    }

    @Override
    public synchronized void close() throws IOException {
        file.close();
        Files.deleteIfExists(name.toPath());
    }
}
