package karst.maze;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Turns a {@link QuadTree} back into rectangles that do not overlap. What one fill made comes out as one. */
final class QuadTreeAreas {
    private static final Comparator<Area> BY_ROWS =
            Comparator.comparingInt(Area::top).thenComparingInt(Area::bottom).thenComparingInt(Area::left);

    private final Map<QuadTree, List<Area>> known = new HashMap<>();

    private QuadTreeAreas() {}

    static List<Area> of(QuadTree quad, int level) {
        return new QuadTreeAreas().areasOf(quad, level);
    }

    /** Returns the rectangles within an area. Cutting the rest away first costs only the squares along four lines. */
    static List<Area> within(Area area, QuadTree quad, int level) {
        int last = (int) ((1L << level) - 1);
        QuadTree left = quad;
        if (area.top() > 0) {
            left = QuadTreeFill.of(left, level, new Area(0, 0, area.top() - 1, last), false);
        }
        if (area.bottom() < last) {
            left = QuadTreeFill.of(left, level, new Area(area.bottom() + 1, 0, last, last), false);
        }
        if (area.left() > 0) {
            left = QuadTreeFill.of(left, level, new Area(0, 0, last, area.left() - 1), false);
        }
        if (area.right() < last) {
            left = QuadTreeFill.of(left, level, new Area(0, area.right() + 1, last, last), false);
        }
        return of(left, level);
    }

    private List<Area> areasOf(QuadTree quad, int level) {
        if (quad.isEmpty() || quad.isFull()) {
            int last = (int) ((1L << level) - 1);
            return quad.isEmpty() ? List.of() : List.of(new Area(0, 0, last, last));
        }
        List<Area> areas = known.get(quad);
        if (areas == null) {
            List<Area> pieces = level == Chunks.SHIFT ? runsOf(quad) : piecesOf(quad, level);
            areas = turned(joinedAcross(turned(joinedAcross(pieces))));
            known.put(quad, areas);
        }
        return areas;
    }

    private static List<Area> runsOf(QuadTree chunk) {
        List<Area> runs = new ArrayList<>();
        for (int line = 0; line < Chunks.SIDE; line++) {
            for (long bits = chunk.word(line); bits != 0; ) {
                int first = Long.numberOfTrailingZeros(bits);
                long carried = bits + (1L << first); // The carry runs through the run, and stops just past it.
                runs.add(new Area(line, first, line, Long.numberOfTrailingZeros(carried) - 1));
                bits &= carried;
            }
        }
        return runs;
    }

    private List<Area> piecesOf(QuadTree quad, int level) {
        int half = 1 << (level - 1);
        List<Area> pieces = new ArrayList<>();
        for (int index = 0; index < 4; index++) {
            for (Area area : areasOf(quad.quarter(index), level - 1)) {
                pieces.add(area.moved((index >> 1) * half, (index & 1) * half));
            }
        }
        return pieces;
    }

    /** Joins the areas that span the same rows and meet. */
    private static List<Area> joinedAcross(List<Area> areas) {
        List<Area> joined = new ArrayList<>();
        for (Area next : areas.stream().sorted(BY_ROWS).collect(Collectors.toList())) {
            Area last = joined.isEmpty() ? next : joined.get(joined.size() - 1);
            if (last.top() == next.top() && last.bottom() == next.bottom() && last.right() == next.left() - 1) {
                joined.set(joined.size() - 1, new Area(last.top(), last.left(), last.bottom(), next.right()));
            } else {
                joined.add(next);
            }
        }
        return joined;
    }

    @SuppressWarnings("ArgumentSelectionDefectChecker") // Rows become columns.
    private static List<Area> turned(List<Area> areas) {
        return areas.stream()
                .map(area -> new Area(area.left(), area.top(), area.right(), area.bottom()))
                .collect(Collectors.toList());
    }
}
