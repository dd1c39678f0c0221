package karst.app.terminal;

import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/** A pair of brackets that singles a room out. */
enum Highlight {
    NONE(" ", " ", Ink.PLAIN),

    /** It is pointed at, or its number is typed. */
    CHOSEN("[", "]", Ink.BAR),

    /** A crooked arrow is to fly through it. */
    AIMED("{", "}", Ink.DANGER),

    /** The hint is about it. */
    TARGET("»", "«", Ink.GOOD),

    /** The hint's reason rests on it. */
    PROOF("(", ")", Ink.PROOF);

    /** The columns that a pair takes. */
    static final int WIDTH = 2;

    private final String opening;
    private final String closing;
    private final Ink ink;

    Highlight(String opening, String closing, Ink ink) {
        this.opening = opening;
        this.closing = closing;
        this.ink = ink;
    }

    /** Brackets a room's contents, and colours the floor between them. */
    AttributedString around(AttributedString contents) {
        AttributedStringBuilder room = new AttributedStringBuilder().append(ink.write(opening));
        for (int at = 0; at < contents.length(); at++) {
            Ink own = Ink.of(contents.styleAt(at));
            boolean isFloor = this != NONE && (own == Ink.PLAIN || own == Ink.DIM);
            room.append((isFloor ? ink : own).write(String.valueOf(contents.charAt(at))));
        }
        return room.append(ink.write(closing)).toAttributedString();
    }

    /** Brackets a text, and colours it too. One that is not singled out gets the usual ink. */
    AttributedString around(String text, Ink usual) {
        return around((this == NONE ? usual : ink).write(text));
    }
}
