package karst.formats.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static karst.formats.file.InvalidFileException.quote;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import org.apache.commons.io.input.ReaderInputStream;

/** Splits a Netpbm file into numbers and bytes, in constant memory. A comment counts as the end of its line. */
final class NetpbmScanner implements Closeable {
    private static final int END = -1;
    private static final int DOS_END_OF_FILE = 0x1A;
    private static final int KEPT_OF_COMMENTS = 256;

    private final InputFile source;
    private final InputStream in;
    private final StringBuilder comments = new StringBuilder();
    private final byte[] buffer = new byte[1 << 14];
    private int position;
    private int limit;
    private int line = 1;

    NetpbmScanner(InputFile source) throws IOException {
        this.source = source;
        this.in = isRaw(source)
                ? source.bytes()
                : ReaderInputStream.builder()
                        .setReader(source.characters())
                        .setCharset(ISO_8859_1)
                        .get();
    }

    /** Tells whether a file begins as one whose pixels are bytes. */
    static boolean isRaw(InputFile source) throws IOException {
        try (InputStream bytes = source.bytes()) {
            return new String(bytes.readNBytes(3), ISO_8859_1).matches("P[456][\\s#]");
        }
    }

    /** Returns the start of the comments so far. */
    String comments() {
        return comments.toString();
    }

    /** Returns the digit of the magic number. */
    int nextMagic() throws IOException {
        skipSpace();
        nextByte();
        return nextByte() - '0';
    }

    /** Returns a decimal number within a range. The name, such as "the width", is for a refusal. */
    int nextNumber(String name, int least, int most) throws IOException {
        skipSpace();
        long number = nextDigit(name);
        while (number <= most && peek() != END && peek() != '#' && !isSpace(peek())) {
            number = 10 * number + nextDigit(name);
        }
        if (number < least || number > most) {
            throw source.error(line, name + " is outside " + least + " to " + most);
        }
        return (int) number;
    }

    /** Returns a pixel of a plain PBM, which needs no space after it. */
    int nextBit() throws IOException {
        skipSpace();
        int bit = nextDigit("a pixel");
        if (bit > 1) {
            throw source.error(line, "a pixel is outside 0 to 1");
        }
        return bit;
    }

    int nextByte() throws IOException {
        if (peek() == END) {
            throw source.error("the picture is cut off");
        }
        return Byte.toUnsignedInt(buffer[position++]);
    }

    /** Skips the one space or line ending after a header. More would be pixels. */
    void skipEndOfHeader() throws IOException {
        skipComment();
        skipOneSpace();
    }

    /** Tells whether only space and comments are left. */
    boolean isFinished() throws IOException {
        skipSpace();
        return peek() == END;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private int nextDigit(String name) throws IOException {
        int symbol = nextByte();
        if (symbol < '0' || symbol > '9') {
            throw notADigit(name, symbol);
        }
        return symbol - '0';
    }

    private InvalidFileException notADigit(String name, int symbol) {
        return source.error(line, name + " is not a whole number: it has " + quote(Character.toString(symbol)));
    }

    private void skipSpace() throws IOException {
        for (skipComment(); isSpace(peek()); skipComment()) {
            skipOneSpace();
        }
    }

    private void skipOneSpace() throws IOException {
        int space = nextByte();
        if (space == '\r' && peek() == '\n') {
            position++;
        }
        line += space == '\r' || space == '\n' ? 1 : 0;
    }

    private void skipComment() throws IOException {
        boolean inComment = peek() == '#';
        while (inComment && peek() != END && peek() != '\n' && peek() != '\r') {
            char symbol = (char) nextByte();
            if (comments.length() < KEPT_OF_COMMENTS) {
                comments.append(symbol);
            }
        }
    }

    private int peek() throws IOException {
        if (position == limit) {
            position = 0;
            limit = in.readNBytes(buffer, 0, buffer.length);
        }
        return limit == 0 ? END : Byte.toUnsignedInt(buffer[position]);
    }

    private static boolean isSpace(int symbol) {
        return symbol == ' ' || symbol == DOS_END_OF_FILE || (symbol >= '\t' && symbol <= '\r');
    }
}
