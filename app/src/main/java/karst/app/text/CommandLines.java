package karst.app.text;

import java.io.IOException;
import java.io.Reader;
import java.text.ParseException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import karst.app.cli.Texts;
import karst.wumpus.Command;
import karst.wumpus.Direction;

/** Reads one command a line, in any letter case. */
final class CommandLines {
    static final String USAGE = "type move or shoot and a direction, such as move north, or else quit";

    private static final int LONGEST_LINE = 4_096;
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final Reader in;
    private boolean afterCarriageReturn;

    CommandLines(Reader in) {
        this.in = in;
    }

    /**
     * Returns the next command. The end of the input is {@code quit}.
     *
     * @throws ParseException if the line is not a command; the next call reads the next line
     */
    Command next() throws IOException, ParseException {
        StringBuilder line = new StringBuilder();
        int letter = in.read();
        if (afterCarriageReturn && letter == '\n') {
            letter = in.read();
        }
        if (letter < 0) {
            return new Command.Quit();
        }
        for (; letter >= 0 && letter != '\n' && letter != '\r'; letter = in.read()) {
            if (line.length() <= LONGEST_LINE && letter != BYTE_ORDER_MARK) {
                line.append((char) letter);
            }
        }
        afterCarriageReturn = letter == '\r';
        if (line.length() > LONGEST_LINE) {
            throw new ParseException("a command may have at most " + LONGEST_LINE + " characters", 0);
        }
        return parse(line.toString().strip());
    }

    private static Command parse(String line) throws ParseException {
        List<String> words = List.of(line.toLowerCase(Locale.ROOT).split("\\h+", -1));
        String verb = words.get(0);
        if (words.size() == 1 && verb.equals("quit")) {
            return new Command.Quit();
        }
        if (words.size() == 2 && verb.equals("move")) {
            return new Command.Move(direction(words.get(1)));
        }
        if (words.size() == 2 && verb.equals("shoot")) {
            return new Command.Shoot(direction(words.get(1)));
        }
        if (words.size() == 1 && (verb.equals("move") || verb.equals("shoot"))) {
            throw new ParseException(verb + " needs a direction, as in " + verb + " north", 0);
        }
        throw new ParseException(
                line.isEmpty() || verb.equals("help") ? USAGE : Texts.quoted(line) + " is not a command; " + USAGE, 0);
    }

    private static Direction direction(String word) throws ParseException {
        for (Direction way : Direction.values()) {
            if (word.equals(way.toString()) || word.equals(way.toString().substring(0, 1))) {
                return way;
            }
        }
        throw new ParseException(
                Texts.quoted(word) + " is not " + Texts.listed(Arrays.asList(Direction.values()), "or"), 0);
    }
}
