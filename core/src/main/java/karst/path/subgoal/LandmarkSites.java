package karst.path.subgoal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import karst.path.grid.Schedule;

/**
 * Chooses where the {@link Landmarks} of each connected region of a graph stand: at the corners nearest to evenly
 * spaced points on the rectangle around it.
 */
final class LandmarkSites {
    private static final int WORK_PER_CORNER = 40;

    private final SubgoalGraph graph;
    private final int count;
    private final Schedule schedule;

    /** For each region, the corner of each landmark. */
    private final List<int[]> sites = new ArrayList<>();

    // A breadth-first search lists the corners of one region after another.
    private final BitSet seen = new BitSet();
    private final int[] queue;
    private int head;
    private int tail;

    // The rectangle around the latest region.
    private int top;
    private int left;
    private int bottom;
    private int right;

    /** Schedules the choice of so many, which is a multiple of 4. */
    LandmarkSites(SubgoalGraph graph, int count, Schedule schedule) {
        this.graph = graph;
        this.count = count;
        this.schedule = schedule;
        this.queue = new int[graph.size()];
        schedule.forEach(graph.size(), corner -> {
            if (!seen.get(corner)) {
                beginRegion(corner);
            }
        });
    }

    /** Gives a landmark's corner in each region. */
    void forEachSiteOf(int landmark, IntConsumer visitor) {
        sites.forEach(region -> visitor.accept(region[landmark]));
    }

    private void beginRegion(int corner) {
        int first = tail;
        int[] chosen = new int[count];
        sites.add(chosen);
        top = Integer.MAX_VALUE;
        left = Integer.MAX_VALUE;
        bottom = 0;
        right = 0;
        seen.set(corner);
        queue[tail++] = corner;
        schedule.repeat(this::spread);
        schedule.forEach(
                count,
                landmark -> chosen[landmark] = nearest(
                        first, along(top, bottom, landmark), along(left, right, (landmark + count / 4) % count)));
    }

    private boolean spread() {
        int corner = queue[head++];
        top = Math.min(top, graph.row(corner));
        left = Math.min(left, graph.col(corner));
        bottom = Math.max(bottom, graph.row(corner));
        right = Math.max(right, graph.col(corner));
        for (int index = graph.first(corner); index < graph.end(corner); index++) {
            int next = PackedEdges.corner(graph.link(index));
            if (!seen.get(next)) {
                seen.set(next);
                queue[tail++] = next;
            }
        }
        schedule.spend(WORK_PER_CORNER);
        return head < tail;
    }

    /** On the way round a rectangle, a coordinate stays low, rises, stays high and falls, each for a quarter. */
    private int along(int low, int high, int point) {
        int quarter = count / 4;
        int height = Math.max(0, Math.min(quarter, Math.min(point - quarter, count - point)));
        return low + (high - low) * height / quarter;
    }

    private int nearest(int first, int row, int col) {
        int nearest = queue[first];
        int least = Integer.MAX_VALUE;
        for (int index = first; index < tail; index++) {
            int distance = Math.abs(graph.row(queue[index]) - row) + Math.abs(graph.col(queue[index]) - col);
            if (distance < least) {
                least = distance;
                nearest = queue[index];
            }
        }
        schedule.spend(4L * (tail - first));
        return nearest;
    }
}
