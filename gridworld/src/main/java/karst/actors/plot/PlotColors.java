package karst.actors.plot;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import karst.actors.scene.GridPalette;
import karst.view.Theme;
import org.jspecify.annotations.Nullable;

/** The colours of one painting of the plot. It assigns each line one that differs from those before it. */
final class PlotColors {
    private static final List<Color> SPARE = IntStream.of(
                    0x1B9E77, 0x8E5BC7, 0xD6336C, 0xB58900, 0x2F74C9, 0xE0621B, 0x17A2B8, 0x8C564B, 0x6B9E1F, 0x777788)
            .mapToObj(Color::new)
            .toList();

    // Of 255: how far a line's brightness is from the background's, and its colour from another line's.
    private static final int LEAST_CONTRAST = 85;
    private static final int LEAST_DIFFERENCE = 60;

    final Color background;
    final Color text;
    final Color faintText;
    final Color rule;

    private final List<Color> taken = new ArrayList<>();

    PlotColors(boolean dark) {
        background = dark ? Theme.PANEL : GridPalette.LIGHT.floor();
        text = dark ? Theme.TEXT : Theme.EDGE;
        faintText = Theme.mix(text, background, 0.35);
        rule = Theme.mix(text, background, 0.88);
    }

    /** Returns a line's own colour, made to show on the background; or a spare one, if it has none that is free. */
    Color take(@Nullable Color own) {
        Color color = own == null || !isFree(visible(own)) ? spare() : visible(own);
        taken.add(color);
        return color;
    }

    private Color spare() {
        List<Color> spare = SPARE.stream().map(this::visible).toList();
        return spare.stream()
                .filter(this::isFree)
                .findFirst()
                .orElseGet(() -> spare.stream()
                        .min(Comparator.comparingLong(
                                color -> taken.stream().filter(color::equals).count()))
                        .orElseThrow());
    }

    private boolean isFree(Color color) {
        return taken.stream().allMatch(other -> distance(color, other) >= LEAST_DIFFERENCE);
    }

    private Color visible(Color color) {
        Color shown = new Color(color.getRGB());
        while (Math.abs(brightness(shown) - brightness(background)) < LEAST_CONTRAST) {
            shown = Theme.mix(shown, text, 0.1);
        }
        return shown;
    }

    private static double brightness(Color color) {
        return 0.30 * color.getRed() + 0.59 * color.getGreen() + 0.11 * color.getBlue();
    }

    private static double distance(Color one, Color other) {
        return Math.hypot(
                Math.hypot(one.getRed() - other.getRed(), one.getGreen() - other.getGreen()),
                one.getBlue() - other.getBlue());
    }
}
