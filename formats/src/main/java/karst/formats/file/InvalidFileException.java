package karst.formats.file;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/**
 * A file is damaged, too large, or unfit for its format. The message is one line: {@code file:line: cause}. The API
 * passes it on as a {@code FormatException}.
 */
public class InvalidFileException extends IOException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_QUOTE = 40;

    /** Blames a file as a whole. */
    public InvalidFileException(Path file, String cause) {
        super(file + ": " + cause);
    }

    /** Blames a line, counted from 1. */
    public InvalidFileException(Path file, int line, String cause) {
        super(file + ":" + line + ": " + cause);
    }

    /** Returns a piece of the file for use in a message: in quotes, safe to print, and cut short if it is long. */
    public static String quote(String text) {
        StringBuilder shown = new StringBuilder("'");
        text.codePoints().limit(LONGEST_QUOTE).forEach(symbol -> shown.append(visible(symbol)));
        return shown + (text.codePointCount(0, text.length()) > LONGEST_QUOTE ? "...'" : "'");
    }

    /** Spells out what a terminal would obey, or what would not be seen. */
    private static String visible(int symbol) {
        if (symbol == '\n' || symbol == '\r') {
            return " ";
        }
        return switch (Character.getType(symbol)) {
            case Character.CONTROL, Character.FORMAT, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                String.format(Locale.ROOT, "\\u%04x", symbol);
            default -> Character.toString(symbol);
        };
    }
}
