package karst.path;

import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;

/**
 * The distance from a few far-flung cells to each node of a {@link Network}'s core. Immutable.
 *
 * <p>Two cells are at least as far apart as their distances from a landmark differ (Goldberg and Harrelson, 2005).
 * Unlike the distance over open ground, that estimate knows about walls. Each region has landmarks of its own.
 */
final class Landmarks {
    static final int COUNT = 16;

    private final int core;
    private final long[] distances;

    Landmarks(Network network, Ground ground, Moves moves, Regions regions) {
        core = network.core();
        int nodes = network.nodeCount() - core;
        distances = new long[nodes * COUNT];
        Sheets sheets = new Sheets(ground, null);
        Flood flood = new Flood(moves, sheets);
        int[] labels = new int[nodes];
        Arrays.setAll(labels, node -> regions.labelOf(network.row(core + node), network.col(core + node)));
        long[] remoteness = new long[nodes];
        // The first flood, from anywhere, only shows what is remote. The next takes its place.
        for (int round = 0; round <= COUNT && nodes > 0; round++) {
            sheets.clear();
            flood.begin(true, 1);
            for (int node : mostRemote(labels, remoteness)) {
                flood.seed(network.row(core + node), network.col(core + node), 0);
            }
            while (flood.bound() < Double.POSITIVE_INFINITY) {
                flood.step();
            }
            for (int node = 0; node < nodes; node++) {
                int row = network.row(core + node);
                int col = network.col(core + node);
                long distance =
                        (long) Double.longBitsToDouble(sheets.at(row, col).distances[Squares.indexOf(row, col)]);
                distances[node * COUNT + Math.max(0, round - 1)] = distance;
                remoteness[node] = round <= 1 ? distance : Math.min(remoteness[node], distance);
            }
        }
    }

    long distance(int node, int landmark) {
        return distances[(node - core) * COUNT + landmark];
    }

    /** Returns the node of each region that is farthest from the landmarks so far. */
    private static Collection<Integer> mostRemote(int[] labels, long[] remoteness) {
        Map<Integer, Integer> byLabel = new TreeMap<>();
        for (int node = 0; node < labels.length; node++) {
            byLabel.merge(labels[node], node, (held, other) -> remoteness[other] > remoteness[held] ? other : held);
        }
        return byLabel.values();
    }
}
