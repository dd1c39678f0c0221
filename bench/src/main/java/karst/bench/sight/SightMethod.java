package karst.bench.sight;

import static karst.bench.sight.SightWorkload.RADIUS;

import java.util.function.Predicate;
import java.util.function.Supplier;
import karst.maze.Cell;
import karst.sight.FieldOfView;
import squidpony.squidgrid.FOV;
import squidpony.squidgrid.LOS;
import squidpony.squidgrid.Radius;

/**
 * The ways of computing a field of view that are timed. Of SquidLib's, sight is mutual in {@code reuseFOVSymmetrical},
 * and in {@code reuseFOVLinear} along orthogonal lines. Its other lines, its ripples and its plain shadowcasting are
 * not; the last is timed all the same, as its fastest of any kind.
 */
public enum SightMethod {
    KARST,
    SQUID_SYMMETRICAL,
    SQUID_LINEAR,
    SQUID_ASYMMETRIC;

    private static final int SIDE = 2 * RADIUS + 1;

    /** Gives SquidLib the same disc as Karst's. */
    private static final double REACH = RADIUS + 0.5;

    /** Prepares the views from each cell of a workload. Each computes when it is asked, over the last one's answer. */
    Views viewsOf(SightWorkload work) {
        if (this == KARST) {
            FieldOfView view = FieldOfView.over(work.maze());
            Predicate<Cell> isVisible = view::isVisible;
            return viewer -> () -> {
                view.compute(viewer, RADIUS);
                return isVisible;
            };
        }
        double[][] light = new double[SIDE][SIDE];
        LOS lines = new LOS(LOS.ORTHO);
        return viewer -> {
            double[][] walls = wallsAround(viewer, work);
            Predicate<Cell> isVisible =
                    cell -> light[cell.col() - viewer.col() + RADIUS][cell.row() - viewer.row() + RADIUS] > 0;
            return () -> {
                switch (this) {
                    case SQUID_SYMMETRICAL ->
                        FOV.reuseFOVSymmetrical(walls, light, RADIUS, RADIUS, REACH, Radius.CIRCLE);
                    case SQUID_LINEAR -> FOV.reuseFOVLinear(walls, light, RADIUS, RADIUS, REACH, Radius.CIRCLE, lines);
                    default -> FOV.reuseFOV(walls, light, RADIUS, RADIUS, REACH, Radius.CIRCLE);
                }
                return isVisible;
            };
        };
    }

    /** One library, set up for one map. */
    interface Views {
        /** Returns the work that is timed, which gives a test for the cells in the square around the viewer. */
        Supplier<Predicate<Cell>> from(Cell viewer);
    }

    /** SquidLib clears an array as large as its map for each view, so it gets only the square around the viewer. */
    private static double[][] wallsAround(Cell viewer, SightWorkload work) {
        double[][] walls = new double[SIDE][SIDE];
        for (int x = 0; x < SIDE; x++) {
            for (int y = 0; y < SIDE; y++) {
                walls[x][y] = work.isOpen(viewer.row() + y - RADIUS, viewer.col() + x - RADIUS) ? 0 : 1;
            }
        }
        return walls;
    }
}
