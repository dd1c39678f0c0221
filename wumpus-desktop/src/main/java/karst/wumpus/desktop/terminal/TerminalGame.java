package karst.wumpus.desktop.terminal;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import karst.console.screen.AlternateScreen;
import karst.console.screen.KeyDecoder;
import karst.console.screen.Keystroke;
import karst.console.screen.TerminalCapabilities;
import karst.console.screen.Terminals;
import karst.wumpus.ui.controller.GameController;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.view.GameViewState;
import org.jline.terminal.Terminal;

/** The full-screen terminal front end: a loop that reads a key, hands it to the controller and redraws. */
public final class TerminalGame {
    private static final Keystroke NEXT_PAGE = new Keystroke.Typed('\t');

    private static final Map<Keystroke, Input> KEYS = Map.of(
            Keystroke.Named.UP,
            Input.Key.NORTH,
            Keystroke.Named.DOWN,
            Input.Key.SOUTH,
            Keystroke.Named.RIGHT,
            Input.Key.EAST,
            Keystroke.Named.LEFT,
            Input.Key.WEST,
            Keystroke.Named.ESCAPE,
            Input.Key.BACK,
            Keystroke.Typed.control('C'),
            Input.Key.QUIT,
            Keystroke.Typed.control('D'),
            Input.Key.QUIT,
            Keystroke.None.CLOSED,
            Input.Key.QUIT);

    /** How long each move of an agent stays on the screen. */
    private static final long AGENT_MILLIS = 450;

    private final Terminal terminal;
    private final AlternateScreen alternateScreen;
    private final GameController controller;
    private final Predicate<Match> isResumable;
    private final PrintWriter out;
    private final boolean unicode;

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
        this.unicode = TerminalCapabilities.of(terminal).unicode();
        this.shown = controller.view();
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
        Terminals.beforeInterrupt(terminal, this::leave);
        KeyDecoder keys = new KeyDecoder(terminal.reader());
        draw(true);
        while (controller.view().mode() != GameViewState.Mode.QUIT) {
            Keystroke stroke = keys.next(controller.awaitsAgent() ? AGENT_MILLIS : KeyDecoder.FOREVER);
            Optional<Input> input = inputFor(stroke);
            if (stroke.equals(NEXT_PAGE)) {
                turnPage();
            } else if (input.isPresent()) {
                beforeInput(input.get());
                show(controller.apply(input.get()));
            } else if (stroke == Keystroke.None.TIMEOUT && controller.awaitsAgent()) {
                show(controller.advance());
            }
        }
        leave();
    }

    private static Optional<Input> inputFor(Keystroke stroke) {
        return Optional.ofNullable(KEYS.get(stroke))
                .or(() -> stroke instanceof Keystroke.Typed typed ? Input.typed(typed.character()) : Optional.empty());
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
            ExitSummary.of(shown, isResumable.test(shown.match()), unicode).forEach(out::println);
            out.flush();
        }
    }
}
