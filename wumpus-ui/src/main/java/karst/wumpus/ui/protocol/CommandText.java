package karst.wumpus.ui.protocol;

import java.text.ParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import karst.maze.Cell;
import karst.text.Texts;
import karst.wumpus.Command;
import karst.wumpus.Direction;
import karst.wumpus.cave.Lattice;
import karst.wumpus.engine.Rules;

/** Reads a command of any rules, in any letter case. Whether it suits a game is for the rules to say. */
public final class CommandText {
    /** The most characters in a line. */
    public static final int LONGEST_LINE = 4_096;

    private static final Map<String, Command> ALONE = Map.of(
            "forward", Command.FORWARD,
            "left", Command.LEFT,
            "right", Command.RIGHT,
            "grab", Command.GRAB,
            "shoot", Command.SHOOT,
            "climb", Command.CLIMB,
            "quit", Command.QUIT);

    private CommandText() {}

    /**
     * Reads a command.
     *
     * @param rules tell whether two numbers are a row and a column, and what to suggest instead
     * @throws ParseException if the line is none; the message is a phrase for the player
     */
    public static Command parse(String line, Rules rules) throws ParseException {
        List<String> words = wordsOf(line);
        String verb = words.isEmpty() ? "" : words.get(0);
        boolean moves = Set.of("move", "m").contains(verb);
        boolean shoots = Set.of("shoot", "s").contains(verb);
        if (words.size() == 1 && ALONE.containsKey(verb)) {
            return ALONE.get(verb);
        }
        if (rules.controls() == Rules.Controls.ROOMS
                && (shoots || Set.of("enter", "e").contains(verb))) {
            Cell room = cellOf(words);
            return shoots ? Command.shoot(room) : Command.enter(room);
        }
        if (words.size() < 2 || !(shoots || (moves && words.size() == 2))) {
            throw new ParseException(
                    (words.isEmpty() ? "" : Texts.quoted(line.strip()) + " is not a command; ") + rules.usage(), 0);
        }
        return aimed(moves, words.subList(1, words.size()), rules);
    }

    private static Cell cellOf(List<String> words) throws ParseException {
        if (words.size() != 3 || !isNumber(words.get(1)) || !isNumber(words.get(2))) {
            throw new ParseException("a room is a row and a column, as in " + words.get(0) + " 2,3", 0);
        }
        return new Cell(Integer.parseInt(words.get(1)), Integer.parseInt(words.get(2)));
    }

    private static Command aimed(boolean moves, List<String> targets, Rules rules) throws ParseException {
        Optional<Direction> way = directionOf(targets.get(0));
        if (way.isPresent() && targets.size() == 1) {
            return moves ? Command.move(way.get()) : Command.shoot(way.get());
        }
        List<Integer> rooms = new ArrayList<>();
        for (String target : targets) {
            if (!isNumber(target)) {
                String wanted = rules.controls() == Rules.Controls.NUMBERS
                        ? Texts.quoted(target) + " is not a room's number"
                        : Texts.quoted(String.join(" ", targets)) + " is not north, east, south or west";
                throw new ParseException(wanted, 0);
            }
            rooms.add(Integer.valueOf(target));
        }
        return moves ? Command.move(rooms.get(0)) : Command.shoot(rooms);
    }

    /** Splits a line at spaces and commas, in lower case. A byte order mark, as Windows programs write, is a space. */
    public static List<String> wordsOf(String line) {
        return Stream.of(line.toLowerCase(Locale.ROOT).split("[\\p{Zs}\\s,\\uFEFF]+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** Returns the direction that a word in lower case names, in full or by its first letter. */
    public static Optional<Direction> directionOf(String word) {
        return Lattice.WAYS.stream()
                .filter(way -> word.equals(way.toString())
                        || word.equals(way.toString().substring(0, 1)))
                .findFirst();
    }

    /** Tells whether a word is a number that fits in an int. */
    public static boolean isNumber(String word) {
        return !word.isEmpty() && word.length() <= 9 && word.chars().allMatch(digit -> digit >= '0' && digit <= '9');
    }
}
