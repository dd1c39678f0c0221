package karst.app.terminal;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Optional;
import karst.app.game.Deal;
import karst.app.game.Input;
import karst.app.game.Narrator;
import karst.app.game.Session;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.ShutdownHooks;

/** Plays on the whole of a terminal, a key at a time. */
public final class TerminalGame {
    /** The exit status that shells give a program ended by Ctrl-C. */
    private static final int INTERRUPTED = 130;

    private final Terminal terminal;
    private final FullScreen screen;
    private Session session;

    private TerminalGame(Terminal terminal, FullScreen screen, Deal deal) {
        this.terminal = terminal;
        this.screen = screen;
        this.session = Session.begin(deal);
    }

    /** Returns the terminal that the program is talking to, if there is one and it can move its cursor. */
    @SuppressWarnings("SystemConsoleNull") // Only a shortcut past JLine's slow start; JLine has the last word.
    public static Optional<Terminal> open() throws IOException {
        if (System.console() == null) {
            return Optional.empty();
        }
        // FullScreen has a hook of its own, which must find the terminal still open.
        System.setProperty(ShutdownHooks.PROP_DISABLE_SHUTDOWN_HOOK, "true");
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

    /** Plays until the user quits, closes the terminal, and leaves a line to remember the last cave by. */
    public static void play(Terminal terminal, Deal deal, PrintWriter out) throws IOException {
        Session last;
        try (terminal;
                FullScreen screen = FullScreen.on(terminal)) {
            last = new TerminalGame(terminal, screen, deal).run();
        }
        if (last.isDecided()) {
            out.println(Narrator.news(last.game()) + " Score: " + last.game().score() + ".");
        }
        out.println("To play this cave again: " + last.deal().command());
    }

    private Session run() {
        terminal.handle(Terminal.Signal.WINCH, signal -> draw(true));
        Keyboard keyboard = new Keyboard(terminal.reader());
        draw(true);
        while (true) {
            Session next = apply(keyboard.next());
            if (next.mode() == Session.Mode.QUIT) {
                return next;
            }
            draw(false);
        }
    }

    private synchronized Session apply(Input input) {
        session = session.after(input);
        return session;
    }

    /** The main thread calls this after a key, and a signal's thread after a resize. */
    private synchronized void draw(boolean afresh) {
        Size told = terminal.getSize();
        Size size = told.getColumns() > 0 && told.getRows() > 0 ? told : Size.of(80, 24);
        boolean colour = System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        // The launcher replaces a plain locale for the sake of file names, and then says so.
        boolean utf8 = "UTF-8".equals(System.getProperty("native.encoding")) && !Boolean.getBoolean("karst.ascii");
        boolean unicode = utf8 || terminal.getType().startsWith("windows");
        screen.show(new Screen(size.getColumns(), size.getRows(), colour, unicode).show(session), afresh);
    }
}
