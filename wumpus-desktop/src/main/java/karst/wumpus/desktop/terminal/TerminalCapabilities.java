package karst.wumpus.desktop.terminal;

import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.InfoCmp.Capability;

/**
 * The size, colours and character set of a terminal. Everything is drawn for the best of terminals, and {@link #adapt}
 * then fits it to this one.
 *
 * @param columns its width
 * @param rows its height
 * @param palette its colours
 * @param unicode whether it knows more than ASCII
 */
record TerminalCapabilities(int columns, int rows, TerminalStyle.Palette palette, boolean unicode) {
    private static final String DRAWN = "╭╮╰╯├┤┬┴┼─│·░≡♪»«▲►▼◄↑→↓←…";
    private static final String IN_ASCII = "+++++++++-|.#=\"><^>v<^>v<.";
    private static final int RICH_COLOURS = 256;

    /** Returns what a terminal can show at this moment. */
    static TerminalCapabilities of(Terminal terminal) {
        Size told = terminal.getSize();
        Size size = told.getColumns() > 0 && told.getRows() > 0 ? told : Size.of(80, 24);
        // The launcher and Utf8Relaunch replace a plain locale for the sake of file names, and then say so.
        boolean utf8 =
                "UTF-8".equals(System.getProperty("native.encoding")) && !"true".equals(System.getenv("KARST_ASCII"));
        boolean unicode = utf8 || terminal.getType().startsWith("windows");
        return new TerminalCapabilities(size.getColumns(), size.getRows(), paletteOf(terminal), unicode);
    }

    private static TerminalStyle.Palette paletteOf(Terminal terminal) {
        Integer colours = terminal.getNumericCapability(Capability.max_colors);
        if (colours == null || !System.getenv().getOrDefault("NO_COLOR", "").isEmpty()) {
            return TerminalStyle.Palette.NONE;
        }
        return colours >= RICH_COLOURS ? TerminalStyle.Palette.RICH : TerminalStyle.Palette.BASIC;
    }

    /** Returns a line in this terminal's colours and characters, and no wider than it is. */
    AttributedString adapt(AttributedString line) {
        AttributedStringBuilder adapt = new AttributedStringBuilder();
        for (int at = 0; at < line.length(); at++) {
            adapt.style(TerminalStyle.of(line.styleAt(at)).style(palette));
            adapt.append(unicode ? line.charAt(at) : inAscii(line.charAt(at)));
        }
        return Typesetter.cut(adapt.toAttributedString(), columns);
    }

    private static char inAscii(char letter) {
        int drawn = DRAWN.indexOf(letter);
        if (drawn >= 0) {
            return IN_ASCII.charAt(drawn);
        }
        return letter <= '~' ? letter : '?';
    }
}
