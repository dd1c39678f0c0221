package karst.classroom.agent;

import java.io.PrintWriter;
import java.io.Writer;
import karst.console.Messages;
import karst.text.Texts;

/** Shows on stderr what agents print besides their commands: whole lines, escaped, and only so many. Thread-safe. */
public final class AgentLog {
    private static final int LONGEST_LINE = 1_000;
    private static final String TAB = "    ";

    private final PrintWriter err;
    private final int mostLines;
    private long lines;

    /** Takes how many lines to show, of all agents together. */
    public AgentLog(PrintWriter err, int mostLines) {
        this.err = err;
        this.mostLines = mostLines;
    }

    /** Returns a writer for one agent. Closing it shows a line that is unfinished, and drops whatever follows. */
    Lines newWriter() {
        return new Lines();
    }

    /** Prints a note from Karst itself, between the agents' lines. */
    public synchronized void tell(String note) {
        Messages.tell(note, err);
    }

    private synchronized void show(CharSequence line) {
        if (lines < mostLines) {
            err.println(Texts.inert(line.toString().replace("\t", TAB)));
            err.flush();
        } else if (lines == mostLines) {
            tell("the agent has printed " + mostLines + " lines, and no more are shown");
        }
        lines++;
    }

    /** Gathers one agent's text into lines. */
    final class Lines extends Writer {
        private final StringBuilder line = new StringBuilder();
        private boolean closed;

        @Override
        public synchronized void write(char[] text, int offset, int length) {
            for (int index = offset; index < offset + length && !closed; index++) {
                if (text[index] == '\n') {
                    show(line);
                    line.setLength(0);
                } else if (text[index] != '\r' && line.length() < LONGEST_LINE) {
                    line.append(text[index]);
                }
            }
        }

        @Override
        public void flush() {}

        @Override
        public synchronized void close() {
            if (!closed && !line.isEmpty()) {
                show(line);
            }
            closed = true;
        }
    }
}
