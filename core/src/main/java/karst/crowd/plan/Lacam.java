package karst.crowd.plan;

import static karst.crowd.engine.MoveGraph.NONE;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import karst.crowd.engine.Guide;
import karst.crowd.engine.MoveGraph;
import karst.crowd.engine.Occupancy;
import karst.crowd.engine.Pibt;
import karst.generate.Dice;
import karst.memory.MemoryBudget;
import karst.memory.ledger.Ledger;
import org.jspecify.annotations.Nullable;

/**
 * Lazy constraints addition search (Okumura, AAAI 2023): depth-first search over <em>configurations</em>, each of which
 * is everybody's places. {@link Pibt} proposes a successor. Each time that the search comes back to a configuration, it
 * fixes the moves of more agents in another way, so in the end it tries every successor.
 */
public final class Lacam {
    private static final int RETURNS_PER_RESTART = 1_000;
    private static final int BYTES_PER_NODE = 250;
    private static final int BYTES_PER_CONSTRAINT = 40;

    /** Fixes the move of the agent that is at some depth in a node's order, and through its parent of those before. */
    private record Constraint(@Nullable Constraint parent, int depth, int edge) {}

    private static final Constraint FREE = new Constraint(null, -1, NONE);

    /** A configuration. It equals any other that has the same places. */
    private static final class Node {
        final int[] places;
        final int hash;
        final @Nullable Node parent;
        final Deque<Constraint> constraints = new ArrayDeque<>(1);

        /** The agents by priority: from the one that has been off its goal for longest. */
        int[] order = {};

        Node(int[] places, @Nullable Node parent) {
            this.places = places;
            this.hash = Arrays.hashCode(places);
            this.parent = parent;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Node node && Arrays.equals(places, node.places);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    private final Instance instance;
    private final MoveGraph graph;
    private final Dice dice;
    private final Occupancy occupancy;
    private final Pibt pibt;
    private final Ledger.Reservation memory;
    private final int[] byDistance;
    private final Node root;
    private final Map<Node, Node> known = new HashMap<>();
    private final Deque<Node> stack = new ArrayDeque<>();
    private long bytes;
    private int mostArrived;

    public Lacam(Instance instance, Dice dice, MemoryBudget budget) {
        this.instance = instance;
        this.graph = instance.graph;
        this.dice = dice;
        this.occupancy = new Occupancy(graph);
        this.pibt = new Pibt(graph, occupancy, instance, dice);
        this.memory = Ledger.reserve(budget);
        this.byDistance = instance.byDistance();
        this.root = new Node(instance.starts, null);
        add(root, byDistance);
    }

    /** Searches on for about so many moves of single agents, or until it has ended or the budget has no more memory. */
    public void advance(long steps) {
        for (long spent = 0; spent < steps && !isSolved() && !isExhausted() && hasMemory(); ) {
            Node node = Objects.requireNonNull(stack.peek());
            Constraint constraint = node.constraints.poll();
            if (constraint == null) {
                stack.pop();
            } else {
                extend(node, constraint);
                tryNext(node, constraint);
                spent += instance.agents();
            }
        }
    }

    public boolean isSolved() {
        return mostArrived == instance.agents();
    }

    /** Tells whether it has tried every configuration that can be reached. */
    public boolean isExhausted() {
        return stack.isEmpty();
    }

    public boolean hasMemory() {
        return memory.growTo(bytes);
    }

    /** Returns the most agents that have been on their goals at once. */
    public int mostArrived() {
        return mostArrived;
    }

    /** Returns each agent's vertex at each tick up to its last arrival, once it is solved. It must then be dropped. */
    public int[][] takePaths() {
        int tick = 0;
        for (Node node = stack.peek(); node != null; node = node.parent) {
            tick++;
        }
        int[][] paths = new int[instance.agents()][];
        for (Node node = stack.peek(); node != null; node = node.parent) {
            tick--;
            for (int agent = 0; agent < paths.length; agent++) {
                if (paths[agent] == null && (node.parent == null || node.parent.places[agent] != node.places[agent])) {
                    paths[agent] = new int[tick + 1];
                }
                if (paths[agent] != null) {
                    paths[agent][tick] = node.places[agent];
                }
            }
        }
        memory.release();
        return paths;
    }

    /** Queues a constraint for each move of the next agent, shuffled. */
    private void extend(Node node, Constraint constraint) {
        int depth = constraint.depth() + 1;
        if (depth == instance.agents()) {
            return;
        }
        int vertex = node.places[node.order[depth]];
        int[] edges = new int[graph.degree(vertex) + 1];
        for (int move = 0; move < edges.length; move++) {
            int other = dice.nextInt(move + 1);
            edges[move] = edges[other];
            edges[other] = move == 0 ? Guide.WAIT : graph.firstEdge(vertex) + move - 1;
        }
        for (int edge : edges) {
            node.constraints.add(new Constraint(constraint, depth, edge));
        }
        bytes += (long) edges.length * BYTES_PER_CONSTRAINT;
    }

    private void tryNext(Node node, Constraint constraint) {
        int agents = instance.agents();
        for (int agent = 0; agent < agents; agent++) {
            occupancy.place(agent, node.places[agent]);
        }
        boolean isValid = fix(node, constraint);
        for (int index = 0; index < agents && isValid; index++) {
            isValid = pibt.plan(node.order[index]);
        }
        int[] places = new int[agents];
        for (int agent = 0; agent < agents; agent++) {
            places[agent] = occupancy.nextPlaceOf(agent);
            occupancy.remove(agent);
        }
        if (isValid) {
            Node next = new Node(places, node);
            Node same = known.get(next);
            if (same == null) {
                add(next, node.order);
            } else {
                stack.push(dice.nextInt(RETURNS_PER_RESTART) == 0 ? root : same);
            }
        }
    }

    private boolean fix(Node node, Constraint last) {
        for (Constraint each = last; each != null && each.depth() >= 0; each = each.parent()) {
            int agent = node.order[each.depth()];
            int target = occupancy.targetOf(agent, each.edge());
            if (!occupancy.mayTake(agent, each.edge())
                    || instance.distances.isDeadly(instance.compare(agent, node.places[agent], target))) {
                return false;
            }
            occupancy.claim(agent, target);
        }
        return true;
    }

    /** The agents that are off their goals keep their order, and the others follow them. */
    private void add(Node node, int[] orderBefore) {
        node.order = new int[orderBefore.length];
        int count = 0;
        for (int agent : orderBefore) {
            if (node.places[agent] != instance.goals[agent]) {
                node.order[count++] = agent;
            }
        }
        mostArrived = Math.max(mostArrived, orderBefore.length - count);
        for (int agent : byDistance) {
            if (node.places[agent] == instance.goals[agent]) {
                node.order[count++] = agent;
            }
        }
        node.constraints.add(FREE);
        known.put(node, node);
        stack.push(node);
        bytes += BYTES_PER_NODE + 2L * Integer.BYTES * count;
    }
}
