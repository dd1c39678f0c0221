package karst.formats;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** A file cannot be read or written as what it should be. The message is one line: {@code file:line: cause}. */
public final class FormatException extends IOException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_QUOTE = 40;

    FormatException(Path file, String cause) {
        super(file + ": " + cause);
    }

    FormatException(Path file, int line, String cause) {
        super(file + ":" + line + ": " + cause);
    }

    /** Returns a piece of the file for use in a message: in quotes, safe to print, and cut short if it is long. */
    static String quote(String text) {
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

    /** Returns text such as "1 row" or "3 rows". */
    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
