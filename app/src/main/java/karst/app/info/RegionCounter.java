package karst.app.info;

import java.util.Arrays;

/**
 * Counts the regions of a maze that is given row by row, remembering only the last row. Each run of open cells begins
 * as a region, and each first meeting of two regions leaves one fewer.
 */
final class RegionCounter {
    private Runs above = new Runs();
    private Runs here = new Runs();

    /** A union-find forest over the runs above, followed by those here. A parent never comes before its child. */
    private int[] parent = new int[0];

    private long count;

    long count() {
        return count;
    }

    /** Adds the next row: a set bit for each open cell, and a clear one at the end. */
    void addRow(long[] words) {
        here.readFrom(words);
        int offset = above.size();
        if (parent.length < offset + here.size()) {
            parent = Arrays.copyOf(parent, 2 * (offset + here.size()));
        }
        for (int run = offset; run < offset + here.size(); run++) {
            parent[run] = run;
        }
        count += here.size();
        int upper = 0;
        int lower = 0;
        while (upper < above.size() && lower < here.size()) {
            if (above.start(upper) < here.end(lower) && here.start(lower) < above.end(upper)) {
                join(upper, offset + lower);
            }
            if (above.end(upper) < here.end(lower)) {
                upper++;
            } else {
                lower++;
            }
        }
        forgetRowAbove(offset);
    }

    private void join(int one, int other) {
        int first = rootOf(one);
        int second = rootOf(other);
        if (first != second) {
            parent[Math.min(first, second)] = Math.max(first, second);
            count--;
        }
    }

    private int rootOf(int run) {
        int root = run;
        while (parent[root] != root) {
            parent[root] = parent[parent[root]];
            root = parent[root];
        }
        return root;
    }

    /** No run here has a parent above, so the forest can simply slide over those. */
    private void forgetRowAbove(int offset) {
        for (int run = 0; run < here.size(); run++) {
            parent[run] = parent[offset + run] - offset;
        }
        Runs spare = above;
        above = here;
        here = spare;
    }

    /** The runs of open cells in a row, from west to east. */
    private static final class Runs {
        /** For each run, its first column and then the one after its last. */
        private int[] edges = new int[Long.SIZE];

        private int edgeCount;

        void readFrom(long[] words) {
            edgeCount = 0;
            long carry = 0;
            for (int index = 0; index < words.length; index++) {
                if (edgeCount + Long.SIZE > edges.length) {
                    edges = Arrays.copyOf(edges, 2 * edges.length);
                }
                for (long changes = words[index] ^ (words[index] << 1 | carry); changes != 0; changes &= changes - 1) {
                    edges[edgeCount++] = index * Long.SIZE + Long.numberOfTrailingZeros(changes);
                }
                carry = words[index] >>> (Long.SIZE - 1);
            }
        }

        int size() {
            return edgeCount / 2;
        }

        int start(int run) {
            return edges[2 * run];
        }

        int end(int run) {
            return edges[2 * run + 1];
        }
    }
}
