package karst.app.terminal;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Optional;
import karst.app.game.Input;
import karst.app.game.Session;
import karst.app.game.Sitting;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.ShutdownHooks;

/** Plays on the whole of a terminal, a key at a time. */
public final class TerminalGame {
    /** The exit status that shells give a program ended by Ctrl-C. */
    private static final int INTERRUPTED = 130;

    /** How long each move of an agent stays on the screen. */
    private static final long AGENT_MILLIS = 450;

    private final Terminal terminal;
    private final FullScreen fullScreen;
    private final Sitting sitting;
    private final PrintWriter out;

    // Signals come on threads of their own, so this object's lock guards what follows. It is not held while an agent
    // thinks.
    private final Screen screen = new Screen();
    private Session shown;
    private boolean hasLeft;

    private TerminalGame(Terminal terminal, FullScreen fullScreen, Sitting sitting, PrintWriter out) {
        this.terminal = terminal;
        this.fullScreen = fullScreen;
        this.sitting = sitting;
        this.out = out;
        this.shown = sitting.session();
    }

    /** Returns the terminal that the program is talking to, if there is one and it can move its cursor. */
    @SuppressWarnings("SystemConsoleNull") // Only a shortcut past JLine's slow start; JLine has the last word.
    public static Optional<Terminal> open() throws IOException {
        if (System.console() == null) {
            return Optional.empty();
        }
        // FullScreen has a hook of its own, which must find the terminal still open.
        System.setProperty(ShutdownHooks.PROP_DISABLE_SHUTDOWN_HOOK, "true");
        String type = System.getenv("TERM");
        if (type != null && InfoCmp.getDefaultInfoCmp(type) == null) {
            // For a type with no terminfo entry, as is usual over ssh. Today's terminals all emulate xterm.
            InfoCmp.setDefaultInfoCmp(type, InfoCmp.getDefaultInfoCmp("xterm"));
        }
        Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .provider(TerminalBuilder.PROP_PROVIDER_JNI)
                .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                .graphemeCluster(false)
                .signalHandler(TerminalGame::onSignal)
                .dumb(true)
                .build();
        if (terminal.getStringCapability(Capability.cursor_address) == null) {
            terminal.close();
            return Optional.empty();
        }
        return Optional.of(terminal);
    }

    /** JLine's default would let Ctrl-C kill the process outright, without running any hook. */
    private static void onSignal(Terminal.Signal signal) {
        if (signal == Terminal.Signal.INT) {
            System.exit(INTERRUPTED);
        }
    }

    /** Plays until the user quits, closes the terminal, and leaves a few lines to remember the last cave by. */
    public static void play(Terminal terminal, Sitting sitting, PrintWriter out)
            throws IOException, InterruptedException {
        try (terminal;
                FullScreen fullScreen = FullScreen.on(terminal)) {
            new TerminalGame(terminal, fullScreen, sitting, out).run();
        }
    }

    private void run() throws InterruptedException {
        terminal.handle(Terminal.Signal.WINCH, signal -> draw(true));
        terminal.handle(Terminal.Signal.INT, signal -> {
            leave();
            onSignal(signal);
        });
        Keyboard keyboard = new Keyboard(terminal.reader());
        draw(true);
        while (sitting.session().mode() != Session.Mode.QUIT) {
            Keyboard.Stroke stroke = keyboard.next(sitting.awaitsAgent() ? AGENT_MILLIS : Keyboard.FOREVER);
            if (stroke instanceof Keyboard.Played played) {
                heed(played.input());
                show(sitting.apply(played.input()));
            } else if (stroke == Keyboard.Aside.MORE) {
                turnPage();
            } else if (stroke == Keyboard.Aside.SILENCE && sitting.awaitsAgent()) {
                show(sitting.advance());
            }
        }
        leave();
    }

    private synchronized void heed(Input input) {
        screen.heed(input, shown);
    }

    private synchronized void turnPage() {
        screen.turnPage();
        draw(false);
    }

    private synchronized void show(Session next) {
        shown = next;
        if (next.mode() != Session.Mode.QUIT) {
            draw(false);
        }
    }

    private synchronized void draw(boolean afresh) {
        fullScreen.show(screen.show(shown, Display.of(terminal)), afresh);
    }

    private synchronized void leave() {
        if (!hasLeft) {
            hasLeft = true;
            fullScreen.close();
            Farewell.of(shown, sitting.isResumable()).forEach(out::println);
            out.flush();
        }
    }
}
