package karst.path.subgoal;

import java.util.Arrays;
import java.util.function.Consumer;
import karst.heap.IndexedHeap;
import karst.path.grid.Schedule;

/**
 * Works out {@link HubLabels} by pruned search (Akiba, Iwata and Yoshida, 2013). Each corner in turn becomes a hub, of
 * all those to which the earlier hubs do not already give a shortest route from it.
 *
 * <p>Labels are short if hubs that many routes pass come first. So before each, a trial search from some corner shows
 * the tree of its routes that no hub serves yet, and the hub is taken from the trunk of that tree.
 */
final class PrunedLabeling {
    private static final int NONE = -1;
    private static final long FAR = SubgoalQuery.NONE;
    private static final long[] NO_ENTRIES = {};

    /** Is a prime above any number of corners, so that counting by it visits them all, scattered. */
    private static final long SCATTER = 2_654_435_761L;

    private static final int TRUNK_PERCENT = 25;
    private static final int SMALL_TREE = 4;

    private static final int CORNERS_PER_ROUND = 64;
    private static final int WORK_PER_CORNER = 400;
    private static final int WORK_PER_ENTRY = 40;

    private final SubgoalGraph graph;
    private final long mostEntries;
    private final Schedule schedule;
    private final IndexedHeap queue = new IndexedHeap();

    /** For each corner, two longs for each entry of its label: the link to the hub, and the way onward. */
    private final long[][] labels;

    private final int[] lengths;
    private final boolean[] isHub;
    private int hubs;
    private long entries;
    private long trials;
    private long entriesAtHalf;
    private boolean hasFailed;

    // The latest search: its root's distance to each hub, and for each corner its distance and parent.
    private final long[] rootToHub;
    private final long[] distances;
    private final int[] parents;
    private final int[] touched;
    private int touchedCount;

    /** The corners that the latest search did not prune, parents first; and for each the size of its subtree. */
    private final int[] tree;

    private final int[] weights;
    private int treeSize;

    private PrunedLabeling(SubgoalGraph graph, long mostEntries, Schedule schedule) {
        int size = graph.size();
        this.graph = graph;
        this.mostEntries = mostEntries;
        this.schedule = schedule;
        labels = new long[size][];
        lengths = new int[size];
        isHub = new boolean[size];
        rootToHub = new long[size];
        distances = new long[size];
        parents = new int[size];
        touched = new int[size];
        tree = new int[size];
        weights = new int[size];
        Arrays.fill(labels, NO_ENTRIES);
        Arrays.fill(rootToHub, FAR);
        Arrays.fill(distances, FAR);
    }

    /** Schedules the labelling of a graph. It gives up, as early as it can tell, if that takes over so many entries. */
    static void label(SubgoalGraph graph, long mostEntries, Schedule schedule, Consumer<HubLabels> taker) {
        PrunedLabeling labeler = new PrunedLabeling(graph, mostEntries, schedule);
        schedule.repeat(labeler::beginTrial);
        schedule.once(() -> {
            if (!labeler.hasFailed) {
                labeler.pack(taker);
            }
        });
    }

    private boolean beginTrial() {
        if (hasFailed || hubs == graph.size()) {
            return false;
        }
        int root = (int) (trials++ * SCATTER % graph.size());
        if (!isHub[root]) {
            search(root);
            schedule.once(() -> makeHub(treeSize <= SMALL_TREE ? root : trunk(), root));
        }
        return true;
    }

    private void makeHub(int hub, int latestRoot) {
        if (hub != latestRoot) {
            search(hub);
        }
        schedule.once(() -> {
            schedule.forRanges(0, treeSize, WORK_PER_ENTRY, this::adopt);
            schedule.once(() -> countHub(hub));
        });
    }

    private void countHub(int hub) {
        isHub[hub] = true;
        hubs++;
        entries += treeSize;
        hasFailed |= entries > mostEntries;
        if (Integer.bitCount(hubs) == 1) {
            // Each doubling of the hubs adds about as much as the last, until near the end.
            int doublings = Integer.numberOfLeadingZeros(hubs) - Integer.numberOfLeadingZeros(graph.size());
            hasFailed |= entries + (entries - entriesAtHalf) * doublings * 2 / 3 > mostEntries;
            entriesAtHalf = entries;
        }
    }

