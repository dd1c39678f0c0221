package karst.classroom.result;

import java.io.Writer;
import java.util.function.Consumer;

/** Keeps the start of what a program prints, and drops the rest. Thread-safe. */
public final class PrintedText extends Writer {
    static final int MOST_CHARACTERS = 8_000;
    public static final String CUT = "\n[and more, which is left out]\n";

    private final StringBuilder kept = new StringBuilder();
    private int passedOn;

    @Override
    public synchronized void write(char[] text, int offset, int length) {
        int room = MOST_CHARACTERS - kept.length();
        if (room >= 0) {
            kept.append(text, offset, Math.min(room, length)).append(length > room ? CUT : "");
        }
    }

    /** Passes on what has been kept since the last call, if anything has. */
    public synchronized void drainTo(Consumer<String> reader) {
        if (passedOn < kept.length()) {
            reader.accept(kept.substring(passedOn));
            passedOn = kept.length();
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
