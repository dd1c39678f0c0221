package karst.path;

import java.util.Arrays;

/**
 * The jumps between all the {@link Turns} of a maze, after {@link Contraction}, packed for searching. Immutable.
 *
 * <p>Nodes are numbered in the order of their contraction, so the core comes last. A contracted node has links out to
 * later nodes, and links in from later nodes. A node of the core has only links out, to the rest of the core.
 */
final class Network {
    /** In a maze no longer than this, every jump has a {@link Tally}. */
    static final int LONGEST_SIDE = 1 << 15;

    static final int OUT = 0;
    static final int IN = 1;

    private final int core;
    private final int[] nodeOfTurn;

    /** For each node, its row and then its column, in 16 bits each. */
    private final int[] cells;

    /** For each node, where its links out begin and where its links in do. The next node's begin where they end. */
    private final int[] firstLinks;

    /** For each link, the {@link Tally} of its length and then the other node. */
    private final long[] links;

    private final int[] middles;

    Network(Turns turns, Links out, Links in) {
        int[] cellOfTurn = new int[turns.count()];
        turns.forEach((turn, row, col, quadrant) -> cellOfTurn[turn] = row << Character.SIZE | col);
        Contraction contraction = new Contraction(out, in, byNeighbourhood(cellOfTurn));
        int[] order = contraction.order();
        core = contraction.contracted();
        nodeOfTurn = new int[order.length];
        cells = new int[order.length];
        firstLinks = new int[2 * order.length + 1];
        for (int node = 0; node < order.length; node++) {
            nodeOfTurn[order[node]] = node;
            cells[node] = cellOfTurn[order[node]];
            firstLinks[2 * node + 1] = firstLinks[2 * node] + out.count(order[node]);
            firstLinks[2 * node + 2] = firstLinks[2 * node + 1] + (node < core ? in.count(order[node]) : 0);
        }
        links = new long[firstLinks[2 * order.length]];
        middles = new int[links.length];
        for (int node = 0; node < order.length; node++) {
            pack(out, order[node], firstLink(node, OUT), endOfLinks(node, OUT));
            pack(in, order[node], firstLink(node, IN), endOfLinks(node, IN));
        }
    }

    /** Orders the turns along a Z-shaped curve, so that those near each other on the map are near in memory too. */
    private static int[] byNeighbourhood(int[] cellOfTurn) {
        long[] keyed = new long[cellOfTurn.length];
        for (int turn = 0; turn < keyed.length; turn++) {
            long key = spread(cellOfTurn[turn] >>> Character.SIZE) << 1 | spread((char) cellOfTurn[turn]);
            keyed[turn] = key << Integer.SIZE | turn;
        }
        Arrays.sort(keyed);
        return Arrays.stream(keyed).mapToInt(key -> (int) key).toArray();
    }

    /** Puts a zero between each two of 16 bits. */
    private static long spread(int bits) {
        int spread = (bits | bits << 8) & 0x00FF00FF;
        spread = (spread | spread << 4) & 0x0F0F0F0F;
        spread = (spread | spread << 2) & 0x33333333;
        return (spread | spread << 1) & 0x55555555;
    }

    private void pack(Links from, int turn, int first, int end) {
        for (int link = first; link < end; link++) {
            int middle = from.middle(turn, link - first);
            long tally = Tally.of(from.length(turn, link - first));
            links[link] = tally << Integer.SIZE | nodeOfTurn[from.other(turn, link - first)];
            middles[link] = middle == Links.DIRECT ? Links.DIRECT : nodeOfTurn[middle];
        }
    }

    int nodeCount() {
        return nodeOfTurn.length;
    }

    /** Returns the first node of the core. */
    int core() {
        return core;
    }

    int nodeOf(int turn) {
        return nodeOfTurn[turn];
    }

    int row(int node) {
        return cells[node] >>> Character.SIZE;
    }

    int col(int node) {
        return (char) cells[node];
    }

    int firstLink(int node, int side) {
        return firstLinks[2 * node + side];
    }

    int endOfLinks(int node, int side) {
        return firstLinks[2 * node + side + 1];
    }

    int other(int link) {
        return (int) links[link];
    }

    long length(int link) {
        return Tally.length((int) (links[link] >> Integer.SIZE));
    }

    /** Adds the jumps that the link between two nodes stands for, from its end back to its beginning. */
    void unpackBack(int from, int to, Legs.Builder legs, Moves moves) {
        boolean isOut = to > from || to >= core;
        int link = isOut ? firstLink(from, OUT) : firstLink(to, IN);
        while (other(link) != (isOut ? to : from)) {
            link++;
        }
        int middle = middles[link];
        if (middle == Links.DIRECT) {
            legs.jumpBack(row(from), col(from), moves);
        } else {
            unpackBack(middle, to, legs, moves);
            unpackBack(from, middle, legs, moves);
        }
    }
}