    private void search(int root) {
        markHubsOf(root, true);
        touchedCount = 1;
        touched[0] = root;
        distances[root] = 0;
        parents[root] = NONE;
        treeSize = 0;
        queue.offer(root, 0);
        schedule.repeat(() -> searchOn(root));
    }

    private boolean searchOn(int root) {
        for (int round = 0; round < CORNERS_PER_ROUND && !queue.isEmpty(); round++) {
            int corner = queue.poll();
            if (!isHub[corner] && !isServed(corner, distances[corner])) {
                tree[treeSize++] = corner;
                relax(corner);
            }
            schedule.spend(WORK_PER_CORNER);
        }
        if (queue.isEmpty()) {
            for (int index = 0; index < touchedCount; index++) {
                distances[touched[index]] = FAR;
            }
            markHubsOf(root, false);
        }
        return !queue.isEmpty();
    }

    private void markHubsOf(int root, boolean marked) {
        for (int at = 0; at < lengths[root]; at += 2) {
            rootToHub[PackedEdges.corner(labels[root][at])] = marked ? PackedEdges.length(labels[root][at]) : FAR;
        }
    }

    /** Looks at the latest hubs first, since they are the nearest. */
    private boolean isServed(int corner, long distance) {
        long[] label = labels[corner];
        for (int at = lengths[corner] - 2; at >= 0; at -= 2) {
            if (rootToHub[PackedEdges.corner(label[at])] + PackedEdges.length(label[at]) <= distance) {
                return true;
            }
        }
        return false;
    }

    private void relax(int corner) {
        long here = distances[corner];
        for (int index = graph.first(corner), end = graph.end(corner); index < end; index++) {
            int next = PackedEdges.corner(graph.link(index));
            long distance = here + PackedEdges.length(graph.link(index));
            if (distance < distances[next]) {
                if (distances[next] == FAR) {
                    touched[touchedCount++] = next;
                }
                distances[next] = distance;
                parents[next] = corner;
                queue.offer(next, distance);
            }
        }
    }

    /** Returns the farthest corner of the tree through which a good share of it is reached. */
    private int trunk() {
        for (int index = 0; index < treeSize; index++) {
            weights[tree[index]] = 1;
        }
        int index = treeSize - 1;
        for (; 100L * weights[tree[index]] < (long) TRUNK_PERCENT * treeSize; index--) {
            weights[parents[tree[index]]] += weights[tree[index]];
        }
        return tree[index];
    }

    /** Enters the root of the latest search in the labels of a part of its tree, unless they cannot hold it. */
    private void adopt(int from, int to) {
        for (int index = from; index < to && !hasFailed; index++) {
            int corner = tree[index];
            int parent = parents[corner];
            long distance = 0;
            int onward = HubLabels.AT_HUB;
            if (parent != NONE) {
                distance = PackedEdges.length(labels[parent][lengths[parent] - 2]) + lengthOfLink(parent, corner);
                onward = HubLabels.onwardTo(parent, lengths[parent] / 2 - 1);
            }
            if (distance > PackedEdges.LONGEST / 2 || lengths[corner] == 2 * HubLabels.LONGEST_LABEL) {
                hasFailed = true;
            }
            if (lengths[corner] == labels[corner].length) {
                labels[corner] = Arrays.copyOf(labels[corner], Math.max(Integer.SIZE, 2 * lengths[corner]));
            }
            labels[corner][lengths[corner]++] = PackedEdges.of(distance, hubs);
            labels[corner][lengths[corner]++] = onward;
        }
    }

    private long lengthOfLink(int from, int to) {
        return graph.moves().openLength(graph.row(from) - graph.row(to), graph.col(from) - graph.col(to));
    }

    private void pack(Consumer<HubLabels> taker) {
        HubLabels packed = new HubLabels(new int[graph.size() + 1], new long[(int) entries], new int[(int) entries]);
        schedule.forEach(graph.size(), corner -> {
            int entry = packed.firsts()[corner];
            for (int at = 0; at < lengths[corner]; at += 2, entry++) {
                packed.entries()[entry] = labels[corner][at];
                packed.onward()[entry] = (int) labels[corner][at + 1];
            }
            packed.firsts()[corner + 1] = entry;
            schedule.spend(2L * lengths[corner]);
        });
        schedule.once(() -> taker.accept(packed));
    }
}
