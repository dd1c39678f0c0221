package karst.wumpus;

import java.util.Locale;

/**
 * Something that the hunter notices. The last five belong to the textbook's rules, and the first three to the others.
 */
public enum Sense {
    /** The wumpus is one or two doors away; under the classic rules, one tunnel. */
    SMELL,

    /** A pit is next door. */
    DRAUGHT,

    /** Bats are next door. */
    BATS,

    /** The wumpus is here or next door, dead or alive. */
    STENCH,

    /** A pit is next door. */
    BREEZE,

    /** The gold is here. */
    GLITTER,

    /** The hunter has just walked into the boundary. */
    BUMP,

    /** The wumpus has just died. */
    SCREAM;

    /** Returns the name as the JSON protocol spells it, such as {@code smell}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
