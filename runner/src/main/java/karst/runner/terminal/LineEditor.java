package karst.runner.terminal;

import java.nio.charset.Charset;
import java.util.concurrent.TimeUnit;
import karst.console.screen.Keystroke;
import karst.runner.interactive.ProgramInput;

/** The line that the user types for a program that reads {@code System.in}, while the terminal is in raw mode. */
final class LineEditor {
    /** After a line, the program gets this long to ask for another, so that typing ahead gives no commands. */
    private static final long NEXT_LINE_NANOS = TimeUnit.MILLISECONDS.toNanos(400);

    private static final char DELETE = 0x7F;

    private final ProgramInput input;
    private final OutputLog output;
    private final StringBuilder line = new StringBuilder();
    private long activeUntil = System.nanoTime();

    LineEditor(ProgramInput input, OutputLog output) {
        this.input = input;
        this.output = output;
    }

    /** Tells whether the program waits for a line, or the user is in the middle of one. */
    boolean isActive() {
        return input.isAwaited() || !line.isEmpty() || System.nanoTime() - activeUntil < 0;
    }

    String line() {
        return line.toString();
    }

    void clear() {
        line.setLength(0);
        activeUntil = System.nanoTime();
    }

    void press(Keystroke.Typed key) {
        char character = key.character();
        if (character == '\r' || character == '\n') {
            String text = line.append('\n').toString();
            line.setLength(0);
            activeUntil = System.nanoTime() + NEXT_LINE_NANOS;
            output.add(text, false);
            input.supply(text.getBytes(Charset.defaultCharset()));
        } else if (character == DELETE || character == '\b') {
            line.setLength(line.isEmpty() ? 0 : line.offsetByCodePoints(line.length(), -1));
        } else if (key.equals(Keystroke.Typed.control('D')) && line.isEmpty()) {
            input.end();
        } else if (character >= ' ') {
            line.append(character);
        }
    }
}
