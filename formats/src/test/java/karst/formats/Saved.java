package karst.formats;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;

/** The ways in which editors save the same text. */
public enum Saved {
    CLEAN(text -> text.getBytes(UTF_8)),
    CRLF(text -> text.replace("\n", "\r\n").getBytes(UTF_8)),
    CR(text -> text.replace("\n", "\r").getBytes(UTF_8)),
    NO_LAST_NEWLINE(text -> text.substring(0, text.length() - 1).getBytes(UTF_8)),
    BLANK_LINES_AROUND(text -> ("\n" + text + "\n \n\n").getBytes(UTF_8)),
    TRAILING_SPACES(text -> text.replace("\n", "  \n").getBytes(UTF_8)),
    BYTE_ORDER_MARK(text -> ("\uFEFF" + text).getBytes(UTF_8)),
    NOTEPAD_UNICODE(text -> ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_16LE)),
    BIG_ENDIAN(text -> ("\uFEFF" + text).getBytes(UTF_16BE)),
    WINDOWS_1252(text -> (text + "\u001A").getBytes(Charset.forName("windows-1252")));

    private final Function<String, byte[]> encoding;

    Saved(Function<String, byte[]> encoding) {
        this.encoding = encoding;
    }

    public byte[] encode(String text) {
        return encoding.apply(text);
    }

    /** Writes lines, with {@code /} between them, to a file called "f" in a folder. */
    public Path write(Path folder, String lines) throws IOException {
        return Files.write(folder.resolve("f"), encode(lines.replace('/', '\n') + "\n"));
    }
}
