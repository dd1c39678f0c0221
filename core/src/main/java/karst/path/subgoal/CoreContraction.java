package karst.path.subgoal;

import java.util.Arrays;
import java.util.function.Consumer;
import karst.heap.IndexedHeap;
import karst.path.grid.Schedule;
import karst.path.step.Neighborhood;

/**
 * Builds a {@link ContractedGraph} (Geisberger and others, 2008). To contract a corner is to take it out, and to add a
 * shortcut between any two of its neighbours that have no <em>witness</em>: another route as short, of up to three
 * links. Corners that need few shortcuts go first. What is left once they would need many, or once the allowed work is
 * done, is the core.
 */
final class CoreContraction {
    private static final long FAR = SubgoalQuery.NONE;

    // A corner's priority is the shortcuts that it needs, less its links, plus so much for each level below it. Beyond
    // these limits, contracting it would add more to the way up than it saves in the core.
    private static final int PRIORITY_PER_DEPTH = 5;
    private static final int MOST_PRIORITY = 35;
    private static final int MOST_LINKS = 24;

    /** A corner whose turn has come waits again only if its priority is now higher by more. */
    private static final int SLACK = 2;

    private static final int WORK_PER_LINK = 8;

    private final SubgoalGraph graph;
    private final Schedule schedule;
    private final IndexedHeap queue = new IndexedHeap();

    // For each corner: its links to those not contracted before it, their middles, and how many there are.
    private final long[][] links;
    private final int[][] middles;
    private final int[] degrees;

    // For each corner: the most links and the greatest length by which a route can lead up to it.
    private final int[] depths;
    private final long[] reaches;

    /** For each corner, its new number once it is contracted; those count down. Until then it is 0. */
    private final int[] numbers;

    private int coreSize;
    private long workLeft;

    // The distances from one neighbour of the corner being tried, which are FAR in between; and the shortcuts needed.
    private final long[] distances;
    private final PackedEdges touched = new PackedEdges();
    private final PackedEdges shortcuts = new PackedEdges();

    private CoreContraction(SubgoalGraph graph, long mostWork, Schedule schedule) {
        int size = graph.size();
        this.graph = graph;
        this.schedule = schedule;
        this.links = new long[size][];
        this.middles = new int[size][];
        this.degrees = new int[size];
        this.depths = new int[size];
        this.reaches = new long[size];
        this.numbers = new int[size];
        this.distances = new long[size];
        this.coreSize = size;
        this.workLeft = mostWork;
        Arrays.fill(distances, FAR);
    }

    /** Schedules the contraction of a graph, for about so much work at the most. */
    static void contract(SubgoalGraph graph, long mostWork, Schedule schedule, Consumer<ContractedGraph> taker) {
        CoreContraction contraction = new CoreContraction(graph, mostWork, schedule);
        schedule.forEach(graph.size(), contraction::copyLinks);
        schedule.repeat(contraction::tryNext);
        schedule.once(() -> contraction.pack(taker));
    }

    private void copyLinks(int corner) {
        links[corner] = Arrays.copyOfRange(graph.links(), graph.first(corner), graph.end(corner));
        degrees[corner] = links[corner].length;
        middles[corner] = new int[degrees[corner]];
        Arrays.fill(middles[corner], ContractedGraph.NO_MIDDLE);
        queue.offer(corner, degrees[corner] - MOST_LINKS);
        schedule.spend(Schedule.WORK_PER_STEP);
    }

    /** Priorities are updated lazily, as each corner's turn comes. */
    private boolean tryNext() {
        if (queue.lowestKey() > MOST_PRIORITY || workLeft < 0 || coreSize <= 1) {
            return false;
        }
        int corner = queue.poll();
        if (mayContract(corner)) {
            findShortcuts(corner);
            int priority = shortcuts.count() / 2 - degrees[corner] + PRIORITY_PER_DEPTH * depths[corner];
            if (priority <= MOST_PRIORITY && priority - SLACK <= queue.lowestKey()) {
                contract(corner);
            } else {
                queue.offer(corner, priority);
            }
        }
        return true;
    }

    /** A route up to the core must stay short enough to be a link. */
    private boolean mayContract(int corner) {
        boolean fits = degrees[corner] <= MOST_LINKS;
        for (int index = 0; index < degrees[corner] && fits; index++) {
            fits = reaches[corner] + PackedEdges.length(links[corner][index]) <= PackedEdges.LONGEST / 2;
        }
        return fits;
    }

