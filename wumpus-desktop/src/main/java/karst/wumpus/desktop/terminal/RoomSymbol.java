package karst.wumpus.desktop.terminal;

import karst.wumpus.ui.view.Feature;
import karst.wumpus.ui.view.Warning;
import org.jline.utils.AttributedString;

/** The glyphs that are drawn in a room. Each has a shape of its own, so that colour is a help and never a need. */
enum RoomSymbol {
    HUNTER(" @ ", "@", TerminalStyle.HUNTER),
    ARCHER("-@)", "@", TerminalStyle.HUNTER),
    WUMPUS("\\W/", "W", TerminalStyle.BAD),
    DEAD_WUMPUS("x_x", "X", TerminalStyle.BAD),
    LAIR("zzz", "z", TerminalStyle.DANGER),
    PIT(" O ", "O", TerminalStyle.PIT),
    BATS("^B^", "B", TerminalStyle.BATS),
    GOLD("$", "$", TerminalStyle.GOLD),
    EXIT("exit", "E", TerminalStyle.STRONG),
    MARK("!", "!", TerminalStyle.MARK),
    SAFE_MARK("ok", "+", TerminalStyle.PROOF),
    /** A closed room of a pack's cave that a move can be about. */
    IN_REACH("?", "?", TerminalStyle.PLAIN),
    SMELL("~", "~", TerminalStyle.DANGER),

    /** The wumpus has woken since the hunter was here, so whether the room smells is open again. */
    STALE("?", "?", TerminalStyle.DIM),
    DRAUGHT("≡", "≡", TerminalStyle.WIND),
    RUSTLE("♪", "♪", TerminalStyle.RUSTLE),
    GLITTER("*", "*", TerminalStyle.GOLD),
    UNSEEN("·", "·", TerminalStyle.DIM);

    private final String figure;
    private final String letter;
    private final TerminalStyle style;

    RoomSymbol(String figure, String letter, TerminalStyle style) {
        this.figure = figure;
        this.letter = letter;
        this.style = style;
    }

    static RoomSymbol of(Feature feature) {
        return switch (feature) {
            case WUMPUS -> WUMPUS;
            case DEAD_WUMPUS -> DEAD_WUMPUS;
            case LAIR -> LAIR;
            case PIT -> PIT;
            case BATS -> BATS;
            case GOLD -> GOLD;
            case EXIT -> EXIT;
            case MARK -> MARK;
            case SAFE_MARK -> SAFE_MARK;
        };
    }

    static RoomSymbol of(Warning warning) {
        return switch (warning) {
            case SMELL -> SMELL;
            case DRAUGHT -> DRAUGHT;
            case RUSTLE -> RUSTLE;
            case GLITTER -> GLITTER;
        };
    }

    TerminalStyle style() {
        return style;
    }

    AttributedString figure() {
        return style.write(figure);
    }

    /** Returns the form for where there is no space for the figure. */
    AttributedString letter() {
        return style.write(letter);
    }

    /** Returns the letter, and after it the count if there are several. */
    AttributedString times(int count) {
        return style.write(count == 1 ? letter : letter + count);
    }
}
