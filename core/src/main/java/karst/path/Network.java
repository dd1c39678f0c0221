package karst.path;

/**
 * The jumps between all the {@link Turns} of a maze, after {@link Contraction}, packed for searching. Immutable.
 *
 * <p>Nodes are numbered in the order of their contraction, so the core comes last. A contracted node has links out to
 * later nodes, and links in from later nodes. A node of the core has only links out, to the rest of the core.
 */
final class Network {
    static final int OUT = 0;
    static final int IN = 1;

    private final int core;
    private final int[] nodeOfTurn;

    /** For each node, its row and column. */
    private final int[] cells;

    /** For each node, where its links out begin and where its links in do. The next node's begin where they end. */
    private final int[] firstLinks;

    private final int[] others;
    private final int[] middles;
    private final long[] lengths;

    Network(Turns turns, Links out, Links in) {
        Contraction contraction = new Contraction(out, in, turns.count());
        int[] order = contraction.order();
        core = contraction.contracted();
        nodeOfTurn = new int[order.length];
        firstLinks = new int[2 * order.length + 1];
        for (int node = 0; node < order.length; node++) {
            nodeOfTurn[order[node]] = node;
            firstLinks[2 * node + 1] = firstLinks[2 * node] + out.count(order[node]);
            firstLinks[2 * node + 2] = firstLinks[2 * node + 1] + (node < core ? in.count(order[node]) : 0);
        }
        cells = new int[2 * order.length];
        turns.forEach((turn, row, col, quadrant) -> {
            cells[2 * nodeOfTurn[turn]] = row;
            cells[2 * nodeOfTurn[turn] + 1] = col;
        });
        others = new int[firstLinks[2 * order.length]];
        middles = new int[others.length];
        lengths = new long[others.length];
        for (int node = 0; node < order.length; node++) {
            pack(out, order[node], firstLink(node, OUT), endOfLinks(node, OUT));
            pack(in, order[node], firstLink(node, IN), endOfLinks(node, IN));
        }
    }

    private void pack(Links links, int turn, int first, int end) {
        for (int link = first; link < end; link++) {
            int middle = links.middle(turn, link - first);
            others[link] = nodeOfTurn[links.other(turn, link - first)];
            middles[link] = middle == Links.DIRECT ? Links.DIRECT : nodeOfTurn[middle];
            lengths[link] = links.length(turn, link - first);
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
        return cells[2 * node];
    }

    int col(int node) {
        return cells[2 * node + 1];
    }

    int firstLink(int node, int side) {
        return firstLinks[2 * node + side];
    }

    int endOfLinks(int node, int side) {
        return firstLinks[2 * node + side + 1];
    }

    int other(int link) {
        return others[link];
    }

    long length(int link) {
        return lengths[link];
    }

    /** Adds the jumps that the link between two nodes stands for, from its end back to its beginning. */
    void unpackBack(int from, int to, Legs.Builder legs, Moves moves) {
        boolean isOut = to > from || to >= core;
        int link = isOut ? firstLink(from, OUT) : firstLink(to, IN);
        while (others[link] != (isOut ? to : from)) {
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
