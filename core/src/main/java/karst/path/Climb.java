package karst.path;

import java.util.Arrays;

/**
 * One end's half of a search in a {@link Network}: from the nodes next to the start, or to the goals, through all the
 * later nodes that they lead to, as far as the core. Links lead only to later nodes, so taking the nodes in the order
 * of their numbers needs no heap.
 */
final class Climb {
    static final long UNREACHED = Long.MAX_VALUE / 4;

    private final Network network;
    private final int side;

    /** For each node, its distance from this end, and the node before it; or, below zero, what was given instead. */
    final long[] distances;

    final int[] parents;

    // A bit for each node that waits its turn, and one for each word of those that is not zero.
    private final long[] waiting;
    private final long[] waitingWords;

    private int[] reached = new int[Long.SIZE];
    private int count;
    private int below;

    Climb(Network network, int side) {
        this.network = network;
        this.side = side;
        distances = new long[network.nodeCount()];
        parents = new int[network.nodeCount()];
        waiting = new long[network.nodeCount() / Long.SIZE + 1];
        waitingWords = new long[waiting.length / Long.SIZE + 1];
        Arrays.fill(distances, UNREACHED);
    }

    void clear() {
        for (int index = 0; index < count; index++) {
            distances[reached[index]] = UNREACHED;
        }
        count = 0;
        below = 0;
    }

    void offer(int node, long distance, int parent) {
        long known = distances[node];
        parents[node] ^= (parents[node] ^ parent) & (int) ((distance - known) >> (Long.SIZE - 1));
        distances[node] = Math.min(known, distance);
        waiting[node >> Tile.SHIFT] |= 1L << node;
        waitingWords[node >> (2 * Tile.SHIFT)] |= 1L << (node >> Tile.SHIFT);
    }

    void climb() {
        for (int upper = 0; upper < waitingWords.length; upper++) {
            while (waitingWords[upper] != 0) {
                int word = upper * Long.SIZE + Long.numberOfTrailingZeros(waitingWords[upper]);
                int node = word * Long.SIZE + Long.numberOfTrailingZeros(waiting[word]);
                long rest = waiting[word] & (waiting[word] - 1);
                waiting[word] = rest;
                waitingWords[upper] ^= (((rest - 1) & ~rest) >>> (Long.SIZE - 1)) << word;
                note(node);
                if (node < network.core()) {
                    below = count;
                    long distance = distances[node];
                    int end = network.endOfLinks(node, side);
                    for (int link = network.firstLink(node, side); link < end; link++) {
                        offer(network.other(link), distance + network.length(link), node);
                    }
                }
            }
        }
    }

    /** Lists a node that has been given its first distance. */
    void note(int node) {
        if (count == reached.length) {
            reached = Arrays.copyOf(reached, 2 * count);
        }
        reached[count++] = node;
    }

    /** Returns how many nodes have been reached. */
    int count() {
        return count;
    }

    /** Returns how many of them are below the core. They come first. */
    int belowCore() {
        return below;
    }

    int node(int index) {
        return reached[index];
    }
}
