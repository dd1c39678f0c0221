package karst.path.subgoal;

import java.util.Arrays;
import karst.heap.IndexedHeap;

/** The routes from one end of a query up through a {@link ContractedGraph}, as far as its core. */
final class CoreAccess {
    private final SubgoalGraph core;
    private final int[] numbers;
    private final IndexedHeap queue = new IndexedHeap();

    // For each corner: its distance, and the corner before it, or else the complement of the index of its link.
    private final long[] distances;
    private final int[] parents;

    /** The corners that it has reached; and links to those of them that are in the core. */
    final PackedEdges reached = new PackedEdges();

    final PackedEdges inCore = new PackedEdges();

    CoreAccess(ContractedGraph graph) {
        this.core = graph.core();
        this.numbers = graph.numbers();
        this.distances = new long[numbers.length];
        this.parents = new int[numbers.length];
        Arrays.fill(distances, SubgoalQuery.NONE);
    }

    /** Takes links to {@link Subgoals}. Every link leads to a lower number, so that is the order to go in. */
    void searchFrom(PackedEdges links) {
        for (int index = 0; index < reached.count(); index++) {
            distances[(int) reached.get(index)] = SubgoalQuery.NONE;
        }
        reached.clear();
        inCore.clear();
        for (int index = 0; index < links.count(); index++) {
            reach(numbers[PackedEdges.corner(links.get(index))], PackedEdges.length(links.get(index)), ~index);
        }
        while (!queue.isEmpty()) {
            int corner = queue.poll();
            for (int index = core.first(corner), end = core.end(corner); index < end; index++) {
                long link = core.link(index);
                reach(PackedEdges.corner(link), distances[corner] + PackedEdges.length(link), corner);
            }
        }
        for (int index = 0; index < reached.count(); index++) {
            int corner = (int) reached.get(index);
            if (corner < core.size()) {
                inCore.add(PackedEdges.of(distances[corner], corner));
            }
        }
    }

    long distanceTo(int corner) {
        return distances[corner];
    }

    /** Returns the corner before one, or else the complement of the index of the link that leads to it. */
    int parentOf(int corner) {
        return parents[corner];
    }

    private void reach(int corner, long distance, int parent) {
        if (distance >= distances[corner]) {
            return;
        }
        if (distances[corner] == SubgoalQuery.NONE) {
            reached.add(corner);
            if (corner >= core.size()) {
                queue.offer(corner, -corner);
            }
        }
        distances[corner] = distance;
        parents[corner] = parent;
    }
}
