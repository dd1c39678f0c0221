package karst.runner.interactive;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Objects;
import java.util.Queue;
import karst.runner.execute.RunStopped;

/**
 * The {@code System.in} of an interactive run. A read of the real one cannot be interrupted, so a cancelled run would
 * live on in it, and take the line that was meant for the next. Here only one thread of Karst's reads the real one,
 * and only while the program waits; or else a full screen supplies the lines. Thread-safe.
 */
public final class ProgramInput extends InputStream {
    private static final int CHUNK = 8_192;

    private final InputStream real = System.in;
    private final Thread pump = new Thread(this::pump, "standard input");
    private final Queue<Byte> unread = new ArrayDeque<>();
    private int readers;
    private boolean hasEnded;
    private boolean isSupplied;

    /** Unwinds a read that a reset has interrupted. {@code Scanner} would take an exception for the end of input. */
    private static final class Cancellation extends Error {
        private static final long serialVersionUID = 1L;
    }

    private ProgramInput() {}

    /** Takes the place of {@code System.in}, until {@link #uninstall}. */
    public static ProgramInput install() {
        ProgramInput input = new ProgramInput();
        input.pump.setDaemon(true);
        input.pump.start();
        System.setIn(input);
        return input;
    }

    /** Puts the real {@code System.in} back. Closing does not, since programs close their scanners. */
    public void uninstall() {
        pump.interrupt();
        System.setIn(real);
    }

    /** Tells whether an error only unwinds a run that has ended, in a read or anywhere else. */
    public static boolean isCancellation(Throwable thrown) {
        return thrown instanceof Cancellation || thrown instanceof RunStopped;
    }

    /** Stops reading the real input. From now on the caller will {@link #supply} it. */
    public synchronized void takeOver() {
        isSupplied = true;
    }

    /** Tells whether the program is waiting for input. */
    public synchronized boolean isAwaited() {
        return readers > 0 && unread.isEmpty() && !hasEnded;
    }

    /** Gives the program these bytes. */
    public synchronized void supply(byte[] bytes) {
        for (byte each : bytes) {
            unread.add(each);
        }
        notifyAll();
    }

    /** Gives the program the end of its input. */
    public synchronized void end() {
        hasEnded = true;
        notifyAll();
    }

    /** Drops what the last run has left, for the next. */
    public synchronized void restart() {
        unread.clear();
        hasEnded = false;
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public synchronized int read(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (length == 0) {
            return 0;
        }
        awaitInput();
        int count = Math.min(length, unread.size());
        for (int at = 0; at < count; at++) {
            bytes[offset + at] = unread.remove();
        }
        return count == 0 ? -1 : count;
    }

    @Override
    public synchronized int available() throws IOException {
        return unread.isEmpty() && !isSupplied ? real.available() : unread.size();
    }

    private synchronized void awaitInput() {
        readers++;
        notifyAll();
        try {
            while (unread.isEmpty() && !hasEnded) {
                wait();
            }
        } catch (InterruptedException reset) {
            throw new Cancellation();
        } finally {
            readers--;
        }
    }

    private void pump() {
        byte[] chunk = new byte[CHUNK];
        try {
            while (true) {
                awaitDemand();
                int count = readOrEnd(chunk);
                if (count < 0) {
                    end();
                } else {
                    supply(Arrays.copyOf(chunk, count));
                }
            }
        } catch (InterruptedException uninstalled) {
            Thread.currentThread().interrupt();
        }
    }

    private int readOrEnd(byte[] chunk) {
        try {
            return real.read(chunk);
        } catch (IOException closed) {
            return -1;
        }
    }

    private synchronized void awaitDemand() throws InterruptedException {
        while (isSupplied || !isAwaited()) {
            wait();
        }
    }
}
