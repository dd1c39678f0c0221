package karst.console.screen;

import java.io.IOException;
import java.util.Optional;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.ShutdownHooks;

/** Opens the process's terminal through JLine. That doubles the start-up time, so only a full screen asks for it. */
public final class Terminals {
    /** The exit status that shells give a program ended by Ctrl-C. */
    private static final int INTERRUPTED = 130;

    private Terminals() {}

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
                .signalHandler(Terminals::onSignal)
                .dumb(true)
                .build();
        if (terminal.getStringCapability(Capability.cursor_address) == null) {
            terminal.close();
            return Optional.empty();
        }
        return Optional.of(terminal);
    }

    /** Has Ctrl-C do a last job, on a thread of its own, before it ends the program. */
    public static void beforeInterrupt(Terminal terminal, Runnable job) {
        terminal.handle(Terminal.Signal.INT, signal -> {
            job.run();
            onSignal(signal);
        });
    }

    /** JLine's default would let Ctrl-C kill the process outright, without running any hook. */
    private static void onSignal(Terminal.Signal signal) {
        if (signal == Terminal.Signal.INT) {
            System.exit(INTERRUPTED);
        }
    }
}
