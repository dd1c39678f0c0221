package karst.wumpus.desktop.terminal;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.function.Predicate;
import karst.wumpus.ui.controller.GameController;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.view.GameViewState;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.ShutdownHooks;

/** The full-screen terminal front end: a loop that reads a key, hands it to the controller and redraws. */
public final class TerminalGame {
    /** The exit status that shells give a program ended by Ctrl-C. */
    private static final int INTERRUPTED = 130;

    /** How long each move of an agent stays on the screen. */
    private static final long AGENT_MILLIS = 450;

    private final Terminal terminal;
    private final AlternateScreen alternateScreen;
    private final GameController controller;
    private final Predicate<Match> isResumable;
    private final PrintWriter out;

    // Signals come on threads of their own, so this object's lock guards what follows. It is not held while an agent
    // thinks.
    private final ScreenLayout screen = new ScreenLayout();
    private GameViewState shown;
    private boolean hasLeft;

    private TerminalGame(
            Terminal terminal,
            AlternateScreen alternateScreen,
            GameController controller,
            Predicate<Match> isResumable,
            PrintWriter out) {
        this.terminal = terminal;
        this.alternateScreen = alternateScreen;
        this.controller = controller;
        this.isResumable = isResumable;
        this.out = out;
        this.shown = controller.view();
    }

    /** Returns the terminal that the program is talking to, if there is one and it can move its cursor. */
    @SuppressWarnings("SystemConsoleNull") // Only a shortcut past JLine's slow start; JLine has the last word.
    public static Optional<Terminal> open() throws IOException {
        if (System.console() == null) {
            return Optional.empty();
        }
        // AlternateScreen has a hook of its own, which must find the terminal still open.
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

    /**
     * Plays until the user quits, closes the terminal, and prints an {@link ExitSummary}.
     *
     * @param isResumable tells whether a game that is left will be offered again; a signal's thread may ask
     */
    public static void play(Terminal terminal, GameController controller, Predicate<Match> isResumable, PrintWriter out)
            throws IOException, InterruptedException {
        try (terminal;
                AlternateScreen alternateScreen = AlternateScreen.on(terminal)) {
            new TerminalGame(terminal, alternateScreen, controller, isResumable, out).run();
        }
    }

    private void run() throws InterruptedException {
        terminal.handle(Terminal.Signal.WINCH, signal -> draw(true));
        terminal.handle(Terminal.Signal.INT, signal -> {
            leave();
            onSignal(signal);
        });
        KeyDecoder keys = new KeyDecoder(terminal.reader());
        draw(true);
        while (controller.view().mode() != GameViewState.Mode.QUIT) {
            KeyDecoder.Stroke stroke = keys.next(controller.awaitsAgent() ? AGENT_MILLIS : KeyDecoder.FOREVER);
            if (stroke instanceof KeyDecoder.GameKey played) {
                beforeInput(played.input());
                show(controller.apply(played.input()));
            } else if (stroke == KeyDecoder.NonGameKey.MORE) {
                turnPage();
            } else if (stroke == KeyDecoder.NonGameKey.TIMEOUT && controller.awaitsAgent()) {
                show(controller.advance());
            }
        }
        leave();
    }

    private synchronized void beforeInput(Input input) {
        screen.beforeInput(input, shown);
    }

    private synchronized void turnPage() {
        screen.turnPage();
        draw(false);
    }

    private synchronized void show(GameViewState next) {
        shown = next;
        if (next.mode() != GameViewState.Mode.QUIT) {
            draw(false);
        }
    }

    private synchronized void draw(boolean afresh) {
        alternateScreen.show(screen.show(shown, TerminalCapabilities.of(terminal)), afresh);
    }

    private synchronized void leave() {
        if (!hasLeft) {
            hasLeft = true;
            alternateScreen.close();
            ExitSummary.of(shown, isResumable.test(shown.match())).forEach(out::println);
            out.flush();
        }
    }
}
