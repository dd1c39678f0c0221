package karst.path.jps;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.step.SortedCells;

/**
 * The tiles in which the edges of walls cross one pair of ways: those that run north and south, for east and west.
 * Between such tiles a lane has no stop. Everything is counted in tiles. A <em>line</em> of them lies along the two
 * ways, and a <em>place</em> is how far along it. Immutable.
 */
final class WallEdges {
    /** An edge of up to so many lines is listed tile by tile. */
    private static final int LONGEST_LISTED = 8;

    private final SortedCells tiles;

    /** Each has its lines as rows, and its places as columns. */
    private final List<Area> longEdges;

    /** Each place that has an edge in any line, in order. */
    private final int[] places;

    /** Takes rectangles whose rows are lines, and whose columns are a few places. */
    WallEdges(List<Area> edges) {
        List<Cell> listed = new ArrayList<>();
        Set<Integer> used = new TreeSet<>();
        this.longEdges = new ArrayList<>();
        for (Area edge : edges) {
            if (edge.bottom() - edge.top() < LONGEST_LISTED) {
                listed.addAll(edge.cells());
            } else {
                longEdges.add(edge);
            }
            for (int place = edge.left(); place <= edge.right(); place++) {
                used.add(place);
            }
        }
        this.tiles = SortedCells.of(listed);
        this.places = used.stream().mapToInt(Integer::intValue).toArray();
    }

    /** Returns how many places it is to the next edge in a line, in the direction 1 or -1; or else the highest int. */
    int placesToNext(int line, int place, int direction) {
        int index = direction > 0 ? tiles.indexFrom(line, place + 1) : tiles.indexFrom(line, place) - 1;
        boolean isListed = index >= 0 && index < tiles.count() && tiles.row(index) == line;
        int nearest = isListed ? Math.abs(tiles.col(index) - place) : Integer.MAX_VALUE;
        for (int at = 0; at < longEdges.size(); at++) {
            Area edge = longEdges.get(at);
            int near = direction > 0 ? edge.left() - place : place - edge.right();
            if (line >= edge.top() && line <= edge.bottom() && near + edge.right() - edge.left() > 0) {
                nearest = Math.min(nearest, Math.max(near, 1));
            }
        }
        return nearest;
    }

    /** Returns how many places it is to one that has an edge in any line, which may be 0; or else the highest int. */
    int placesToAny(int place, int direction) {
        int index = Arrays.binarySearch(places, place);
        if (index < 0) {
            index = direction > 0 ? ~index : ~index - 1;
        }
        return index >= 0 && index < places.length ? Math.abs(places[index] - place) : Integer.MAX_VALUE;
    }
}
