package karst.path.step;

/**
 * The rows or the columns of a maze, which may wrap around. Where they do, a line beyond either end is an
 * <em>image</em> of one within.
 *
 * @param size how many lines there are
 */
public record Axis(int size, boolean wraps) {
    /** The most lines that can wrap, which leaves room for their images among the ints. */
    public static final int MOST_WRAPPED = 1 << 29;

    /** Returns the line that another is an image of. Without wrap-around, that is the line itself. */
    public int wrap(int line) {
        return wraps && (line < 0 || line >= size) ? Math.floorMod(line, size) : line;
    }

    /** Tells whether no step from a line crosses a joined edge. */
    boolean isInner(int line) {
        return !wraps || (line >= Step.LONGEST && line < size - Step.LONGEST);
    }

    /** Returns the steps from one line to another, in the direction 1 or -1; or a negative number if it lies behind. */
    public int stepsBetween(int from, int to, int direction) {
        return wrap((to - from) * direction);
    }

    /** Returns how many steps in the direction 1, -1 or 0 stay within the maze. */
    public int stepsToEdge(int line, int direction) {
        if (direction == 0) {
            return Integer.MAX_VALUE;
        }
        return direction > 0 ? size - 1 - line : line;
    }

    /** Returns the first image of a line that is not before another line. Without wrap-around, it is the line. */
    public int imageFrom(int line, int first) {
        return wraps ? first + wrap(line - first) : line;
    }

    /** Returns how far images lie apart. Without wrap-around, it is further than any two lines. */
    public long period() {
        return wraps ? size : 1L << Integer.SIZE;
    }

    /** Returns the first of a range of lines, cut to the maze unless it wraps around and is not all of it. */
    public int firstOf(long first, long last) {
        if (!wraps) {
            return (int) Math.max(first, 0);
        }
        return last - first + 1 < size ? (int) first : 0;
    }

    /** Returns the last of that range. */
    public int lastOf(long first, long last) {
        if (!wraps) {
            return (int) Math.min(last, size - 1);
        }
        return last - first + 1 < size ? (int) last : size - 1;
    }

    /** Returns how many steps part two ranges of lines, by the shorter way. */
    int gap(int first, int last, int otherFirst, int otherLast) {
        int shift = imageFrom(otherLast, first) - otherLast;
        int gap = Math.max(0, Math.max(first - (otherLast + shift), otherFirst + shift - last));
        return wraps ? Math.min(gap, first - (otherLast + shift - size)) : gap;
    }
}
