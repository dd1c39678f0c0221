package karst.formats.image;

/** A conversion of colours to grey levels, from 0 to {@link #WHITE}. Samples go from 0 to a value that is full. */
@FunctionalInterface
interface GreyScale {
    int LEVELS = 256;
    int WHITE = LEVELS - 1;

    /** The darkest level that is not darker than half. */
    int HALF = LEVELS / 2;

    /** A <i>shade</i> is a level, with this added if the pixel is not grey. */
    int COLOURED = LEVELS;

    /** Lays the pixel on white, and weighs its colours as Rec. 601 does, in thousandths. */
    GreyScale LUMA = (red, green, blue, alpha, full) -> {
        long darkness = 1_000 * full - (299 * red + 587 * green + 114 * blue);
        long black = 1_000 * full * full;
        return rounded(black - darkness * alpha, black);
    };

    int levelOf(long red, long green, long blue, long alpha, long full);

    default int shadeOf(int red, int green, int blue, int alpha, int full) {
        int spread = Math.max(red, Math.max(green, blue)) - Math.min(red, Math.min(green, blue));
        return levelOf(red, green, blue, alpha, full) + (spread > full / 32 ? COLOURED : 0);
    }

    /** Returns the shade of each opaque grey up to one that is full. */
    default int[] shadesOfGreys(int full) {
        int[] shades = new int[full + 1];
        for (int grey = 0; grey <= full; grey++) {
            shades[grey] = shadeOf(grey, grey, grey, full, full);
        }
        return shades;
    }

    /** Returns the level that is nearest to a fraction of white. */
    static int rounded(long numerator, long denominator) {
        return (int) ((2 * WHITE * numerator + denominator) / (2 * denominator));
    }
}
