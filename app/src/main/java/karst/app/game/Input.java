package karst.app.game;

import java.util.List;
import karst.wumpus.Direction;

/** What a key or a click means, with the letters that mean it in both the window and the terminal. */
public enum Input {
    NORTH("w"),
    EAST("d"),
    SOUTH("s"),
    WEST("a"),

    /** Draws the bow, or lowers it. */
    BOW(" "),

    /** Closes the help or the pause, or else lowers the bow. */
    BACK(""),
    NEW_CAVE("n"),
    REPLAY("r"),
    PAUSE("p"),
    HELP("h?"),
    QUIT("q");

    private final String letters;

    Input(String letters) {
        this.letters = letters;
    }

    /** Returns the input that walks or shoots one way. */
    public static Input toward(Direction way) {
        return valueOf(way.name());
    }

    /** Returns the characters that mean this input, in both cases, so that Caps Lock does no harm. */
    public List<Character> letters() {
        return letters.chars()
                .mapToObj(letter -> List.of((char) letter, (char) Character.toUpperCase(letter)))
                .flatMap(List::stream)
                .distinct()
                .toList();
    }
}
