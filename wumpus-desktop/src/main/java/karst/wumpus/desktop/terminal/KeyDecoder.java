package karst.wumpus.desktop.terminal;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import karst.wumpus.ui.controller.Input;
import org.jline.utils.NonBlockingReader;

/**
 * Decodes a terminal's characters and escape sequences into inputs. A sequence is always read whole, known or not: a
 * table of known keys would let the last letter of any other pass for a move, and F4 ends in S.
 */
final class KeyDecoder {
    static final long FOREVER = 0;

    private static final int ESCAPE = 0x1B;
    private static final int CTRL_C = 0x03;
    private static final int CTRL_D = 0x04;

    /** An escape with nothing this close behind it is the Esc key. */
    private static final long SEQUENCE_MILLIS = 100;

    private static final Map<Character, Input> ARROWS =
            Map.of('A', Input.Key.NORTH, 'B', Input.Key.SOUTH, 'C', Input.Key.EAST, 'D', Input.Key.WEST);

    private final NonBlockingReader in;

    /** What a wait for a key comes to. */
    sealed interface Stroke {}

    /**
     * A key for the game.
     *
     * @param input what it means
     */
    record GameKey(Input input) implements Stroke {}

    /** What the game never hears of. */
    enum NonGameKey implements Stroke {
        /** Tab, which turns the page of a long text. */
        MORE,

        /** A key that means nothing. */
        UNKNOWN,

        /** No key came in time. */
        TIMEOUT
    }

    KeyDecoder(NonBlockingReader in) {
        this.in = in;
    }

    /** Waits so long for a key, or {@link #FOREVER}. If the terminal has gone, that is {@code QUIT}. */
    Stroke next(long millis) {
        try {
            int key = in.read(millis);
            if (key == NonBlockingReader.READ_EXPIRED) {
                return NonGameKey.TIMEOUT;
            }
            return key == '\t'
                    ? NonGameKey.MORE
                    : meaningOf(key).<Stroke>map(GameKey::new).orElse(NonGameKey.UNKNOWN);
        } catch (IOException gone) {
            return new GameKey(Input.Key.QUIT);
        }
    }

    private Optional<Input> meaningOf(int key) throws IOException {
        if (key < 0 || key == CTRL_C || key == CTRL_D) {
            return Optional.of(Input.Key.QUIT);
        }
        return key == ESCAPE ? sequence() : Input.typed((char) key);
    }

    private Optional<Input> sequence() throws IOException {
        int kind = in.peek(SEQUENCE_MILLIS);
        if (kind != '[' && kind != 'O') {
            if (kind >= ' ') {
                in.read(); // Alt and a letter.
            }
            return Optional.of(Input.Key.BACK);
        }
        in.read();
        int last = in.read(SEQUENCE_MILLIS);
        if (last == '[') {
            in.read(SEQUENCE_MILLIS); // The Linux console's function keys.
            return Optional.empty();
        }
        while (last >= ' ' && last < '@') {
            last = in.read(SEQUENCE_MILLIS);
        }
        return Optional.ofNullable(ARROWS.get((char) last));
    }
}
