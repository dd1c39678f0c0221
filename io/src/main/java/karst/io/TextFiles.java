package karst.io;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.UnsupportedCharsetException;
import java.nio.file.Path;
import org.mozilla.universalchardet.ReaderFactory;

/**
 * Turns bytes into text, without a byte order mark, in the encoding that juniversalchardet detects.
 *
 * <p>A byte order mark settles the encoding, and UTF-16 is known only by one. Otherwise detection is statistical, and
 * can be wrong for a file with only a few letters outside ASCII. Opening or reading throws a {@link
 * CharacterCodingException} if the bytes cannot be decoded as what was detected.
 */
public final class TextFiles {
    /** The detector has no answer for some short texts in this encoding, such as one with only no-break spaces. */
    private static final Charset DEFAULT = Charset.forName("windows-1252");

    private TextFiles() {}

    /** Opens a plain file of the default file system. Detection may take a pass over all of it. */
    public static BufferedReader open(Path file) throws IOException {
        try {
            return ReaderFactory.createBufferedReader(file.toFile(), DEFAULT);
        } catch (UnsupportedCharsetException unknown) {
            throw undecodable(unknown);
        }
    }

    /** Opens bytes that have been read already, as from a pipe or an archive. */
    public static BufferedReader open(byte[] bytes) throws IOException {
        try {
            return ReaderFactory.createBufferedReader(bytes, DEFAULT);
        } catch (UnsupportedCharsetException unknown) {
            throw undecodable(unknown);
        }
    }

    /** The detector knows a few encodings that Java does not, such as HZ. */
    private static IOException undecodable(UnsupportedCharsetException cause) {
        IOException failure = new CharacterCodingException();
        failure.initCause(cause);
        return failure;
    }
}
