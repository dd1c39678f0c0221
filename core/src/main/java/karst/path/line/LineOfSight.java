package karst.path.line;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.EditVisitor;
import karst.path.grid.AreaCover;
import karst.path.grid.ClearanceView;
import karst.path.step.Axis;

/**
 * Tests whether a mover fits at every cell that a ray touches.
 *
 * <p>A short ray is read cell by cell. One that is long beside what the maze stores is halved again and again, and a
 * part whose bounding box lies in one kind of ground is settled by a single cell. So a ray across a giant world costs
 * the stored things near it, and not its length.
 */
public final class LineOfSight implements EditVisitor<RuntimeException> {
    private static final int CHUNK_SIDE = 64;

    /** Listing what a maze stores costs about one read for so many of its bytes, and this many reads at the least. */
    private static final int BYTES_PER_READ = 8;

    private static final int FEWEST_READS = 4_096;

    private final ClearanceView ground;
    private final GridLine ray;
    private final List<Stored> stored = new ArrayList<>();

    /** A large fill, which overlaps no other; or a chunk in which any cell may differ. */
    private record Stored(Area area, boolean isFill) {}

    private LineOfSight(ClearanceView ground, GridLine ray) {
        this.ground = ground;
        this.ray = ray;
    }

    /** With wrap-around the ray goes the shorter way, and if two are as short, crosses no edge. */
    public static boolean isClear(ClearanceView ground, Cell from, Cell target) {
        Cell to = new Cell(
                nearestImage(ground.rule().rows(), target.row(), from.row()),
                nearestImage(ground.rule().cols(), target.col(), from.col()));
        LineOfSight sight = new LineOfSight(ground, GridLine.ray(from, to));
        Area box = Area.between(from, to);
        ChunkedMaze maze = ground.maze();
        long reads = readsFor(box);
        if (reads < FEWEST_READS
                || ground.rule().wraps()
                || maze.getBackground().isPresent()
                || reads < maze.getStoredBytes() / BYTES_PER_READ) {
            return sight.isOpen(0, sight.ray.lastIndex(), box.left(), box.right());
        }
        maze.describeTo(sight);
        // If the mover fits at both ends, it is inside the maze all the way.
        return ground.isOpen(from.row(), from.col())
                && ground.isOpen(to.row(), to.col())
                && sight.isOpen(0, sight.ray.lastIndex(), box.left(), box.right(), sight.stored);
    }

    @Override
    public void fill(Area area) {
        stored.add(new Stored(area, true));
    }

    @Override
    public void flip(int top, int left, long[] words) {
        stored.add(new Stored(new Area(top, left, top + (CHUNK_SIDE - 1), left + (CHUNK_SIDE - 1)), false));
    }

    /** Tests the ray's cells in some of its rows and columns, given all the stored things that may be near them. */
    private boolean isOpen(int first, int last, int left, int right, List<Stored> candidates) {
        Area box = Area.between(new Cell(ray.row(first), left), new Cell(ray.row(last), right));
        Area covered = ground.moverSize().coveredFrom(box);
        List<Stored> near = candidates.stream()
                .filter(thing -> thing.area().overlap(covered).isPresent())
                .collect(Collectors.toList());
        if (isUniform(covered, near)) {
            return ground.maze().isOpen(box.top(), box.left());
        }
        if (readsFor(box) <= CHUNK_SIDE) {
            return isOpen(first, last, left, right);
        }
        if (first == last) {
            int middle = (left + right) >>> 1;
            return isOpen(first, last, left, middle, near) && isOpen(first, last, middle + 1, right, near);
        }
        int middle = (first + last) >>> 1;
        return isOpen(first, middle, left, ray.lastCol(middle), near)
                && isOpen(middle + 1, last, ray.firstCol(middle + 1), right, near);
    }

    private static boolean isUniform(Area area, List<Stored> overlapping) {
        long filled = 0;
        for (Stored thing : overlapping) {
            if (!thing.isFill()) {
                return false;
            }
            filled += AreaCover.cellsIn(thing.area().overlap(area).orElseThrow());
        }
        return filled == 0 || filled == AreaCover.cellsIn(area);
    }

    /** Reads those cells, 64 at a time. */
    private boolean isOpen(int first, int last, int left, int right) {
        for (int index = first; index <= last; index++) {
            long end = Math.min(ray.lastCol(index), right);
            for (long col = Math.max(ray.firstCol(index), left); col <= end; col += Long.SIZE) {
                if (!ground.areOpen(ray.row(index), (int) col, (int) Math.min(Long.SIZE, end - col + 1))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static int nearestImage(Axis axis, int line, int other) {
        boolean isFar = axis.wraps() && Math.abs(line - other) > axis.size() / 2;
        return isFar ? line - Integer.signum(line - other) * axis.size() : line;
    }

    private static long readsFor(Area box) {
        return (long) (box.bottom() - box.top()) + (box.right() - box.left()) / Long.SIZE;
    }
}
