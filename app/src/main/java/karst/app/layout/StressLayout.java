package karst.app.layout;

import java.awt.geom.Point2D;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;
import karst.generate.Dice;

/**
 * Places vertices so that any two lie about as far apart as there are edges between them. It nudges one pair at a time,
 * in random order and by ever less: stochastic gradient descent on the layout's stress. Time and memory are quadratic.
 */
public final class StressLayout {
    private static final int ROUNDS = 30;
    private static final double LAST_STEP = 0.05;

    private final int count;
    private final int[][] hops;
    private final double[] x;
    private final double[] y;
    private final Dice dice = new Dice(1);

    private StressLayout(List<List<Integer>> neighbors) {
        count = neighbors.size();
        hops = IntStream.range(0, count)
                .mapToObj(from -> hopsFrom(from, neighbors))
                .toArray(int[][]::new);
        x = IntStream.range(0, count).mapToDouble(vertex -> dice.nextDouble()).toArray();
        y = IntStream.range(0, count).mapToDouble(vertex -> dice.nextDouble()).toArray();
    }

    /** Returns a point for each vertex, in which an edge is about 1 long. The same graph gets the same points. */
    public static List<Point2D> of(List<List<Integer>> neighbors) {
        StressLayout layout = new StressLayout(neighbors);
        layout.relax();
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
        double longest = Arrays.stream(hops).flatMapToInt(Arrays::stream).max().orElse(0) + 1;
        double firstStep = longest * longest;
        for (int round = 0; round < ROUNDS; round++) {
            double step = firstStep * StrictMath.pow(LAST_STEP / firstStep, round / (ROUNDS - 1.0));
            for (int left = pairs.length; left > 0; left--) {
                int drawn = dice.nextInt(left);
                int pair = pairs[drawn];
                pairs[drawn] = pairs[left - 1];
                pairs[left - 1] = pair;
                nudge(pair / count, pair % count, step);
            }
        }
    }

    private void nudge(int a, int b, double step) {
        double wanted = Math.max(hops[a][b], hops[b][a]);
        double across = x[a] - x[b];
        double down = y[a] - y[b];
        double actual = Math.max(1e-9, Math.sqrt(across * across + down * down));
        double share = Math.min(1, step / (wanted * wanted)) * (actual - wanted) / actual / 2;
        x[a] -= share * across;
        y[a] -= share * down;
        x[b] += share * across;
        y[b] += share * down;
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
