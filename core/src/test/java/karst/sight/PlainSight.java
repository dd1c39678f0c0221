package karst.sight;

import karst.maze.Cell;
import karst.maze.FloorPlan;
import karst.path.Moves;

/**
 * Sight by its definition, one ray at a time and in whole numbers. A ray stops in a row of its sector if the cell
 * nearest to it there is a wall. A floor is seen if a ray a hair to one side of its centre arrives, and a wall if any
 * ray does.
 *
 * @param plan answers for every cell of the plane
 * @param moves of which only the name is read
 */
record PlainSight(FloorPlan plan, Moves moves) {
    /** So fine that no two edges of cells, as seen from the viewer, fit into a step of 1 / (FINE * depth). */
    private static final int FINE = 10_000;

    /** In order around the viewer, as axial (r, q). Each two that follow one another bound a sector. */
    private static final int[][] SQUARE_CORNERS = {{-1, -1}, {-1, 1}, {1, 1}, {1, -1}};

    private static final int[][] HEX_CORNERS = {{0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}, {1, 0}};

    boolean sees(Cell viewer, Cell target, int radius) {
        int[] from = axial(viewer);
        int r = axial(target)[0] - from[0];
        int q = axial(target)[1] - from[1];
        boolean square = !is("HEX");
        int depth = square ? Math.max(Math.abs(r), Math.abs(q)) : (Math.abs(r) + Math.abs(q) + Math.abs(r + q)) / 2;
        if ((square ? Math.hypot(r, q) : depth) > radius + 0.5) {
            return false;
        }
        int[][] corners = square ? SQUARE_CORNERS : HEX_CORNERS;
        boolean floor = plan.isOpen(target.row(), target.col());
        boolean seen = depth == 0;
        for (int index = 0; index < corners.length && !seen; index++) {
            Wedge wedge = new Wedge(from, corners[index], corners[(index + 1) % corners.length], square ? 2 : 1);
            for (int place = 0; place <= depth * wedge.steps(); place++) {
                if (cellOf(wedge.at(depth, place)).equals(target)) {
                    seen |= floor ? reachesPoint(wedge, place, depth, depth) : reachesWall(wedge, place, depth);
                }
            }
        }
        return seen;
    }

    /** A sector, whose row at depth d has the places from 0 to d * steps. A slope is a place over a depth. */
    private record Wedge(int[] origin, int[] first, int[] last, int steps) {
        int[] at(int depth, int place) {
            return new int[] {
                origin[0] + depth * first[0] + place * (last[0] - first[0]) / steps,
                origin[1] + depth * first[1] + place * (last[1] - first[1]) / steps
            };
        }
    }

    /** What a ray meets changes only where it grazes a cell's edge, so rays beside those are all that need trying. */
    private boolean reachesWall(Wedge wedge, int place, int depth) {
        for (int row = 1; row <= depth; row++) {
            for (int edge = 1; edge < 2 * row * wedge.steps(); edge += 2) {
                for (int hair = -1; hair <= 1; hair += 2) {
                    long rise = (long) edge * FINE + hair;
                    long run = 2L * row * FINE;
                    if (nearestPlace(rise, run, depth) == place && isClear(wedge, rise, run, depth)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private boolean reachesPoint(Wedge wedge, long rise, long run, int depth) {
        return isClear(wedge, rise * FINE - 1, run * FINE, depth) || isClear(wedge, rise * FINE + 1, run * FINE, depth);
    }

    private boolean isClear(Wedge wedge, long rise, long run, int depth) {
        for (int row = 1; row < depth; row++) {
            Cell cell = cellOf(wedge.at(row, nearestPlace(rise, run, row)));
            if (!plan.isOpen(cell.row(), cell.col())) {
                return false;
            }
        }
        return true;
    }

    private static int nearestPlace(long rise, long run, int row) {
        return (int) ((2 * rise * row + run) / (2 * run));
    }

    /** Returns axial coordinates, but for diamonds those of the square grid that they form. */
    private int[] axial(Cell cell) {
        int r = cell.row() - skew("COLS", cell.col());
        int q = cell.col() - skew("ROWS", cell.row());
        if (is("STAGGERED")) {
            return is("ROWS") ? new int[] {r + q, q} : new int[] {r, r + q};
        }
        return new int[] {r, q};
    }

    private Cell cellOf(int[] axial) {
        int r = is("STAGGERED") && is("ROWS") ? axial[0] - axial[1] : axial[0];
        int q = is("STAGGERED") && is("COLS") ? axial[1] - axial[0] : axial[1];
        return new Cell(r + skew("COLS", q), q + skew("ROWS", r));
    }

    private int skew(String lines, int index) {
        return is(lines) ? Math.floorDiv(index + (is("EVEN") ? 1 : 0), 2) : 0;
    }

    private boolean is(String word) {
        return moves.name().contains(word);
    }
}
