package karst.view;

import java.awt.Color;

/**
 * How a line of text looks on a {@link Surface}. The face is always the reader's sans-serif.
 *
 * @param size in pixels
 * @param bold whether it is bold
 * @param color its colour
 */
public record TextStyle(int size, boolean bold, Color color) {
    private static final int FIRST_WIDE_LETTER = 0x2E80;

    /** Guesses a text's width, generously. It cannot be measured, since an SVG file's reader chooses the font. */
    public double widthOf(String text) {
        return text.codePoints().mapToDouble(TextStyle::emsOf).sum() * size * (bold ? 1.12 : 1);
    }

    private static double emsOf(int letter) {
        if (letter >= FIRST_WIDE_LETTER || "mwMW@%".indexOf(letter) >= 0) {
            return 1;
        }
        if (" .,:;'!|fijlrtI".indexOf(letter) >= 0) {
            return 0.38;
        }
        return Character.isUpperCase(letter) ? 0.76 : 0.64;
    }
}
