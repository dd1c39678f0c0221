package karst.wumpus.ui.controller;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import karst.wumpus.Command;
import karst.wumpus.Direction;
import karst.wumpus.cave.Lattice;
import karst.wumpus.ui.save.Match;

/** An input event: a key, a click or a typed request, in the same form for every front end. */
public sealed interface Input {

    /** A key, with the characters that mean it in both the window and the terminal. */
    enum Key implements Input {
        NORTH("w"),
        EAST("d"),
        SOUTH("s"),
        WEST("a"),

        /** Draws the bow, or lowers it. */
        BOW(" "),

        /** Confirms: what is typed, pointed at, hinted or offered. */
        ENTER("\n\r"),

        /** Closes what is open, or else lowers the bow. */
        BACK(""),
        ERASE("\b\u007f"),
        MARK("m"),
        GRAB("g"),
        CLIMB("c"),
        /** Walks through all that is plainly safe. */
        EXPLORE("e"),
        /** Gives the next stage of a hint. */
        HINT("h"),
        /** Gives a whole hint at once. */
        ANSWER(""),
        UNDO("uz"),
        REDO("y"),
        NEW_CAVE("n"),
        REPLAY("r"),
        LESSON("l"),
        /** Turns to today's next pack. */
        DAILY("t"),
        STATISTICS("i"),
        MUTE("v"),
        PAUSE("p"),
        HELP("?"),
        QUIT("q");

        private final String letters;

        Key(String letters) {
            this.letters = letters;
        }

        /** Returns the key that walks or shoots one way. */
        public static Key toward(Direction way) {
            return valueOf(way.name());
        }

        Optional<Direction> way() {
            return Lattice.WAYS.stream().filter(way -> toward(way) == this).findFirst();
        }
    }

    /**
     * A digit of a room's number.
     *
     * @param digit from '0' to '9'
     */
    record Digit(char digit) implements Input {}

    /**
     * A click on a room, whose meaning depends on the bow.
     *
     * @param room a place in the cave
     */
    record Click(int room) implements Input {}

    /**
     * Commands to play, for as long as all goes as expected.
     *
     * @param commands in order
     */
    record Order(List<Command> commands) implements Input {
        /** Orders one command. */
        public Order(Command command) {
            this(List.of(command));
        }
    }

    /**
     * A walk by the shortest safe way.
     *
     * @param room a place in the cave
     */
    record WalkTo(int room) implements Input {}

    /**
     * Marks a room, or takes that very mark away.
     *
     * @param room a place in the cave
     * @param isSafe whether the mark says that, or else that it holds a wumpus
     */
    record Mark(int room, boolean isSafe) implements Input {}

    /**
     * Gives a room the next of its marks: for a wumpus, then for a safe room, then none.
     *
     * @param room a place in the cave
     */
    record NextMark(int room) implements Input {}

    /**
     * Goes on with another game.
     *
     * @param match the game
     */
    record Load(Match match) implements Input {}

    /**
     * Something that was not understood or cannot be done. It costs nothing.
     *
     * @param reason a phrase
     */
    record Refused(String reason) implements Input {}

    /**
     * News from the front end itself, such as that the game is saved.
     *
     * @param text a sentence
     */
    record Notice(String text) implements Input {}

    /** Returns what a typed character means. Letter case does not matter, so Caps Lock does no harm. */
    static Optional<Input> typed(char letter) {
        if (letter >= '0' && letter <= '9') {
            return Optional.of(new Digit(letter));
        }
        return Stream.of(Key.values())
                .filter(key -> key.letters.indexOf(Character.toLowerCase(letter)) >= 0)
                .<Input>map(key -> key)
                .findFirst();
    }
}
