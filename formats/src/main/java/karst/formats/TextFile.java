package karst.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a text file, read once from start to end. This is the one place that knows how editors and spreadsheets
 * save text: UTF-8 or UTF-16 with or without a byte order mark, or Windows-1252; lines ended by LF, CRLF or CR.
 */
final class TextFile implements Closeable {
    static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    /** Old DOS tools end a file with this character. */
    private static final char END_OF_FILE_MARK = 0x1A;

    private final Path path;
    private final Reader reader;

    /** True if the reader gives one character for each byte, which leaves the decoding to be done line by line. */
    private final boolean bytewise;

    private final char[] buffer = new char[1 << 14];
    private int position;
    private int limit;
    private long charactersRead;
    private boolean afterCarriageReturn;
    private int lineNumber;

    private TextFile(Path path, InputStream bytes) throws IOException {
        PushbackInputStream in = new PushbackInputStream(bytes, 2);
        byte[] head = in.readNBytes(2);
        in.unread(head);
        Charset charset = charsetOf(head);
        this.path = path;
        this.reader = new InputStreamReader(in, charset);
        this.bytewise = charset.equals(ISO_8859_1);
    }

    static TextFile open(Path path) throws IOException {
        checkOpenable(path);
        return open(path, Files.newInputStream(path));
    }

    /** Reads a file that is open already, and closes the stream with it. */
    static TextFile open(Path path, InputStream bytes) throws IOException {
        try {
            return new TextFile(path, bytes);
        } catch (IOException unreadable) {
            bytes.close();
            throw unreadable;
        }
    }

    static void checkOpenable(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            throw new FormatException(path, "this is a folder, not a file");
        }
        if (Files.size(path) > Limits.MAX_BYTES) {
            throw tooLarge(path);
        }
    }

    /** Returns the encoding of a file that begins with these bytes, for a reader that knows only Unicode. */
    static Charset unicodeCharsetOf(byte[] head) {
        Charset charset = charsetOf(head);
        return charset.equals(ISO_8859_1) ? UTF_8 : charset;
    }

    private static Charset charsetOf(byte[] head) {
        if (head.length < 2) {
            return ISO_8859_1;
        }
        int first = Byte.toUnsignedInt(head[0]);
        int second = Byte.toUnsignedInt(head[1]);
        if ((first == 0xFF && second == 0xFE) || second == 0) {
            return UTF_16LE;
        }
        return ((first == 0xFE && second == 0xFF) || first == 0) ? UTF_16BE : ISO_8859_1;
    }

    Path path() {
        return path;
    }

    /** Returns the number of the line last read, counted from 1. */
    int lineNumber() {
        return lineNumber;
    }

    /** Returns an exception that blames the line last read. */
    FormatException error(String cause) {
        return new FormatException(path, lineNumber, cause);
    }

    /** Returns the next line without its ending, or null after the last. */
    @Nullable
    String nextLine() throws IOException {
        int next = read();
        if (afterCarriageReturn && next == '\n') {
            next = read();
        }
        if (next < 0) {
            return null;
        }
        lineNumber++;
        StringBuilder line = new StringBuilder();
        for (; next >= 0 && next != '\n' && next != '\r'; next = read()) {
            if (next == 0) {
                throw new FormatException(path, "this is not a text file");
            }
            if (next != END_OF_FILE_MARK) {
                line.append((char) next);
            }
        }
        afterCarriageReturn = next == '\r';
        String text = bytewise ? decode(line.toString()) : line.toString();
        return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    /** Returns the next line that is not blank, without the space around it, or null after the last. */
    @Nullable
    String nextContent() throws IOException {
        String line = nextLine();
        while (line != null && line.isBlank()) {
            line = nextLine();
        }
        return line == null ? null : line.strip();
    }

    private int read() throws IOException {
        if (position == limit) {
            int count = reader.read(buffer);
            if (count < 0) {
                return -1;
            }
            position = 0;
            limit = count;
            charactersRead += count;
            if (charactersRead > Limits.MAX_BYTES) {
                throw tooLarge(path); // A pipe has no size to check beforehand.
            }
        }
        return buffer[position++];
    }

    /** Accented Windows-1252 text is almost never valid UTF-8, so trying that first tells them apart. */
    private static String decode(String rawLine) {
        byte[] bytes = rawLine.getBytes(ISO_8859_1);
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, WINDOWS_1252);
        }
    }

    private static FormatException tooLarge(Path path) {
        return new FormatException(path, Limits.TOO_LARGE);
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
