package karst.runner.terminal;

import static org.jline.utils.AttributedStyle.DEFAULT;

import karst.console.screen.TerminalCapabilities.Palette;
import karst.console.screen.Typesetter;
import org.jline.utils.AttributedStyle;

/** The styles of the text around the grid, for each palette. */
final class RunStyles {
    private RunStyles() {}

    static AttributedStyle faint(Palette palette) {
        return palette == Palette.RICH ? Typesetter.GREY : DEFAULT.faint();
    }

    static AttributedStyle error(Palette palette) {
        return switch (palette) {
            case RICH -> DEFAULT.foreground(231).background(124);
            case BASIC -> DEFAULT.foreground(AttributedStyle.WHITE).background(AttributedStyle.RED);
            case NONE -> DEFAULT.bold().inverse();
        };
    }
}
