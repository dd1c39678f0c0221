package karst.wumpus.desktop.terminal;

import karst.wumpus.engine.Hint;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/** A pair of brackets that highlights a room. */
enum RoomHighlight {
    NONE(" ", " ", TerminalStyle.PLAIN),

    /** It is pointed at, or its number is typed. */
    CHOSEN("[", "]", TerminalStyle.BAR),

    /** A crooked arrow is to fly through it. */
    AIMED("{", "}", TerminalStyle.DANGER),

    /** The hint says to go there. */
    TARGET("»", "«", TerminalStyle.GOOD),

    /** The hint says to shoot into it. */
    SHOT("#", "#", TerminalStyle.BAD),
    /** The hint's reason rests on it. */
    PROOF("(", ")", TerminalStyle.PROOF),
    /** The clue that is pointed at speaks of it. */
    SPOKEN_OF(":", ":", TerminalStyle.PIT);

    /** The columns that a pair takes. */
    static final int WIDTH = 2;

    private final String opening;
    private final String closing;
    private final TerminalStyle style;

    RoomHighlight(String opening, String closing, TerminalStyle style) {
        this.opening = opening;
        this.closing = closing;
        this.style = style;
    }

    /** Returns that of a hint's target. */
    static RoomHighlight of(Hint hint) {
        return hint.isShot() ? SHOT : TARGET;
    }

    TerminalStyle style() {
        return style;
    }

    /** Brackets a room's contents, and colours the floor between them. */
    AttributedString around(AttributedString contents) {
        AttributedStringBuilder room = new AttributedStringBuilder().append(style.write(opening));
        for (int at = 0; at < contents.length(); at++) {
            TerminalStyle own = TerminalStyle.of(contents.styleAt(at));
            boolean isFloor = this != NONE && (own == TerminalStyle.PLAIN || own == TerminalStyle.DIM);
            room.append((isFloor ? style : own).write(String.valueOf(contents.charAt(at))));
        }
        return room.append(style.write(closing)).toAttributedString();
    }

    /** Brackets a text, and colours it too. One that is not singled out gets the usual style. */
    AttributedString around(String text, TerminalStyle usual) {
        return around((this == NONE ? usual : style).write(text));
    }
}
