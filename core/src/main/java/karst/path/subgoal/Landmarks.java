package karst.path.subgoal;

import java.util.Arrays;
import java.util.BitSet;
import karst.heap.WaveQueue;
import karst.path.grid.Schedule;
import karst.path.step.Neighborhood;

/**
 * Landmarks for the ALT heuristic: the distance from a few far-flung subgoals to all the others. Immutable once its
 * schedule has run.
 *
 * <p>Two cells are at least as far apart as their distances from a landmark differ (Goldberg and Harrelson, 2005).
 * Unlike the distance over open ground, that heuristic knows about walls. It is best when the landmark lies behind one
 * of the two, so each region's landmarks are spread around its rim.
 */
final class Landmarks {
    private static final int WORK_PER_CORNER = 80;

    private final SubgoalGraph graph;

    /**
     * For each landmark and corner, a {@link PackedOctileDistance}. Cutting the longest short leaves the heuristic a
     * fair one.
     */
    private final int[][] packed;

    /** The count is a multiple of 4. */
    Landmarks(SubgoalGraph graph, int count, Schedule schedule) {
        this.graph = graph;
        this.packed = new int[count][];
        LandmarkSites sites = new LandmarkSites(graph, count, schedule);
        WaveQueue queue = new WaveQueue();
        long[] distances = new long[graph.size()];
        schedule.forEach(count, landmark -> {
            packed[landmark] = new int[graph.size()];
            Arrays.fill(distances, SubgoalQuery.NONE);
            queue.clear(Neighborhood.STRAIGHT);
            sites.forEachSiteOf(landmark, corner -> {
                distances[corner] = 0;
                queue.add(corner, 0);
            });
            BitSet settled = new BitSet(graph.size());
            schedule.spend(graph.size());
            schedule.repeat(() -> {
                boolean goesOn = queue.seek();
                schedule.spend((long) queue.size() * WORK_PER_CORNER);
                settleWave(queue, distances, settled, packed[landmark]);
                return goesOn;
            });
        });
    }

    int count() {
        return packed.length;
    }

    /** Returns a {@link PackedOctileDistance} for each corner. */
    int[] distancesFrom(int landmark) {
        return packed[landmark];
    }

    /** No link is shorter than a bucket is wide, so the corners of a wave cannot improve each other. */
    private void settleWave(WaveQueue queue, long[] distances, BitSet settled, int[] result) {
        int size = queue.size();
        int[] wave = queue.takeWave();
        for (int at = 0; at < size; at++) {
            int corner = wave[at];
            if (!settled.get(corner)) {
                settled.set(corner);
                long here = distances[corner];
                result[corner] = PackedOctileDistance.of(Math.min(here, PackedOctileDistance.LONGEST));
                for (int index = graph.first(corner), end = graph.end(corner); index < end; index++) {
                    int next = PackedEdges.corner(graph.link(index));
                    long distance = here + PackedEdges.length(graph.link(index));
                    if (distance < distances[next]) {
                        distances[next] = distance;
                        queue.add(next, (double) distance);
                    }
                }
            }
        }
    }
}
