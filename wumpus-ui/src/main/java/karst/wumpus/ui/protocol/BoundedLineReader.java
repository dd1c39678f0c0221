package karst.wumpus.ui.protocol;

import java.io.IOException;
import java.io.Reader;
import java.text.ParseException;
import java.util.Optional;

/** Reads lines however they end, and never holds more of one than a command may have. */
public final class BoundedLineReader {
    private final Reader in;
    private boolean afterCarriageReturn;

    /** Reads from a reader, which should be buffered. */
    public BoundedLineReader(Reader in) {
        this.in = in;
    }

    /**
     * Returns the next line, or nothing at the end of the input.
     *
     * @throws ParseException if the line is too long; the next call reads the next line
     */
    public Optional<String> next() throws IOException, ParseException {
        StringBuilder line = new StringBuilder();
        int letter = in.read();
        if (afterCarriageReturn && letter == '\n') {
            letter = in.read();
        }
        if (letter < 0) {
            return Optional.empty();
        }
        for (; letter >= 0 && letter != '\n' && letter != '\r'; letter = in.read()) {
            if (line.length() <= CommandText.LONGEST_LINE) {
                line.append((char) letter);
            }
        }
        afterCarriageReturn = letter == '\r';
        if (line.length() > CommandText.LONGEST_LINE) {
            throw new ParseException("a command may have at most " + CommandText.LONGEST_LINE + " characters", 0);
        }
        return Optional.of(line.toString());
    }
}
