package karst.path.grid;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import karst.maze.Area;

/** A few rectangles that cover all those that were added. Beyond that few, a new one enlarges the nearest. */
public final class AreaCover {
    private static final int MOST_AREAS = 8;

    private final List<Area> areas = new ArrayList<>();

    /** Returns the smallest rectangle that holds two others. */
    public static Area around(Area one, Area other) {
        return new Area(
                Math.min(one.top(), other.top()),
                Math.min(one.left(), other.left()),
                Math.max(one.bottom(), other.bottom()),
                Math.max(one.right(), other.right()));
    }

    /** Returns a rectangle with a margin on every side, which may reach beyond the maze. */
    public static Area grown(Area area, int margin) {
        return new Area(
                area.top() - margin,
                area.left() - margin,
                (int) Math.min((long) area.bottom() + margin, Integer.MAX_VALUE),
                (int) Math.min((long) area.right() + margin, Integer.MAX_VALUE));
    }

    /** Returns how many cells a rectangle has. */
    public static long cellsIn(Area area) {
        return (area.bottom() - area.top() + 1L) * (area.right() - area.left() + 1L);
    }

    /** Covers a rectangle, and returns the one that now does so. */
    Area add(Area area) {
        Area cover = area;
        if (areas.size() == MOST_AREAS) {
            Area nearest = areas.stream()
                    .min(Comparator.comparingLong(kept -> cellsIn(around(kept, area)) - cellsIn(kept)))
                    .orElseThrow();
            areas.remove(nearest);
            cover = around(nearest, area);
        }
        areas.add(cover);
        return cover;
    }

    boolean holds(Area area) {
        return !areas.isEmpty()
                && areas.stream().anyMatch(kept -> around(kept, area).equals(kept));
    }

    /** Returns which of 1 to 64 cells of a row are covered. */
    long bits(int row, long col, int count) {
        long bits = 0;
        for (int index = 0; index < areas.size(); index++) {
            Area area = areas.get(index);
            long first = Math.max(area.left() - col, 0);
            long last = Math.min(area.right() - col, count - 1);
            if (row >= area.top() && row <= area.bottom() && first <= last) {
                bits |= (-1L << first) & (-1L >>> (Long.SIZE - 1 - last));
            }
        }
        return bits;
    }
}
