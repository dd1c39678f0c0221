package karst.path.subgoal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import karst.heap.WaveQueue;
import karst.path.grid.ConnectedRegions;
import karst.path.step.Neighborhood;

/**
 * Landmarks for the ALT heuristic: the distance from a few far-flung subgoals to all the others. Immutable.
 *
 * <p>Two cells are at least as far apart as their distances from a landmark differ (Goldberg and Harrelson, 2005).
 * Unlike the distance over open ground, that heuristic knows about walls. It is best when the landmark lies behind one
 * of the two, so each region's landmarks are spread around its rim.
 */
final class Landmarks {
    private final SubgoalGraph graph;
    private final Subgoals corners;

    /**
     * For each landmark and corner, a {@link PackedOctileDistance}. Cutting the longest short leaves the heuristic a
     * fair one.
     */
    private final int[][] packed;

    /** The count is a multiple of 4. */
    Landmarks(SubgoalGraph graph, ConnectedRegions regions, int count) {
        this.graph = graph;
        this.corners = graph.corners();
        this.packed = new int[count][graph.size()];
        Map<Integer, IntStream.Builder> byRegion = new TreeMap<>();
        for (int corner = 0; corner < graph.size(); corner++) {
            byRegion.computeIfAbsent(
                            regions.labelOf(corners.row(corner), corners.col(corner)), label -> IntStream.builder())
                    .add(corner);
        }
        List<int[]> rims = byRegion.values().stream()
                .map(region -> rimOf(region.build().toArray()))
                .collect(Collectors.toList());
        WaveQueue queue = new WaveQueue();
        long[] distances = new long[graph.size()];
        for (int landmark = 0; landmark < count; landmark++) {
            Arrays.fill(distances, SubgoalQuery.NONE);
            queue.clear(Neighborhood.STRAIGHT);
            for (int[] rim : rims) {
                distances[rim[landmark]] = 0;
                queue.add(rim[landmark], 0);
            }
            BitSet settled = new BitSet(graph.size());
            while (queue.seek()) {
                settleWave(queue, distances, settled, packed[landmark]);
            }
        }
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

    /** Returns the corners nearest to evenly spaced points on the rectangle around a region's corners. */
    private int[] rimOf(int[] region) {
        IntSummaryStatistics rows = Arrays.stream(region).map(corners::row).summaryStatistics();
        IntSummaryStatistics cols = Arrays.stream(region).map(corners::col).summaryStatistics();
        int[] rim = new int[count()];
        Arrays.setAll(rim, point -> nearest(region, along(rows, point), along(cols, (point + count() / 4) % count())));
        return rim;
    }

    /** On the way round a rectangle, a coordinate stays low, rises, stays high and falls, each for a quarter. */
    private int along(IntSummaryStatistics range, int point) {
        int quarter = count() / 4;
        int height = Math.max(0, Math.min(quarter, Math.min(point - quarter, count() - point)));
        return range.getMin() + (range.getMax() - range.getMin()) * height / quarter;
    }

    private int nearest(int[] region, int row, int col) {
        int nearest = region[0];
        int least = Integer.MAX_VALUE;
        for (int corner : region) {
            int distance = Math.abs(corners.row(corner) - row) + Math.abs(corners.col(corner) - col);
            if (distance < least) {
                least = distance;
                nearest = corner;
            }
        }
        return nearest;
    }
}
