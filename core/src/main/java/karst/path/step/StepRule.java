package karst.path.step;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import karst.maze.Area;
import karst.maze.FloorPlan;
import org.jspecify.annotations.Nullable;

/**
 * The steps of one grid, which every engine goes by: the neighbours of a cell, how many walls a diagonal may pass, and
 * which edges are joined. A step that it allows can also be taken back. Immutable.
 */
public final class StepRule {
    /** Reads 1 to 64 cells of a row, as the low bits of a word. */
    @FunctionalInterface
    public interface RowReader {
        long read(int row, int col, int count);
    }

    private final Neighborhood moves;
    private final int mostWalls;
    private final Axis rows;
    private final Axis cols;
    private final GridMetric metric;

    /** For each shift of a cell and each diagonal, the set of the two steps beside it. */
    private final int[] sides = new int[2 * Step.COUNT];

    /** Takes how many of the two cells beside a diagonal may be walls. */
    public StepRule(Neighborhood moves, int mostWalls, Axis rows, Axis cols) {
        this.moves = moves;
        this.mostWalls = mostWalls;
        this.rows = rows;
        this.cols = cols;
        this.metric = new GridMetric(moves, rows, cols, moves.diagonalLength());
        for (int line = 0; line < 2; line++) {
            for (int rest = moves.diagonals(); rest != 0; rest &= rest - 1) {
                int step = Integer.numberOfTrailingZeros(rest);
                sides[moves.shiftOf(line, line) * Step.COUNT + step] = moves.sidesOf(line, line, step);
            }
        }
    }

    /** Returns the rule of a grid that cuts no corners and has no wrap-around. */
    public static StepRule of(Neighborhood moves, int width, int height) {
        return new StepRule(moves, 0, new Axis(height, false), new Axis(width, false));
    }

    public Neighborhood moves() {
        return moves;
    }

    public Axis rows() {
        return rows;
    }

    public Axis cols() {
        return cols;
    }

    public GridMetric metric() {
        return metric;
    }

    public boolean wraps() {
        return rows.wraps() || cols.wraps();
    }

    public boolean cutsCorners() {
        return mostWalls > 0;
    }

    /** Tells whether a diagonal may pass between two walls. */
    public boolean squeezes() {
        return mostWalls > 1;
    }

    /** Returns the steps that can be taken from a cell, given the set of those that end in a wall. */
    public int openSteps(int row, int col, int closed) {
        int open = moves.stepsAt(row, col) & ~closed;
        for (int rest = closed == 0 ? 0 : open & moves.diagonals(); rest != 0; rest &= rest - 1) {
            if (Integer.bitCount(closed & sidesOf(row, col, Integer.numberOfTrailingZeros(rest))) > mostWalls) {
                open ^= Integer.lowestOneBit(rest);
            }
        }
        return open;
    }

    /** Tells whether one of a cell's steps enters an open cell, and passes no more walls than it may. */
    public boolean isClear(int row, int col, int step, FloorPlan open) {
        if (!open.isOpen(rowAfter(row, step), colAfter(col, step))) {
            return false;
        }
        int walls = 0;
        for (int rest = sidesOf(row, col, step); rest != 0; rest &= rest - 1) {
            int side = Integer.numberOfTrailingZeros(rest);
            walls += open.isOpen(rowAfter(row, side), colAfter(col, side)) ? 0 : 1;
        }
        return walls <= mostWalls;
    }

    /** Tells whether a cell has a step that joins it to the next, however many walls lie around the two. */
    public boolean joins(int row, int col, int step) {
        return (moves.stepsAt(row, col) >> step & 1) != 0 && (squeezes() || !moves.isDiagonal(step));
    }

    /** Returns the set of a cell's steps that lead to another. Over joined edges, a tiny maze may have several. */
    public int stepsBetween(int row, int col, int toRow, int toCol) {
        int down = toRow - row;
        int across = toCol - col;
        boolean isInner = rows.isInner(row) && cols.isInner(col);
        if (isInner) {
            return Step.setOf(down, across) & moves.stepsAt(row, col);
        }
        int steps = 0;
        for (int step = 0; step < Step.COUNT; step++) {
            steps |= rowAfter(row, step) == toRow && colAfter(col, step) == toCol ? 1 << step : 0;
        }
        return steps & moves.stepsAt(row, col);
    }

    /**
     * Returns the set of the two steps to the cells that a step passes between, which is empty unless it is diagonal.
     */
    public int sidesOf(int row, int col, int step) {
        return sides[moves.shiftOf(row, col) * Step.COUNT + step];
    }

    public int rowAfter(int row, int step) {
        return rows.wrap(row + Step.down(step));
    }

    public int colAfter(int col, int step) {
        return cols.wrap(col + Step.across(step));
    }

    /** Reads 1 to 64 cells of a row, or images of them, from a source that knows nothing of wrap-around. */
    public long readRow(RowReader source, int row, int col, int count) {
        long bits = 0;
        int done = 0;
        while (done < count) {
            int first = cols.wrap(col + done);
            int part = cols.wraps() ? Math.min(count - done, cols.size() - first) : count;
            bits |= source.read(rows.wrap(row), first, part) << done;
            done += part;
        }
        return bits;
    }

    /** Returns the images of a rectangle that overlap another. Without wrap-around, it can only be the first itself. */
    public List<Area> imagesIn(Area area, Area window) {
        List<Area> images = new ArrayList<>(1);
        long firstDown = (long) rows.imageFrom(area.bottom(), window.top()) - area.bottom();
        long firstAcross = (long) cols.imageFrom(area.right(), window.left()) - area.right();
        if (area.bottom() + firstDown < window.top() || area.right() + firstAcross < window.left()) {
            return images;
        }
        for (long down = firstDown; area.top() + down <= window.bottom(); down += rows.period()) {
            for (long across = firstAcross; area.left() + across <= window.right(); across += cols.period()) {
                images.add(new Area(
                        area.top() + (int) down,
                        area.left() + (int) across,
                        area.bottom() + (int) down,
                        area.right() + (int) across));
            }
        }
        return images;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StepRule rule
                && moves == rule.moves
                && mostWalls == rule.mostWalls
                && rows.equals(rule.rows)
                && cols.equals(rule.cols);
    }

    @Override
    public int hashCode() {
        return Objects.hash(moves, mostWalls, rows, cols);
    }
}
