package karst.path;

import java.util.Arrays;

/**
 * Thins a graph out as a contraction hierarchy does (Geisberger and others, 2008), but only as far as that is cheap.
 *
 * <p>To <em>contract</em> a node is to take it out, and join its neighbours by shortcuts wherever it lay on the only
 * shortest way between them. It keeps the links that it had then, all to nodes that outlasted it. So every shortest
 * route has a twin that climbs to later nodes, crosses the <em>core</em> of those never contracted, and descends.
 *
 * <p>A round contracts no two neighbours, which keeps the climb short, and each round allows more shortcuts than the
 * last. Corridors vanish altogether; of a field of noise, much stays in the core.
 */
final class Contraction {
    private static final int ROUNDS = 40;
    private static final int MOST_PAIRS = 150;
    private static final int BASE = 30;
    private static final int SLOPE = 4;
    private static final int WORK = 60_000_000;

    private static final int UNKNOWN = -1;

    private final Links out;
    private final Links in;

    /** The nodes in the order of their contraction, and then those that are left. */
    private final int[] order;

    private int contracted;

    /** For each node, the last round in which a neighbour went, and how many shortcuts its own going would need. */
    private final int[] disturbed;

    private final int[] needed;

    /** The length of the best way found from one neighbour of the node in question to each other, avoiding it. */
    private final long[] detours;

    private long work;

    /** Each round takes the nodes in the order of this array, which it uses up. */
    Contraction(Links out, Links in, int[] left) {
        int nodes = left.length;
        this.out = out;
        this.in = in;
        this.order = new int[nodes];
        this.disturbed = new int[nodes];
        this.needed = new int[nodes];
        this.detours = new long[nodes];
        Arrays.fill(needed, UNKNOWN);
        for (int round = 1; round <= ROUNDS && work < WORK; round++) {
            int kept = 0;
            for (int index = 0, count = nodes - contracted; index < count; index++) {
                int node = left[index];
                if (isRipe(node, round)) {
                    contract(node, round);
                } else {
                    left[kept++] = node;
                }
            }
        }
        System.arraycopy(left, 0, order, contracted, nodes - contracted);
    }

    int[] order() {
        return order;
    }

    int contracted() {
        return contracted;
    }

    private boolean isRipe(int node, int round) {
        long pairs = (long) in.count(node) * out.count(node);
        if (disturbed[node] == round || pairs > MOST_PAIRS) {
            return false;
        }
        int allowed = (in.count(node) + out.count(node)) * (BASE + SLOPE * round) / 100;
        if (pairs > allowed && needed[node] == UNKNOWN) {
            needed[node] = shortcuts(node, false);
        }
        return (pairs <= allowed || needed[node] <= allowed) && in.longest(node) + out.longest(node) <= Tally.LONGEST;
    }

    private void contract(int node, int round) {
        shortcuts(node, true);
        detach(node, out, in, round);
        detach(node, in, out, round);
        order[contracted++] = node;
    }

    private void detach(int node, Links own, Links theirs, int round) {
        for (int link = 0; link < own.count(node); link++) {
            int other = own.other(node, link);
            theirs.remove(other, node);
            disturbed[other] = round;
            needed[other] = UNKNOWN;
        }
    }

    /** Counts the shortcuts that taking a node out needs, and adds them if asked to. */
    private int shortcuts(int node, boolean adding) {
        int count = 0;
        for (int entry = 0; entry < in.count(node) && out.count(node) > 0; entry++) {
            int from = in.other(node, entry);
            findDetours(from, node);
            for (int exit = 0; exit < out.count(node); exit++) {
                int to = out.other(node, exit);
                long length = in.length(node, entry) + out.length(node, exit);
                if (length < detours[to]) {
                    count++;
                    if (adding) {
                        link(from, to, node, length);
                    }
                }
            }
        }
        return count;
    }

    /** Looks only two links ahead. Missing a longer detour costs a needless shortcut, and no more. */
    private void findDetours(int from, int avoided) {
        for (int exit = 0; exit < out.count(avoided); exit++) {
            detours[out.other(avoided, exit)] = Long.MAX_VALUE;
        }
        detours[from] = 0;
        for (int link = 0; link < out.count(from); link++) {
            int next = out.other(from, link);
            long length = out.length(from, link);
            if (next != avoided) {
                detours[next] = Math.min(detours[next], length);
                for (int onward = 0; onward < out.count(next); onward++) {
                    int end = out.other(next, onward);
                    detours[end] = Math.min(detours[end], length + out.length(next, onward));
                }
                work += 4 + out.count(next);
            }
        }
    }

    private void link(int from, int to, int middle, long length) {
        if (out.remove(from, to)) {
            in.remove(to, from);
        }
        out.add(from, to, middle, length);
        in.add(to, from, middle, length);
    }
}
