package karst.console.screen;

import java.util.List;
import org.jline.terminal.Attributes;
import org.jline.terminal.Attributes.ControlChar;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.InfoCmp.Capability;

/**
 * Switches a terminal to raw mode and its alternate screen, redraws the lines that change, and restores the terminal,
 * even if a signal ends the program.
 */
public final class AlternateScreen implements AutoCloseable {
    private final Terminal terminal;
    private final Attributes modesBefore;
    private List<AttributedString> shown = List.of();
    private boolean closed;

    private AlternateScreen(Terminal terminal) {
        this.terminal = terminal;
        this.modesBefore = terminal.getAttributes();
    }

    /** Takes over a terminal that {@link Terminals#open} gave. */
    public static AlternateScreen on(Terminal terminal) {
        AlternateScreen screen = new AlternateScreen(terminal);
        Runtime.getRuntime().addShutdownHook(new Thread(screen::close, "give the terminal back"));
        screen.take();
        return screen;
    }

    private synchronized void take() {
        terminal.enterRawMode();
        // Ctrl-C stays a signal. But Ctrl-Z would hand the shell a screen that is still ours, and Ctrl-\ would print
        // Java's threads over it.
        Attributes modes = terminal.getAttributes();
        modes.setLocalFlag(LocalFlag.ISIG, true);
        modes.setControlChar(ControlChar.VSUSP, 0);
        modes.setControlChar(ControlChar.VQUIT, 0);
        terminal.setAttributes(modes);
        terminal.puts(Capability.enter_ca_mode);
        terminal.puts(Capability.cursor_invisible);
    }

    /** Shows these lines, and sends only those that have changed unless what is there cannot be trusted. */
    public synchronized void show(List<AttributedString> lines, boolean afresh) {
        if (closed) {
            return;
        }
        if (afresh || lines.size() != shown.size()) {
            terminal.puts(Capability.clear_screen);
            shown = List.of();
        }
        for (int row = 0; row < lines.size(); row++) {
            if (shown.isEmpty() || !lines.get(row).equals(shown.get(row))) {
                terminal.puts(Capability.cursor_address, row, 0);
                terminal.puts(Capability.clr_eol);
                print(lines.get(row));
            }
        }
        terminal.flush();
        shown = lines;
    }

    /**
     * JLine's own rendering would swap the straight box characters for dashes, or for an old form that not all know.
     */
    private void print(AttributedString line) {
        for (int start = 0; start < line.length(); start = line.runLimit(start)) {
            String text = line.substring(start, line.runLimit(start)).toString();
            terminal.writer().print("\u001b[" + line.styleAt(start).toAnsi() + "m" + text + "\u001b[0m");
        }
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            terminal.puts(Capability.cursor_normal);
            terminal.puts(Capability.exit_ca_mode);
            terminal.flush();
            terminal.setAttributes(modesBefore);
        }
    }
}
