package karst.runner.terminal;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import karst.console.screen.AlternateScreen;
import karst.console.screen.KeyDecoder;
import karst.console.screen.Keystroke;
import karst.console.screen.TerminalCapabilities;
import org.jline.terminal.Terminal;

/** The loop that hands a terminal's keys to a {@link RunController}, and redraws whenever its view has changed. */
final class ScreenLoop {
    private static final long FRAME_MILLIS = 30;

    /** How often to look for a world that is stuck, or is still being filled. */
    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final Terminal terminal;
    private final AlternateScreen screen;
    private final RunController controller;
    private final BlockingQueue<Keystroke> keys = new LinkedBlockingQueue<>();
    private final AtomicBoolean wasResized = new AtomicBoolean(true);
    private volatile boolean isReading = true;

    ScreenLoop(Terminal terminal, AlternateScreen screen, RunController controller) {
        this.terminal = terminal;
        this.screen = screen;
        this.controller = controller;
    }

    /** Returns when the terminal has gone, and throws when it is interrupted. */
    void run() throws InterruptedException {
        terminal.handle(Terminal.Signal.WINCH, signal -> wasResized.set(true));
        // A timed read of the terminal is too coarse to pace the frames.
        Thread reader = new Thread(this::readKeys, "terminal keys");
        reader.setDaemon(true);
        reader.start();
        try {
            loop();
        } finally {
            isReading = false;
            reader.join();
        }
    }

    private void loop() throws InterruptedException {
        RunView drawn = controller.view();
        RunScreen layout = new RunScreen(drawn, TerminalCapabilities.of(terminal));
        long nextTick = System.nanoTime();
        while (true) {
            if (System.nanoTime() - nextTick >= 0) {
                nextTick = System.nanoTime() + TICK_NANOS;
                controller.checkStuck();
                controller.world().settle();
            }
            RunView view = controller.view();
            boolean afresh = wasResized.getAndSet(false);
            if (afresh || !view.equals(drawn)) {
                drawn = view;
                layout = new RunScreen(view, TerminalCapabilities.of(terminal));
                screen.show(layout.lines(), afresh);
            }
            controller.world().setRoom(layout.boardRoom());
            for (Keystroke key = keys.poll(FRAME_MILLIS, TimeUnit.MILLISECONDS); key != null; key = keys.poll()) {
                if (key == Keystroke.None.CLOSED) {
                    return;
                }
                controller.press(key, layout.pageRoom());
            }
        }
    }

    /** A read that waited for ever would hold up the closing of the terminal, and take a key meant for the shell. */
    private void readKeys() {
        KeyDecoder decoder = new KeyDecoder(terminal.reader());
        Keystroke key = Keystroke.None.TIMEOUT;
        while (isReading && key != Keystroke.None.CLOSED) {
            key = decoder.next(FRAME_MILLIS);
            if (key != Keystroke.None.TIMEOUT) {
                keys.add(key);
            }
        }
    }
}
