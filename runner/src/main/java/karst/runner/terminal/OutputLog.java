package karst.runner.terminal;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import karst.runner.execute.RunConsole;
import karst.text.Texts;

/**
 * The last lines that a program has printed. They go straight to the console until the screen is taken; from then on
 * they are held, and printed when it is given back. Thread-safe.
 */
final class OutputLog {
    static final int MOST_LINES = 10_000;

    private static final int LONGEST_LINE = 1_000;
    private static final int TAB_STOP = 8;

    private record Line(String text, boolean isError) {}

    private final RunConsole console;
    private final Deque<Line> lines = new ArrayDeque<>();
    private final StringBuilder unfinished = new StringBuilder();
    private boolean unfinishedIsError;
    private boolean isHeld;

    /** How many lines have been finished since the screen was taken, whether or not they are still kept. */
    private long heldLines;

    /** How many of the lines at the end are this run's. */
    private long linesOfRun;

    OutputLog(RunConsole console) {
        this.console = console;
    }

    /** Returns a writer for the program's {@code System.out}, or its {@code System.err}. */
    PrintWriter writer(boolean isError) {
        return new PrintWriter(new Writer() {
            @Override
            public void write(char[] text, int offset, int length) {
                add(new String(text, offset, length), isError);
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        });
    }

    synchronized void add(String text, boolean isError) {
        if (!isHeld) {
            streamOf(isError).append(text).flush();
        }
        if (isError != unfinishedIsError && !unfinished.isEmpty()) {
            finishLine();
        }
        unfinishedIsError = isError;
        text.codePoints().forEach(this::add);
    }

    private void add(int character) {
        if (character == '\n') {
            finishLine();
        } else if (character == '\t') {
            unfinished.append(" ".repeat(TAB_STOP - unfinished.length() % TAB_STOP));
        } else if (character != '\r') {
            if (unfinished.length() >= LONGEST_LINE) {
                finishLine();
            }
            unfinished.appendCodePoint(character);
        }
    }

    private void finishLine() {
        lines.add(new Line(unfinished.toString(), unfinishedIsError));
        unfinished.setLength(0);
        heldLines++;
        linesOfRun++;
        if (lines.size() > MOST_LINES) {
            lines.remove();
        }
    }

    /** Holds all text from now on. A prompt that the console has had is over, as the user's answer has ended it. */
    synchronized void hold() {
        if (!unfinished.isEmpty()) {
            finishLine();
        }
        isHeld = true;
        heldLines = 0;
    }

    /** Has {@link #tail} leave out what has been printed so far. */
    synchronized void beginRun() {
        linesOfRun = 0;
    }

    /** Returns this run's last lines, without control characters, and with a text at the end of the last. */
    synchronized List<String> tail(int most, String typed) {
        List<String> tail = new ArrayList<>();
        if (!unfinished.isEmpty() || !typed.isEmpty()) {
            tail.add(Texts.inert(unfinished + typed));
        }
        Iterator<Line> older = lines.descendingIterator();
        for (long count = Math.min(most, linesOfRun); count > 0 && older.hasNext(); count--) {
            tail.add(Texts.inert(older.next().text()));
        }
        Collections.reverse(tail);
        return tail;
    }

    /** Prints what was held, and passes all later text straight on. */
    synchronized void release() {
        if (!isHeld) {
            return;
        }
        if (!unfinished.isEmpty()) {
            finishLine();
        }
        isHeld = false;
        if (heldLines > lines.size()) {
            console.notes()
                    .accept("only the last " + MOST_LINES + " of the program's " + heldLines + " lines were kept");
        }
        lines.stream()
                .skip(Math.max(0, lines.size() - heldLines))
                .forEach(line -> streamOf(line.isError())
                        .append(Texts.inert(line.text()))
                        .append('\n')
                        .flush());
    }

    private PrintWriter streamOf(boolean isError) {
        return isError ? console.err() : console.out();
    }
}
