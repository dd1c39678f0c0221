package karst.path;

import java.util.Arrays;
import java.util.Collection;
import java.util.function.Function;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.MazeException;
import org.jspecify.annotations.Nullable;

/** Floods the ground from some cells, once, and makes a {@link FlowField} of it. */
final class FieldMaker {
    /** Enough for 8,192 x 8,192 cells and the squares around them. */
    private static final int MOST_SHEETS = 258 * 258;

    private final Sheets sheets;
    private final Flood flood;
    private final double least;
    private final Collection<Cell> sources;
    private final long heapShare = Runtime.getRuntime().maxMemory() / 2;
    private final boolean flees;

    private double farthest;
    private @Nullable Area bounds;

    /** Returns the way to the nearest goal. */
    static FlowField toward(Moves moves, Ground ground, @Nullable Costs costs, Collection<Cell> goals, double range) {
        FieldMaker maker = new FieldMaker(moves, ground, costs, goals, false);
        maker.measure(true, range);
        return maker.fieldOf(sheet -> sheet.marks);
    }

    /** Returns the way to flee. Danger is measured as a threat would come, so that every step away from it pays. */
    static FlowField away(Moves moves, Ground ground, @Nullable Costs costs, Collection<Cell> threats, double range) {
        FieldMaker maker = new FieldMaker(moves, ground, costs, threats, true);
        maker.measure(costs == null, range);
        FlowField field = maker.fieldOf(sheet -> sheet.marks.clone());
        maker.floodFrom(new Refuges(moves, maker.sheets, threats, maker.farthest), field);
        return field;
    }

    private FieldMaker(Moves moves, Ground ground, @Nullable Costs costs, Collection<Cell> sources, boolean flees) {
        sources.forEach(ground::checkInside);
        this.sheets = new Sheets(ground, costs);
        this.flood = new Flood(moves, sheets);
        this.least = costs == null ? 1 : costs.least();
        this.sources = sources;
        this.flees = flees;
    }

    private void measure(boolean inward, double range) {
        if (!(range >= 0)) {
            throw new IllegalArgumentException("the range is " + range + ", but must be from 0");
        }
        flood.begin(inward, least);
        for (Cell source : sources) {
            checkRoom();
            flood.seed(source.row(), source.col(), 0);
        }
        double limit = Math.min(range * Moves.STRAIGHT * (1 + Mark.ROUNDING), Double.MAX_VALUE);
        spreadTo(limit);
        for (int number = 0; number < sheets.count(); number++) {
            trim(sheets.numbered(number), limit);
        }
    }

    /** Floods again, from every refuge at once, which turns the field's steps toward them. */
    private void floodFrom(Refuges refuges, FlowField field) {
        refuges.find();
        flood.begin(true, least);
        for (int number = 0; number < sheets.count(); number++) {
            checkRoom();
            refuges.seed(sheets.numbered(number), flood);
        }
        spreadTo(Double.MAX_VALUE);
        refuges.moveOnWhereSafer(field);
    }

    private FlowField fieldOf(Function<Sheet, long[]> distancesOf) {
        long[][] distances = new long[sheets.count()][];
        Arrays.setAll(distances, number -> distancesOf.apply(sheets.numbered(number)));
        return new FlowField(sheets, distances, farthest / Moves.STRAIGHT, bounds);
    }

    private void spreadTo(double limit) {
        while (flood.mayBeat(limit * (1 + 2 * Mark.ROUNDING) + Double.MIN_NORMAL)) {
            checkRoom();
            flood.advance(Integer.MAX_VALUE);
        }
    }

    private void checkRoom() {
        if (sheets.count() > MOST_SHEETS) {
            throw new MazeException("a flow field may touch as many squares of 32 x 32 cells as a map of 8192 x 8192"
                    + " has, and this one touches more; give it a shorter range");
        }
        if (flood.bytes() + (flees ? (long) sheets.count() * Sheet.BYTES : 0) > heapShare) {
            throw new MazeException("this flow field needs more than " + (heapShare >> 20)
                    + " MB, which is half of the heap; raise java -Xmx, or give it a shorter range");
        }
    }

    /** Forgets the cells beyond the limit, and takes in the others' extent. */
    private void trim(Sheet sheet, double limit) {
        long lines = 0;
        long columns = 0;
        for (int index = 0; index < Squares.CELLS; index++) {
            long mark = sheet.marks[index];
            if (Mark.distance(mark) > limit) {
                sheet.marks[index] = Mark.UNREACHED;
            } else if (mark != Mark.WALL) {
                farthest = Math.max(farthest, Mark.distance(mark));
                lines |= 1L << (index >> Squares.SHIFT);
                columns |= 1L << (index & Squares.MASK);
            }
        }
        if (lines != 0) {
            Area area = new Area(
                    sheet.top + Long.numberOfTrailingZeros(lines),
                    sheet.left + Long.numberOfTrailingZeros(columns),
                    sheet.top + (Long.SIZE - 1) - Long.numberOfLeadingZeros(lines),
                    sheet.left + (Long.SIZE - 1) - Long.numberOfLeadingZeros(columns));
            bounds = bounds == null ? area : around(bounds, area);
        }
    }

    private static Area around(Area one, Area other) {
        return new Area(
                Math.min(one.top(), other.top()),
                Math.min(one.left(), other.left()),
                Math.max(one.bottom(), other.bottom()),
                Math.max(one.right(), other.right()));
    }
}
