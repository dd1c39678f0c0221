package karst.view.layout;

import java.awt.geom.Point2D;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;
import karst.generate.Dice;

/**
 * Places vertices so that any two lie about as far apart as there are edges between them. It nudges one pair at a time,
 * in random order and by ever less: stochastic gradient descent on the layout's stress.
 *
 * <p>With every pair, time and memory are quadratic. So in a rough layout a vertex keeps its distance only from its
 * neighbours and from a few pivots, which stand in for all the others.
 */
public final class StressLayout {
    private static final int ROUNDS = 30;
    private static final double LAST_STEP = 0.05;
    private static final int PIVOTS = 100;

    private final int count;

    /** Every vertex, or some drawn at random. */
    private final int[] pivots;

    /** From each pivot to each vertex. */
    private final int[][] hops;

    private final double[] x;
    private final double[] y;
    private final Dice dice = new Dice(1);

    private StressLayout(List<List<Integer>> neighbors, int pivotCount) {
        count = neighbors.size();
        pivots = IntStream.range(0, pivotCount)
                .map(index -> pivotCount == count ? index : dice.nextInt(count))
                .toArray();
        hops = Arrays.stream(pivots).mapToObj(from -> hopsFrom(from, neighbors)).toArray(int[][]::new);
        x = IntStream.range(0, count).mapToDouble(vertex -> dice.nextDouble()).toArray();
        y = IntStream.range(0, count).mapToDouble(vertex -> dice.nextDouble()).toArray();
    }

    /** Returns a point for each vertex, in which an edge is about 1 long. The same graph gets the same points. */
    public static List<Point2D> of(List<List<Integer>> neighbors) {
        StressLayout layout = new StressLayout(neighbors, neighbors.size());
        layout.relax();
        return layout.lyingFlat();
    }

    /** Returns likewise, but in linear time and memory. The graph should be connected. */
    static List<Point2D> roughly(List<List<Integer>> neighbors) {
        if (neighbors.size() <= PIVOTS) {
            return of(neighbors);
        }
        StressLayout layout = new StressLayout(neighbors, PIVOTS);
        layout.relaxAroundPivots(neighbors);
        return layout.lyingFlat();
    }

    /** Breadth-first search. A vertex that cannot be reached counts as a little beyond the farthest that can. */
    private static int[] hopsFrom(int source, List<List<Integer>> neighbors) {
        int[] hops = new int[neighbors.size()];
        Arrays.fill(hops, -1);
        hops[source] = 0;
        Queue<Integer> queue = new ArrayDeque<>(List.of(source));
        int farthest = 0;
        while (!queue.isEmpty()) {
            int vertex = queue.remove();
            farthest = hops[vertex];
            for (int next : neighbors.get(vertex)) {
                if (hops[next] < 0) {
                    hops[next] = farthest + 1;
                    queue.add(next);
                }
            }
        }
        int apart = Math.max(farthest + 1, (int) Math.sqrt(neighbors.size()));
        return Arrays.stream(hops).map(found -> found < 0 ? apart : found).toArray();
    }

    private void relax() {
        int[] pairs = IntStream.range(0, count * count)
                .filter(pair -> pair / count < pair % count)
                .toArray();
        double firstStep = firstStep();
        for (int round = 0; round < ROUNDS; round++) {
            double step = stepIn(round, firstStep);
            for (int left = pairs.length; left > 0; left--) {
                int drawn = dice.nextInt(left);
                int pair = pairs[drawn];
                pairs[drawn] = pairs[left - 1];
                pairs[left - 1] = pair;
                int a = pair / count;
                int b = pair % count;
                double wanted = Math.max(hops[a][b], hops[b][a]);
                nudge(a, b, wanted, step / (wanted * wanted), true);
            }
        }
    }

    private void relaxAroundPivots(List<List<Integer>> neighbors) {
        double firstStep = firstStep();
        double verticesPerPivot = (double) count / pivots.length;
        for (int round = 0; round < ROUNDS; round++) {
            double step = stepIn(round, firstStep);
            for (int turn = 0; turn < pivots.length; turn++) {
                int pivot = dice.nextInt(pivots.length);
                for (int vertex = 0; vertex < count; vertex++) {
                    double wanted = Math.max(1, hops[pivot][vertex]);
                    double standsFor = Math.min(verticesPerPivot, wanted);
                    nudge(vertex, pivots[pivot], wanted, step * standsFor / (wanted * wanted), false);
                }
            }
            for (int vertex = 0; vertex < count; vertex++) {
                for (int neighbor : neighbors.get(vertex)) {
                    nudge(vertex, neighbor, 1, step, true);
                }
            }
        }
    }

    private double firstStep() {
        double longest = Arrays.stream(hops).flatMapToInt(Arrays::stream).max().orElse(0) + 1;
        return longest * longest;
    }

    private static double stepIn(int round, double firstStep) {
        return firstStep * StrictMath.pow(LAST_STEP / firstStep, round / (ROUNDS - 1.0));
    }

    /** Moves one vertex, or both, towards the wanted distance. A pull of 1 or more takes each half of the way. */
    private void nudge(int a, int b, double wanted, double pull, boolean both) {
        double across = x[a] - x[b];
        double down = y[a] - y[b];
        double actual = Math.max(1e-9, Math.sqrt(across * across + down * down));
        double share = Math.min(1, pull) * (actual - wanted) / actual / 2;
        x[a] -= share * across;
        y[a] -= share * down;
        if (both) {
            x[b] += share * across;
            y[b] += share * down;
        }
    }

    /** Turns the layout so that its long axis runs across the page. */
    private List<Point2D> lyingFlat() {
        double meanX = Arrays.stream(x).average().orElse(0);
        double meanY = Arrays.stream(y).average().orElse(0);
        double spread = 0;
        double slant = 0;
        for (int vertex = 0; vertex < count; vertex++) {
            double across = x[vertex] - meanX;
            double down = y[vertex] - meanY;
            spread += across * across - down * down;
            slant += 2 * across * down;
        }
        double angle = StrictMath.atan2(slant, spread) / 2;
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        return IntStream.range(0, count)
                .<Point2D>mapToObj(at -> new Point2D.Double(x[at] * cos + y[at] * sin, y[at] * cos - x[at] * sin))
                .toList();
    }
}
