package karst.app.terminal;

import java.util.Optional;
import karst.wumpus.Sense;
import org.jline.utils.AttributedString;

/** What can be drawn in a room. Each has a shape of its own, so that colour is a help and never a need. */
enum Symbol {
    HUNTER(" @ ", "@", Ink.HUNTER),
    ARCHER("-@)", "@", Ink.HUNTER),
    WUMPUS("\\W/", "W", Ink.BAD),
    DEAD_WUMPUS("x_x", "X", Ink.BAD),
    LAIR("zzz", "z", Ink.DANGER),
    PIT(" O ", "O", Ink.PIT),
    BATS("^B^", "B", Ink.BATS),
    GOLD("$", "$", Ink.GOLD),
    EXIT("exit", "E", Ink.STRONG),
    MARK("!", "!", Ink.MARK),
    SMELL("~", "~", Ink.DANGER),

    /** The wumpus has woken since the hunter was here, so whether the room smells is open again. */
    STALE("?", "?", Ink.DIM),
    DRAUGHT("≡", "≡", Ink.WIND),
    RUSTLE("♪", "♪", Ink.RUSTLE),
    GLITTER("*", "*", Ink.GOLD),
    UNSEEN("·", "·", Ink.DIM);

    private final String figure;
    private final String letter;
    private final Ink ink;

    Symbol(String figure, String letter, Ink ink) {
        this.figure = figure;
        this.letter = letter;
        this.ink = ink;
    }

    /** Returns the symbol of a sense, if it is one that stays in a room. */
    static Optional<Symbol> of(Sense sense) {
        return switch (sense) {
            case SMELL, STENCH -> Optional.of(SMELL);
            case DRAUGHT, BREEZE -> Optional.of(DRAUGHT);
            case BATS -> Optional.of(RUSTLE);
            case GLITTER -> Optional.of(GLITTER);
            case BUMP, SCREAM -> Optional.empty();
        };
    }

    Ink ink() {
        return ink;
    }

    AttributedString figure() {
        return ink.write(figure);
    }

    /** Returns the form for where there is no space for the figure. */
    AttributedString letter() {
        return ink.write(letter);
    }

    /** Returns the letter, and after it the count if there are several. */
    AttributedString times(int count) {
        return ink.write(count == 1 ? letter : letter + count);
    }
}
