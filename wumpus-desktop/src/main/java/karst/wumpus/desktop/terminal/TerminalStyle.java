package karst.wumpus.desktop.terminal;

import static org.jline.utils.AttributedStyle.BLACK;
import static org.jline.utils.AttributedStyle.BLUE;
import static org.jline.utils.AttributedStyle.BOLD;
import static org.jline.utils.AttributedStyle.DEFAULT;
import static org.jline.utils.AttributedStyle.GREEN;
import static org.jline.utils.AttributedStyle.INVERSE;
import static org.jline.utils.AttributedStyle.MAGENTA;
import static org.jline.utils.AttributedStyle.RED;
import static org.jline.utils.AttributedStyle.WHITE;
import static org.jline.utils.AttributedStyle.YELLOW;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import karst.console.screen.TerminalCapabilities.Palette;
import karst.console.screen.Typesetter;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/**
 * The text styles of the game, each for 256 colours, for eight and for none. The background is the user's, so a colour
 * is either a middle tone, which reads on black and on white, or brings a background of its own.
 */
@SuppressWarnings("ImmutableEnumChecker") // A style is immutable, but does not say so.
enum TerminalStyle {
    PLAIN(DEFAULT, DEFAULT, DEFAULT),
    STRONG(BOLD, BOLD, BOLD),
    BAR(INVERSE, INVERSE, INVERSE),
    DIM(Typesetter.GREY, DEFAULT.faint(), DEFAULT.faint()),
    SMELLY_WALL(DEFAULT.foreground(167), DEFAULT.foreground(RED), DEFAULT),
    DANGER(BOLD.foreground(196), BOLD.foreground(RED), BOLD),
    WIND(BOLD.foreground(32), BOLD.foreground(BLUE), BOLD),
    RUSTLE(BOLD.foreground(134), BOLD.foreground(MAGENTA), BOLD),
    GOLD(BOLD.foreground(136), BOLD, BOLD),
    MARK(BOLD.foreground(166), BOLD, BOLD),
    PROOF(BOLD.foreground(29), BOLD, BOLD),
    GOOD(on(231, 28), on(BLACK, GREEN), INVERSE),
    BAD(on(231, 160), on(WHITE, RED), INVERSE),
    HUNTER(on(16, 220), on(BLACK, YELLOW), INVERSE),
    PIT(on(231, 25), on(WHITE, BLUE), INVERSE),
    BATS(on(231, 91), on(WHITE, MAGENTA), INVERSE);

    private static final Map<Long, TerminalStyle> BY_STYLE = new HashMap<>();

    static {
        for (TerminalStyle style : values()) {
            BY_STYLE.put(style.rich.getStyle(), style);
        }
    }

    private final AttributedStyle rich;
    private final AttributedStyle basic;
    private final AttributedStyle none;

    TerminalStyle(AttributedStyle rich, AttributedStyle basic, AttributedStyle none) {
        this.rich = rich;
        this.basic = basic;
        this.none = none;
    }

    private static AttributedStyle on(int foreground, int background) {
        return DEFAULT.foreground(foreground).background(background);
    }

    /** Returns the constant that {@link #write} made a JLine style from. */
    static TerminalStyle of(AttributedStyle written) {
        return BY_STYLE.getOrDefault(written.getStyle(), PLAIN);
    }

    AttributedString write(String text) {
        return new AttributedString(text, rich);
    }

    /** Returns a text with this style on the parts that match. */
    AttributedString over(AttributedString text, Pattern parts) {
        return text.styleMatches(parts, rich);
    }

    AttributedStyle style(Palette palette) {
        return switch (palette) {
            case RICH -> rich;
            case BASIC -> basic;
            case NONE -> none;
        };
    }
}
