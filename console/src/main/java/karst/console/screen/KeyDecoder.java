package karst.console.screen;

import static java.util.Map.entry;

import java.io.IOException;
import java.util.Map;
import karst.console.screen.Keystroke.Named;
import karst.console.screen.Keystroke.None;
import org.jline.utils.NonBlockingReader;

/**
 * Decodes a terminal's characters and escape sequences into keystrokes. A sequence is always read whole, known or not:
 * a table of known keys would let the last letter of any other pass for a command, and F4 ends in S.
 */
public final class KeyDecoder {
    /** The wait that has no limit. */
    public static final long FOREVER = 0;

    private static final int ESCAPE = 0x1B;

    /** An escape with nothing this close behind it is the Esc key. */
    private static final long SEQUENCE_MILLIS = 100;

    /** By a sequence's last letter, or by its first number if it ends in a tilde. */
    private static final Map<String, Keystroke> SEQUENCES = Map.ofEntries(
            entry("A", Named.UP),
            entry("B", Named.DOWN),
            entry("C", Named.RIGHT),
            entry("D", Named.LEFT),
            entry("H", Named.HOME),
            entry("F", Named.END),
            entry("1", Named.HOME),
            entry("3", Named.DELETE),
            entry("4", Named.END),
            entry("5", Named.PAGE_UP),
            entry("6", Named.PAGE_DOWN));

    private final NonBlockingReader in;

    /** Takes the reader of a terminal in raw mode. */
    public KeyDecoder(NonBlockingReader in) {
        this.in = in;
    }

    /** Waits so long for a key, or {@link #FOREVER}. */
    public Keystroke next(long millis) {
        try {
            int key = in.read(millis);
            if (key < 0) {
                return key == NonBlockingReader.READ_EXPIRED ? None.TIMEOUT : None.CLOSED;
            }
            return key == ESCAPE ? sequence() : new Keystroke.Typed((char) key);
        } catch (IOException gone) {
            return None.CLOSED;
        }
    }

    private Keystroke sequence() throws IOException {
        int kind = in.peek(SEQUENCE_MILLIS);
        if (kind != '[' && kind != 'O') {
            if (kind >= ' ') {
                in.read(); // Alt and a letter.
            }
            return Named.ESCAPE;
        }
        in.read();
        int last = in.read(SEQUENCE_MILLIS);
        if (last == '[') {
            in.read(SEQUENCE_MILLIS); // The Linux console's function keys.
            return None.UNKNOWN;
        }
        StringBuilder numbers = new StringBuilder();
        while (last >= ' ' && last < '@') {
            numbers.append((char) last);
            last = in.read(SEQUENCE_MILLIS);
        }
        String name = last == '~' ? numbers.toString().replaceFirst(";.*", "") : String.valueOf((char) last);
        return SEQUENCES.getOrDefault(name, None.UNKNOWN);
    }
}
