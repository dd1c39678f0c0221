package karst.path;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The distance from a few far-flung cells to each node of a {@link Network}'s core. Immutable.
 *
 * <p>Two cells are at least as far apart as their distances from a landmark differ (Goldberg and Harrelson, 2005).
 * Unlike the distance over open ground, that estimate knows about walls. It is best when the landmark lies behind one
 * of the two, so each region's landmarks are spread around its rim.
 */
final class Landmarks {
    static final int COUNT = 16;

    private final Network network;
    private final int core;

    /** For each landmark and node, a {@link Tally}. Cutting the longest short leaves the estimate a fair one. */
    private final int[][] tallies;

    Landmarks(Network network, Ground ground, Moves moves, Regions regions) {
        this.network = network;
        this.core = network.core();
        this.tallies = new int[COUNT][network.nodeCount() - core];
        List<int[]> rims = IntStream.range(core, network.nodeCount())
                .boxed()
                .collect(Collectors.groupingBy(node -> regions.labelOf(network.row(node), network.col(node))))
                .values()
                .stream()
                .map(region -> rimOf(region.stream().mapToInt(node -> node).toArray()))
                .toList();
        Sheets sheets = new Sheets(ground, null);
        Flood flood = new Flood(moves, sheets);
        for (int landmark = 0; landmark < COUNT; landmark++) {
            sheets.clear();
            flood.begin(true, 1);
            for (int[] rim : rims) {
                flood.seed(network.row(rim[landmark]), network.col(rim[landmark]), 0);
            }
            while (flood.isRunning()) {
                flood.advance(Integer.MAX_VALUE);
            }
            read(landmark, sheets);
        }
    }

    long distance(int node, int landmark) {
        return Tally.length(tallies[landmark][node - core]);
    }

    private void read(int landmark, Sheets sheets) {
        for (int node = core; node < network.nodeCount(); node++) {
            int row = network.row(node);
            int col = network.col(node);
            long mark = sheets.at(row, col).marks[Squares.indexOf(row, col)];
            tallies[landmark][node - core] = Tally.of(Math.min((long) Mark.distance(mark), Tally.LONGEST));
        }
    }

    /** Returns the nodes nearest to evenly spaced points on the rectangle around a region's nodes. */
    private int[] rimOf(int[] nodes) {
        IntSummaryStatistics rows = Arrays.stream(nodes).map(network::row).summaryStatistics();
        IntSummaryStatistics cols = Arrays.stream(nodes).map(network::col).summaryStatistics();
        int[] rim = new int[COUNT];
        Arrays.setAll(rim, point -> nearest(nodes, along(rows, point), along(cols, (point + COUNT / 4) % COUNT)));
        return rim;
    }

    /** On the way round a rectangle, a coordinate stays low, rises, stays high and falls, each for a quarter. */
    private static int along(IntSummaryStatistics range, int point) {
        int quarter = COUNT / 4;
        int height = Math.max(0, Math.min(quarter, Math.min(point - quarter, COUNT - point)));
        return (int) (range.getMin() + (long) (range.getMax() - range.getMin()) * height / quarter);
    }

    private int nearest(int[] nodes, int row, int col) {
        int nearest = nodes[0];
        long least = Long.MAX_VALUE;
        for (int node : nodes) {
            long length = Moves.EIGHT.openLength(network.row(node) - row, network.col(node) - col);
            if (length < least) {
                least = length;
                nearest = node;
            }
        }
        return nearest;
    }
}
