package karst.app.terminal;

import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import karst.app.game.Input;
import org.jline.utils.NonBlockingReader;

/**
 * Turns what a terminal sends into inputs. An escape sequence is always read whole, known or not: a table of known keys
 * would let the last letter of any other pass for a move, and F4 ends in S.
 */
final class Keyboard {
    private static final int ESCAPE = 0x1B;
    private static final int CTRL_C = 0x03;
    private static final int CTRL_D = 0x04;

    /** An escape with nothing this close behind it is the Esc key. */
    private static final long SEQUENCE_MILLIS = 100;

    private static final Map<Character, Input> ARROWS =
            Map.of('A', Input.NORTH, 'B', Input.SOUTH, 'C', Input.EAST, 'D', Input.WEST);

    private final NonBlockingReader in;

    Keyboard(NonBlockingReader in) {
        this.in = in;
    }

    /** Waits for a key that means something. If the terminal has gone, that is {@code QUIT}. */
    Input next() {
        try {
            Optional<Input> input = Optional.empty();
            while (input.isEmpty()) {
                input = meaningOf(in.read());
            }
            return input.get();
        } catch (IOException gone) {
            return Input.QUIT;
        }
    }

    private Optional<Input> meaningOf(int key) throws IOException {
        if (key < 0 || key == CTRL_C || key == CTRL_D) {
            return Optional.of(Input.QUIT);
        }
        if (key == ESCAPE) {
            return sequence();
        }
        return Arrays.stream(Input.values())
                .filter(input -> input.letters().contains((char) key))
                .findFirst();
    }

    private Optional<Input> sequence() throws IOException {
        int kind = in.peek(SEQUENCE_MILLIS);
        if (kind != '[' && kind != 'O') {
            if (kind >= ' ') {
                in.read(); // Alt and a letter.
            }
            return Optional.of(Input.BACK);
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
