package karst.path;

import java.util.Arrays;

/** For each node of a changing graph, its links at one end: a list in no order, with at most one to any other node. */
final class Links {
    /** The middle of a link that is a single jump. */
    static final int DIRECT = -1;

    private static final long[] NO_LINKS = {};

    /** Two longs for each link: the other node and the middle; then the length. */
    private final long[][] lists;

    private final int[] counts;

    Links(int nodes) {
        lists = new long[nodes][];
        counts = new int[nodes];
        Arrays.fill(lists, NO_LINKS);
    }

    int count(int node) {
        return counts[node];
    }

    int other(int node, int link) {
        return (int) lists[node][2 * link];
    }

    /** Returns the node that a shortcut leaves out. */
    int middle(int node, int link) {
        return (int) (lists[node][2 * link] >> Integer.SIZE);
    }

    long length(int node, int link) {
        return lists[node][2 * link + 1];
    }

    long longest(int node) {
        long longest = 0;
        for (int link = 0; link < counts[node]; link++) {
            longest = Math.max(longest, length(node, link));
        }
        return longest;
    }

    /** Adds a link to a node that has none with the other yet. */
    void add(int node, int other, int middle, long length) {
        int at = 2 * counts[node]++;
        if (at == lists[node].length) {
            lists[node] = Arrays.copyOf(lists[node], Math.max(8, 2 * at));
        }
        lists[node][at] = (long) middle << Integer.SIZE | other;
        lists[node][at + 1] = length;
    }

    /** Removes the link with another node, and tells whether there was one. */
    boolean remove(int owner, int unlinked) {
        long[] list = lists[owner];
        int lastAt = 2 * (counts[owner] - 1);
        for (int at = 0; at <= lastAt; at += 2) {
            if ((int) list[at] == unlinked) {
                list[at] = list[lastAt];
                list[at + 1] = list[lastAt + 1];
                counts[owner]--;
                return true;
            }
        }
        return false;
    }
}
