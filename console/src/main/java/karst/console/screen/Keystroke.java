package karst.console.screen;

/** The result of waiting for a key. */
public sealed interface Keystroke {
    /**
     * A key that sends one character.
     *
     * @param character which is a control character for Enter, Tab, Backspace, and a letter with Ctrl
     */
    record Typed(char character) implements Keystroke {
        /** Returns what a letter sends while Ctrl is held. */
        public static Typed control(char capital) {
            return new Typed((char) (capital - '@'));
        }
    }

    /** A key that sends an escape sequence. */
    enum Named implements Keystroke {
        UP,
        DOWN,
        RIGHT,
        LEFT,
        PAGE_UP,
        PAGE_DOWN,
        HOME,
        END,
        DELETE,
        ESCAPE
    }

    /** The reasons for which there is no key. */
    enum None implements Keystroke {
        /** A sequence came that has no name here. */
        UNKNOWN,

        /** Nothing came in time. */
        TIMEOUT,

        /** The terminal has gone. */
        CLOSED
    }
}
