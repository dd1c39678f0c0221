package karst.formats.image;

import static karst.formats.image.GreyScale.HALF;
import static karst.formats.image.GreyScale.LEVELS;

import java.util.Arrays;
import java.util.BitSet;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import karst.formats.map.ReadSettings;
import karst.formats.map.SymbolSet;
import org.jspecify.annotations.Nullable;

/**
 * Which grey levels of a picture are walls, and why.
 *
 * @param walls the levels, which nobody changes
 * @param reason a phrase that follows them in {@link #describe}, or null if there is nothing to say of the picture
 */
record GreyLegend(BitSet walls, @Nullable String reason) {
    static final GreyLegend BLACK_AND_WHITE = of(level -> level < HALF, null);

    static GreyLegend of(IntPredicate isWall, @Nullable String reason) {
        BitSet walls = new BitSet(LEVELS);
        IntStream.range(0, LEVELS).filter(isWall).forEach(walls::set);
        return new GreyLegend(walls, reason);
    }

    /** Tells whether the caller has given a level a cost. */
    static boolean isPriced(int level, ReadSettings settings) {
        return settings.costOf(symbols -> symbols.hasNumber(level)).isPresent();
    }

    /** Returns this legend with the levels open that the caller has given a cost. */
    GreyLegend withPricedOpen(ReadSettings settings) {
        return of(level -> walls.get(level) && !isPriced(level, settings), reason);
    }

    /** Returns what it costs to enter each level. */
    double[] costs(ReadSettings settings) {
        double[] costs = new double[LEVELS];
        Arrays.setAll(
                costs,
                level -> walls.get(level)
                        ? 1
                        : settings.costOf(symbols -> symbols.hasNumber(level)).orElse(1));
        return costs;
    }

    /** Returns the walls as {@code --walls} takes them, such as {@code 0-127,205}. */
    String ranges() {
        StringJoiner ranges = new StringJoiner(",").setEmptyValue(SymbolSet.NONE);
        for (int first = walls.nextSetBit(0); first >= 0; first = walls.nextSetBit(walls.nextClearBit(first))) {
            int last = walls.nextClearBit(first) - 1;
            ranges.add(first == last ? String.valueOf(first) : first + "-" + last);
        }
        return ranges.toString();
    }

    @Nullable
    String describe() {
        if (reason == null) {
            return null;
        }
        return (walls.isEmpty() ? "no grey level is a wall, " : "walls are grey levels " + ranges() + ", ") + reason;
    }
}
