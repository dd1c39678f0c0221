package karst.wumpus.cave;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Breadth-first search over ints, which may be rooms or anything else. Its arrays are reused, so a search costs only
 * what it reaches. Not thread-safe.
 */
public final class ReusableBfs {
    /** One more than the steps from the start; 0 where the latest search has not been. */
    private final int[] rank;

    private final int[] parent;
    private int[] reached = new int[16];
    private int count;

    /** Makes a search for the numbers below a bound. */
    public ReusableBfs(int bound) {
        rank = new int[bound];
        parent = new int[bound];
    }

    /** Returns the nearest goal, or {@link Cave#NOWHERE}. The start is asked about first. */
    public int nearest(int start, IntFunction<List<Integer>> onward, IntPredicate isGoal) {
        while (count > 0) {
            rank[reached[--count]] = 0;
        }
        reach(start, start);
        for (int next = 0; next < count; next++) {
            int node = reached[next];
            if (isGoal.test(node)) {
                return node;
            }
            for (int neighbor : onward.apply(node)) {
                if (rank[neighbor] == 0) {
                    reach(neighbor, node);
                }
            }
        }
        return Cave.NOWHERE;
    }

    /** Returns all that can be reached, nearest first. The stream holds until the next search. */
    public IntStream flood(int start, IntFunction<List<Integer>> onward) {
        nearest(start, onward, node -> false);
        return Arrays.stream(reached, 0, count);
    }

    /** Returns the steps to something that the latest search reached. */
    public int stepsTo(int node) {
        return rank[node] - 1;
    }

    /** Returns the way to something that the latest search reached, without the start. To nowhere, it is empty. */
    public List<Integer> wayTo(int node) {
        List<Integer> way = new ArrayList<>();
        for (int at = node; at != Cave.NOWHERE && rank[at] > 1; at = parent[at]) {
            way.add(at);
        }
        Collections.reverse(way);
        return way;
    }

    private void reach(int node, int from) {
        if (count == reached.length) {
            reached = Arrays.copyOf(reached, 2 * count);
        }
        reached[count++] = node;
        rank[node] = rank[from] + 1;
        parent[node] = from;
    }
}
