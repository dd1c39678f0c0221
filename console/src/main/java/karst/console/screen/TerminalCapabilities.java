package karst.console.screen;

import java.util.function.UnaryOperator;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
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
public record TerminalCapabilities(int columns, int rows, Palette palette, boolean unicode) {
    private static final String DRAWN = "╭╮╰╯├┤┬┴┼─│·░≡♪»«▲►▼◄↑→↓←…↗↘↙↖●█▀▄★☆";
    private static final String IN_ASCII = "+++++++++-|.#=\"><^>v<^>v<./\\,`o#'.*-";
    private static final int RICH_COLOURS = 256;

    /** How many colours a terminal is given: 256, eight or none. */
    public enum Palette {
        RICH,
        BASIC,
        NONE
    }

    /** Returns what a terminal can show at this moment. */
    public static TerminalCapabilities of(Terminal terminal) {
        Size told = terminal.getSize();
        Size size = told.getColumns() > 0 && told.getRows() > 0 ? told : Size.of(80, 24);
        // The launcher and Utf8Relaunch replace a plain locale for the sake of file names, and then say so.
        boolean utf8 =
                "UTF-8".equals(System.getProperty("native.encoding")) && !"true".equals(System.getenv("KARST_ASCII"));
        boolean unicode = utf8 || terminal.getType().startsWith("windows");
        return new TerminalCapabilities(size.getColumns(), size.getRows(), paletteOf(terminal), unicode);
    }

    private static Palette paletteOf(Terminal terminal) {
        Integer colours = terminal.getNumericCapability(Capability.max_colors);
        if (colours == null || !System.getenv().getOrDefault("NO_COLOR", "").isEmpty()) {
            return Palette.NONE;
        }
        return colours >= RICH_COLOURS ? Palette.RICH : Palette.BASIC;
    }

    /** Returns a line in this terminal's characters, no wider than it is, and with each style replaced. */
    public AttributedString adapt(AttributedString line, UnaryOperator<AttributedStyle> restyle) {
        AttributedStringBuilder adapt = new AttributedStringBuilder();
        for (int at = 0; at < line.length(); at++) {
            adapt.style(restyle.apply(line.styleAt(at)));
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
