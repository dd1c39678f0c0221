package karst.formats;

import java.io.IOException;
import java.nio.file.Path;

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

    /** Returns a piece of the file for use in a message: in quotes, on one line, and cut short if it is long. */
    static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return "'" + shown.replace('\n', ' ').replace('\r', ' ') + "'";
    }

    /** Returns text such as "1 row" or "3 rows". */
    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
