package karst.formats.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static karst.formats.file.InvalidFileException.quote;

import java.io.Closeable;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import karst.formats.file.FileLimits;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;

/** Reads the sections of a {@link KarstFormat} file one by one, and checks its signature, version and checksum. */
final class SectionReader implements Closeable {
    private static final int TAG_BYTES = 4;

    private final InputFile source;
    private final CRC32 checksum = new CRC32();
    private final DataInputStream in;
    private final ByteBuffer body = ByteBuffer.allocate(KarstFormat.MAX_SECTION_BYTES);
    private String tag = "";

    /** Where in the file the current section begins, and where the next one does. */
    private long start;

    private long end;

    private SectionReader(InputFile source) throws IOException {
        this.source = source;
        this.in = new DataInputStream(new CheckedInputStream(source.bytes(), checksum));
    }

    static SectionReader open(InputFile source) throws IOException {
        return new SectionReader(source);
    }

    /** Reads a file through, so that damage is found before anything in it is believed. */
    static void verify(InputFile source) throws IOException {
        try (SectionReader sections = open(source)) {
            boolean more = true;
            while (more) {
                more = sections.next();
            }
        }
    }

    /** Reads the next section, and tells whether there was one before the end. */
    boolean next() throws IOException {
        try {
            if (end == 0) {
                readPreamble();
            }
            readSection();
            if (tag.equals(KarstFormat.END)) {
                readChecksum();
                return false;
            }
            return true;
        } catch (EOFException cut) {
            throw source.error("the file is cut off or damaged: it ends too soon after byte " + start);
        }
    }

    private void readPreamble() throws IOException {
        if (!Arrays.equals(readBytes(KarstFormat.SIGNATURE.length), KarstFormat.SIGNATURE)) {
            throw source.error("this is not a .karst file, or its first bytes are damaged");
        }
        long version = Integer.toUnsignedLong(in.readInt());
        if (version < KarstFormat.FIRST_VERSION || version > KarstFormat.MOVES_VERSION) {
            throw source.error(
                    "this is version " + version + " of the .karst format, and this Karst reads up to version "
                            + KarstFormat.MOVES_VERSION + "; it needs a newer Karst, or it is damaged");
        }
        end = (long) KarstFormat.SIGNATURE.length + Integer.BYTES;
    }

    private void readSection() throws IOException {
        start = end;
        tag = new String(readBytes(TAG_BYTES), ISO_8859_1);
        int length = in.readInt();
        if (length < 0 || length > body.capacity()) {
            throw source.error("the file is damaged: the section at byte " + start + " has an impossible length");
        }
        in.readFully(body.array(), 0, length);
        body.clear().limit(length);
        end = start + TAG_BYTES + Integer.BYTES + length;
    }

    private void readChecksum() throws IOException {
        int actual = (int) checksum.getValue();
        if (in.readInt() != actual) {
            throw source.error("the file is damaged: it fails its checksum");
        }
        if (in.read() >= 0) {
            throw source.error("the file is damaged: it goes on after its end, at byte " + (end + Integer.BYTES));
        }
    }

    private byte[] readBytes(int count) throws IOException {
        byte[] bytes = new byte[count];
        in.readFully(bytes);
        return bytes;
    }

    String tag() {
        return tag;
    }

    /** Returns what the current section holds, until {@link #next} is called. */
    ByteBuffer body() {
        return body;
    }

    /** Returns an exception that blames the current section. The predicate reads on from its name. */
    InvalidFileException error(String predicate) {
        return source.error("section " + quote(tag) + " at byte " + start + " " + predicate);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    /** Refuses a file whose contents would take so much memory, if the heap is too small for that. */
    void checkHeap(long bytes) throws InvalidFileException {
        FileLimits.checkHeap(bytes, source.path());
    }
}