    /** Lists the two links of the corner that each shortcut stands for. */
    private void findShortcuts(int corner) {
        long[] own = links[corner];
        long work = 0;
        shortcuts.clear();
        for (int one = 1; one < degrees[corner]; one++) {
            work += measureFrom(PackedEdges.corner(own[one]), corner);
            for (int other = 0; other < one; other++) {
                long length = PackedEdges.length(own[one]) + PackedEdges.length(own[other]);
                if (!hasWitness(PackedEdges.corner(own[other]), length)) {
                    shortcuts.add(own[one]);
                    shortcuts.add(own[other]);
                }
            }
            for (int index = 0; index < touched.count(); index++) {
                distances[(int) touched.get(index)] = FAR;
            }
        }
        workLeft -= WORK_PER_LINK * work;
        schedule.spend(WORK_PER_LINK * work);
    }

    /** Finds the distances by up to two links that keep off a corner, and returns how many links it followed. */
    private int measureFrom(int start, int avoided) {
        touched.clear();
        for (int index = 0; index < degrees[start]; index++) {
            int next = PackedEdges.corner(links[start][index]);
            long length = PackedEdges.length(links[start][index]);
            if (next != avoided) {
                reach(next, length);
                long[] onward = links[next];
                for (int at = degrees[next] - 1; at >= 0; at--) {
                    reach(PackedEdges.corner(onward[at]), length + PackedEdges.length(onward[at]));
                }
            }
        }
        distances[avoided] = FAR;
        return touched.count();
    }

    private void reach(int corner, long distance) {
        touched.add(corner);
        distances[corner] = Neighborhood.min(distances[corner], distance);
    }

    private boolean hasWitness(int end, long length) {
        boolean found = distances[end] <= length;
        for (int index = 0; index < degrees[end] && !found; index++) {
            found = distances[PackedEdges.corner(links[end][index])] + PackedEdges.length(links[end][index]) <= length;
        }
        return found;
    }

    private void contract(int corner) {
        numbers[corner] = --coreSize;
        for (int index = 0; index < degrees[corner]; index++) {
            int next = PackedEdges.corner(links[corner][index]);
            int back = indexOf(next, corner);
            degrees[next]--;
            links[next][back] = links[next][degrees[next]];
            middles[next][back] = middles[next][degrees[next]];
            depths[next] = Math.max(depths[next], depths[corner] + 1);
            reaches[next] = Math.max(reaches[next], reaches[corner] + PackedEdges.length(links[corner][index]));
        }
        for (int index = 0; index < shortcuts.count(); index += 2) {
            long one = shortcuts.get(index);
            long other = shortcuts.get(index + 1);
            long length = PackedEdges.length(one) + PackedEdges.length(other);
            link(PackedEdges.corner(one), PackedEdges.corner(other), length, corner);
            link(PackedEdges.corner(other), PackedEdges.corner(one), length, corner);
        }
    }

    private void link(int from, int to, long length, int middle) {
        int index = indexOf(from, to);
        if (index == links[from].length) {
            links[from] = Arrays.copyOf(links[from], 2 * index + 1);
            middles[from] = Arrays.copyOf(middles[from], 2 * index + 1);
        }
        degrees[from] = Math.max(degrees[from], index + 1);
        links[from][index] = PackedEdges.of(length, to);
        middles[from][index] = middle;
    }

    /** Returns which link of a corner leads to another, or else the number of its links. */
    private int indexOf(int from, int to) {
        int index = 0;
        while (index < degrees[from] && PackedEdges.corner(links[from][index]) != to) {
            index++;
        }
        return index;
    }

    private void pack(Consumer<ContractedGraph> taker) {
        int size = graph.size();
        int[] cells = new int[size];
        int[] firsts = new int[size + 1];
        for (int corner = 0, inCore = 0; corner < size; corner++) {
            numbers[corner] = numbers[corner] == 0 ? inCore++ : numbers[corner];
            cells[numbers[corner]] = graph.cells()[corner];
            firsts[numbers[corner] + 1] = degrees[corner];
        }
        for (int number = 0; number < size; number++) {
            firsts[number + 1] += firsts[number];
        }
        long[] allLinks = new long[firsts[size]];
        int[] allMiddles = new int[firsts[size]];
        schedule.forEach(size, corner -> {
            for (int index = 0, at = firsts[numbers[corner]]; index < degrees[corner]; index++, at++) {
                long link = links[corner][index];
                int middle = middles[corner][index];
                allLinks[at] = PackedEdges.of(PackedEdges.length(link), numbers[PackedEdges.corner(link)]);
                allMiddles[at] = middle == ContractedGraph.NO_MIDDLE ? middle : numbers[middle];
            }
            schedule.spend(8L * degrees[corner]);
        });
        SubgoalGraph core = new SubgoalGraph(coreSize, cells, graph.moves(), firsts, allLinks);
        schedule.once(() -> taker.accept(new ContractedGraph(core, numbers, allMiddles)));
    }
}
