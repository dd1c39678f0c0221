package karst.formats.image;

import static karst.formats.image.GreyScale.COLOURED;
import static karst.formats.image.GreyScale.LEVELS;
import static karst.formats.image.GreyScale.WHITE;

import java.io.IOException;
import java.util.stream.IntStream;

/**
 * Counts the pixels of each grey level, and its flat blocks: squares of 2 x 2 pixels that are all of that level. A
 * painted area is mostly flat blocks, while anti-aliased edges, thin lines and a scanner's noise have next to none.
 */
final class GreyHistogram {
    /** A share of a picture is large from one in so many. */
    private static final int LARGE = 32;

    private final long pixels;
    private final long blocks;

    /** By shade. */
    private final long[] counts = new long[2 * LEVELS];

    private final long[] flatBlocks = new long[LEVELS];

    /** By column, the level that was last seen there; empty if there is just one row. */
    private final byte[] above;

    /** How many columns, up to the last pixel, have its level both in its row and in the one above. */
    private int flatColumns;

    private int lastLevel;

    private GreyHistogram(int width, int height) {
        pixels = (long) width * height;
        blocks = (width - 1L) * (height - 1L);
        above = new byte[height > 1 ? width : 0];
    }

    static GreyHistogram of(Pixels picture, GreyScale scale) throws IOException {
        GreyHistogram histogram = new GreyHistogram(picture.width(), picture.height());
        picture.scan(scale, histogram::add);
        return histogram;
    }

    private void add(int row, int left, int[] shades, int count) {
        for (int pixel = 0; pixel < count; pixel++) {
            counts[shades[pixel]]++;
        }
        for (int col = left; col < Math.min(left + count, above.length); col++) {
            int level = shades[col - left] % LEVELS;
            int before = col > 0 && level == lastLevel ? flatColumns : 0;
            flatColumns = row > 0 && above[col] == (byte) level ? before + 1 : 0;
            flatBlocks[level] += flatColumns > 1 ? 1 : 0;
            above[col] = (byte) level;
            lastLevel = level;
        }
    }

    long count(int level) {
        return counts[level] + counts[level + COLOURED];
    }

    /** Counts the pixels from one level to another, both included. */
    long count(int darkest, int lightest) {
        return IntStream.rangeClosed(darkest, lightest).mapToLong(this::count).sum();
    }

    /** Returns how many levels occur. */
    long levelCount() {
        return IntStream.range(0, LEVELS).filter(level -> count(level) > 0).count();
    }

    boolean isBlackAndWhite() {
        return count(1, WHITE - 1) == 0;
    }

    /** Tells whether a level occurs, and more often as a grey than as a colour. */
    boolean isGrey(int level) {
        return counts[level] > counts[level + COLOURED];
    }

    boolean isLarge(long somePixels) {
        return somePixels * LARGE >= pixels;
    }

    int percentOf(int level) {
        return (int) Math.round(100.0 * count(level) / pixels);
    }

    /** Tells whether a level outnumbers its four nearest together, as no level of a gradient does. */
    boolean isPeak(int level) {
        return 2 * count(level) > count(Math.max(0, level - 2), Math.min(WHITE, level + 2));
    }

    boolean hasLargeFlatArea(int level) {
        return flatBlocks[level] > 1 && flatBlocks[level] * LARGE >= blocks && isPeak(level);
    }

    /** Tells whether nine tenths of the last row have a level, as the margin round a mapped area does. */
    boolean hasMarginOf(int level) {
        long matching = IntStream.range(0, above.length)
                .filter(col -> above[col] == (byte) level)
                .count();
        return 10 * matching > 9L * above.length;
    }
}
