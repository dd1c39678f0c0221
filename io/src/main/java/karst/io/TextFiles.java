package karst.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import org.mozilla.universalchardet.ReaderFactory;

/** Turns bytes into text, in whichever encoding an editor or a spreadsheet saved them, without a byte order mark. */
public final class TextFiles {
    private TextFiles() {}

    /** Opens a plain file of the default file system. */
    public static BufferedReader open(Path file) throws IOException {
        return ReaderFactory.createBufferedReader(file.toFile(), UTF_8);
    }

    /** Opens bytes that have been read already, as from a pipe or an archive. */
    public static BufferedReader open(byte[] bytes) throws IOException {
        return ReaderFactory.createBufferedReader(bytes, UTF_8);
    }
}
