package karst.classroom.agent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.locks.LockSupport;
import karst.runner.process.ProcessTree;
import karst.text.Refusal;
import karst.wumpus.ui.protocol.CommandText;

/** Starts a process, and exchanges lines of text with it. Sending and reading may block for good. */
final class ProcessPipes {
    /** How long a program may take to end, once it has closed its output or seen the end of its input. */
    private static final long ENDING_MILLIS = 1_000;

    private static final long POLL_NANOS = 50_000;

    private final ProcessTree tree;
    private final Process process;
    private final PrintWriter input;
    private final BufferedReader output;
    private final Thread errorReader;

    /** Starts a program. What it writes to stderr goes to a writer, which is then closed. */
    ProcessPipes(List<String> command, Writer errors) {
        tree = start(command);
        process = tree.root();
        input = new PrintWriter(process.outputWriter(UTF_8));
        output = process.inputReader(UTF_8);
        Reader stderr = process.errorReader(UTF_8);
        errorReader = new Thread(() -> copy(stderr, errors), "agent-stderr");
        errorReader.setDaemon(true);
        errorReader.start();
    }

    private static ProcessTree start(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("PYTHONUNBUFFERED", "1");
        try {
            return ProcessTree.start(builder);
        } catch (IOException failure) {
            throw new Refusal("--agent-command: " + failure.getMessage());
        }
    }

    private static void copy(Reader from, Writer to) {
        try (from;
                to) {
            from.transferTo(to);
        } catch (IOException killed) {
            return;
        }
    }

    /** Sends text. That the program has ended shows only when its answer is read, so that it shows in one way. */
    void send(String text) {
        input.append(text).flush();
    }

    /** Returns the next line, or nothing once the output has ended. */
    Optional<String> nextLine() throws AgentFault {
        StringBuilder line = new StringBuilder();
        for (int letter = read(); letter != '\n'; letter = read()) {
            if (letter < 0) {
                return Optional.empty();
            }
            line.append((char) letter);
            if (line.length() > CommandText.LONGEST_LINE + (letter == '\r' ? 1 : 0)) {
                throw new AgentFault("it wrote a line of more than " + CommandText.LONGEST_LINE + " characters");
            }
        }
        return Optional.of(line.toString());
    }

    private int read() {
        try {
            return output.read();
        } catch (IOException killed) {
            return -1;
        }
    }

    /** Tells whether there is output that has not been read. */
    boolean hasOutput() {
        try {
            return output.ready();
        } catch (IOException killed) {
            return false;
        }
    }

    /** Waits a while, and tells whether the program has neither written nor ended by then. */
    boolean staysQuietFor(Duration time) {
        long began = System.nanoTime();
        while (!hasOutput() && process.isAlive()) {
            if (System.nanoTime() - began >= time.toNanos()) {
                return true;
            }
            LockSupport.parkNanos(POLL_NANOS);
        }
        return false;
    }

    /** Drops output for a while, and tells whether there was more than any line may have. */
    boolean overflowsWithin(Duration time) {
        long began = System.nanoTime();
        for (int count = 0; count <= CommandText.LONGEST_LINE; count++) {
            Duration left = time.minusNanos(System.nanoTime() - began);
            if (staysQuietFor(left) || !hasOutput() || read() < 0) {
                return false;
            }
        }
        return true;
    }

    /** Ends the program's input. */
    void closeInput() {
        input.close();
    }

    /** Gives the program a moment to end, and returns its exit status if it does. */
    OptionalInt awaitExit() throws InterruptedException {
        boolean ended = process.waitFor(ENDING_MILLIS, MILLISECONDS);
        ProcessTree.blockIfShuttingDown();
        return ended ? OptionalInt.of(process.exitValue()) : OptionalInt.empty();
    }

    /** Kills the program and all that it has started, and lets the rest of its stderr through. */
    void kill() {
        tree.kill();
        try {
            errorReader.join(ENDING_MILLIS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
