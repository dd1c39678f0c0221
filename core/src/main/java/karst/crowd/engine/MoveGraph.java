package karst.crowd.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.cost.CostPage;
import karst.path.cost.MoverCosts;
import karst.path.cost.PageTable;
import karst.path.cost.StepCosts;
import karst.path.grid.AreaCover;
import karst.path.grid.StepGraph;
import karst.path.step.GridLink;
import karst.path.step.SortedCells;
import karst.path.step.Step;
import karst.path.step.StepRule;

/**
 * The part of a {@link StepGraph} that agents have come near, as adjacency lists. A cell becomes a <em>vertex</em>,
 * with the next number, when it is first named, and its edges are read when they are first asked for. So memory follows
 * the agents and not the maze. For one thread at a time.
 */
public final class MoveGraph {
    public static final int NONE = -1;

    private static final int FIRST_CAPACITY = 256;
    private static final int BYTES_PER_PAGE = 6 * PageTable.CELLS;
    private static final int BYTES_PER_VERTEX = 24;
    private static final int BYTES_PER_EDGE = 17;

    /** After a larger edit, it is quicker to start afresh. */
    private static final int LARGEST_EDIT = 1 << 12;

    // The fields of a vertex lie side by side.
    private static final int ROW = 0;
    private static final int COL = 1;
    private static final int FIRST = 2;
    private static final int DEGREE = 3;
    private static final int FIELDS = 4;

    private static final class Page {
        final int[] vertices = new int[PageTable.CELLS];
        final long[] openRows = new long[PageTable.SIDE];
        final CostPage costs = new CostPage(PageTable.SIDE, PageTable.SIDE);
    }

    private final StepGraph graph;
    private final StepRule rule;
    private final PageTable numbers = new PageTable();
    private final List<Page> pages = new ArrayList<>();

    private int[] fields = new int[FIRST_CAPACITY * FIELDS];
    private int size;

    // For each edge: where it leads, its step, its cost, and for a diagonal the two vertices that it passes between.
    private int[] targets = new int[FIRST_CAPACITY];
    private byte[] steps = new byte[FIRST_CAPACITY];
    private float[] costs = new float[FIRST_CAPACITY];
    private int[] sides = new int[2 * FIRST_CAPACITY];
    private int edges;

    // For each step of the vertex that is being read: where it leads, and the cost of that cell.
    private final int[] around = new int[Step.COUNT];
    private final double[] costsAround = new double[Step.COUNT];

    /** Takes the graph of a mover of one cell, for this alone to use. */
    public MoveGraph(StepGraph graph) {
        if (!graph.ground().moverSize().isOneCell()) {
            throw new IllegalArgumentException("a crowd cannot be used with a large mover: each unit takes one cell");
        }
        this.graph = graph;
        this.rule = graph.rule();
    }

    public int size() {
        return size;
    }

    public long bytes() {
        return (long) numbers.count() * BYTES_PER_PAGE + (long) size * BYTES_PER_VERTEX + (long) edges * BYTES_PER_EDGE;
    }

    /** Returns what it holds, with the room that is not in use. */
    public long heldBytes() {
        return (long) pages.size() * BYTES_PER_PAGE
                + (long) (fields.length / FIELDS) * BYTES_PER_VERTEX
                + (long) targets.length * BYTES_PER_EDGE;
    }

    /** Forgets every vertex, and keeps the memory. */
    public void clear() {
        numbers.clear();
        size = 0;
        edges = 0;
    }

    /** Numbers the vertices afresh, row by row, so that neighbours lie close in memory. Their edges are forgotten. */
    public void sortByPlace() {
        long[] places = new long[size];
        Arrays.setAll(places, vertex -> (long) row(vertex) << Integer.SIZE | col(vertex));
        Arrays.sort(places);
        clear();
        for (long place : places) {
            vertexAt((int) (place >> Integer.SIZE), (int) place);
        }
    }

    /** Returns the vertex of a cell of the maze, open or not. */
    public int vertexAt(int row, int col) {
        return vertexIn(pageAt(row, col), row, col);
    }

    /** Returns the vertex of any cell if it has one yet, or else NONE. */
    public int find(int row, int col) {
        int number = numbers.find(row, col);
        return number == PageTable.NONE ? NONE : pages.get(number).vertices[PageTable.indexOf(row, col)];
    }

    public int row(int vertex) {
        return fields[vertex * FIELDS + ROW];
    }

    public int col(int vertex) {
        return fields[vertex * FIELDS + COL];
    }

    public Cell cellOf(int vertex) {
        return new Cell(row(vertex), col(vertex));
    }

    public boolean isOpen(int row, int col) {
        return (pageAt(row, col).openRows[row & PageTable.MASK] >>> (col & PageTable.MASK) & 1) != 0;
    }

    /** Returns the first of the edges out of a vertex, which are numbered in a row. That may add vertices. */
    public int firstEdge(int vertex) {
        if (fields[vertex * FIELDS + FIRST] == NONE) {
            read(vertex);
        }
        return fields[vertex * FIELDS + FIRST];
    }

    /** Returns the number after the last of them. */
    public int endEdge(int vertex) {
        int first = firstEdge(vertex);
        return first + fields[vertex * FIELDS + DEGREE];
    }

    /** Gives a vertex no edges, as a wall has none unless a unit stands in it. */
    public void isolate(int vertex) {
        fields[vertex * FIELDS + FIRST] = 0;
        fields[vertex * FIELDS + DEGREE] = 0;
    }

    public int degree(int vertex) {
        return endEdge(vertex) - firstEdge(vertex);
    }

    /** Returns the edge from one vertex to another, or NONE. */
    public int edgeBetween(int from, int to) {
        for (int edge = firstEdge(from), end = endEdge(from); edge < end; edge++) {
            if (targets[edge] == to) {
                return edge;
            }
        }
        return NONE;
    }

    /** Tells whether no edge leads straight back from one that leaves a vertex. */
    public boolean isOneWay(int vertex, int edge) {
        return edgeBetween(targets[edge], vertex) == NONE;
    }

    public int target(int edge) {
        return targets[edge];
    }

    /** Returns an edge's {@link Step}, or LINK. */
    public int step(int edge) {
        return steps[edge];
    }

    public float cost(int edge) {
        return costs[edge];
    }

    /** Returns the first or the second vertex that a diagonal passes between, given 0 or 1. Any other edge has NONE. */
    public int side(int edge, int which) {
        return sides[2 * edge + which];
    }

    /** Takes in an edit of walls or terrain, or tells that it must be cleared instead. */
    public boolean takeIn(Area edit) {
        if (AreaCover.cellsIn(edit) > LARGEST_EDIT) {
            return false;
        }
        for (int top = edit.top() >> PageTable.SHIFT; top <= edit.bottom() >> PageTable.SHIFT; top++) {
            for (int left = edit.left() >> PageTable.SHIFT; left <= edit.right() >> PageTable.SHIFT; left++) {
                int number = numbers.find(top << PageTable.SHIFT, left << PageTable.SHIFT);
                if (number != PageTable.NONE) {
                    readTerrain(number);
                }
            }
        }
        Area near = graph.ground().around(edit, Step.LONGEST);
        for (int row = near.top(); row <= near.bottom(); row++) {
            for (int col = near.left(); col <= near.right(); col++) {
                forgetEdges(rule.rows().wrap(row), rule.cols().wrap(col));
            }
        }
        SortedCells ends = graph.links().reversed().starts();
        ends.forEachIn(edit, index -> {
            Cell start = graph.links().reversed().all().get(index).to();
            forgetEdges(start.row(), start.col());
        });
        return true;
    }

    private void forgetEdges(int row, int col) {
        int vertex = find(row, col);
        if (vertex != NONE) {
            fields[vertex * FIELDS + FIRST] = NONE;
        }
    }

    private Page pageAt(int row, int col) {
        int number = numbers.find(row, col);
        if (number == PageTable.NONE) {
            number = numbers.add(row, col);
            if (number == pages.size()) {
                pages.add(new Page());
            }
            Arrays.fill(pages.get(number).vertices, NONE);
            readTerrain(number);
        }
        return pages.get(number);
    }

    private void readTerrain(int number) {
        Page page = pages.get(number);
        graph.passable().readPage(numbers.top(number), numbers.left(number), page.openRows);
        MoverCosts terrain = graph.costs();
        if (terrain != null) {
            terrain.readPage(numbers.top(number), numbers.left(number), page.openRows, page.costs);
        }
    }

    private int vertexIn(Page page, int row, int col) {
        int index = PageTable.indexOf(row, col);
        if (page.vertices[index] == NONE) {
            fields = size * FIELDS < fields.length ? fields : Arrays.copyOf(fields, 2 * fields.length);
            fields[size * FIELDS + ROW] = row;
            fields[size * FIELDS + COL] = col;
            fields[size * FIELDS + FIRST] = NONE;
            page.vertices[index] = size++;
        }
        return page.vertices[index];
    }

    private void read(int vertex) {
        int row = row(vertex);
        int col = col(vertex);
        int first = edges;
        StepCosts stepCosts = graph.stepCosts();
        for (int rest = rule.openSteps(row, col, gather(row, col)); rest != 0; rest &= rest - 1) {
            int step = Integer.numberOfTrailingZeros(rest);
            int target = around[step];
            double length = rule.moves().isDiagonal(step) ? rule.moves().diagonalCost() : 1;
            double price = stepCosts == null ? length : stepCosts.get(row, col, row(target), col(target));
            add(vertex, first, target, step, StepGraph.product(price, costsAround[step]));
        }
        if (!graph.links().isEmpty()) {
            for (GridLink link : graph.links().from(row, col)) {
                if (isOpen(link.to().row(), link.to().col())) {
                    addLink(vertex, first, link);
                }
            }
        }
        fields[vertex * FIELDS + FIRST] = first;
        fields[vertex * FIELDS + DEGREE] = edges - first;
    }

    /** Notes a cell's neighbours, and returns the set of the steps that end in a wall. */
    private int gather(int row, int col) {
        Page own = pageAt(row, col);
        int closed = 0;
        for (int rest = rule.moves().stepsAt(row, col); rest != 0; rest &= rest - 1) {
            int step = Integer.numberOfTrailingZeros(rest);
            int nextRow = rule.rowAfter(row, step);
            int nextCol = rule.colAfter(col, step);
            Page page = ((nextRow ^ row) | (nextCol ^ col)) >>> PageTable.SHIFT == 0 ? own : pageAt(nextRow, nextCol);
            boolean isOpen = (page.openRows[nextRow & PageTable.MASK] >>> (nextCol & PageTable.MASK) & 1) != 0;
            // A unit that a wall has been built on may cross a diagonal that passes it.
            around[step] = isOpen || rule.cutsCorners() ? vertexIn(page, nextRow, nextCol) : NONE;
            costsAround[step] = page.costs.get(PageTable.indexOf(nextRow, nextCol));
            closed |= isOpen ? 0 : 1 << step;
        }
        return closed;
    }

    /** A link to a cell that shares a corner is a diagonal too, even if walls rule that step out. */
    private void addLink(int vertex, int first, GridLink link) {
        int target = vertexAt(link.to().row(), link.to().col());
        int alike = rule.stepsBetween(row(vertex), col(vertex), row(target), col(target));
        int step = alike == 0 ? Step.LINK : Integer.numberOfTrailingZeros(alike);
        for (int rest = alike == 0 ? 0 : rule.sidesOf(row(vertex), col(vertex), step); rest != 0; rest &= rest - 1) {
            int side = Integer.numberOfTrailingZeros(rest);
            around[side] = vertexAt(rule.rowAfter(row(vertex), side), rule.colAfter(col(vertex), side));
        }
        add(vertex, first, target, step, link.cost());
    }

    /** Of two edges between the same cells, as over the joined edges of a tiny maze, it keeps the cheaper. */
    private void add(int vertex, int first, int target, int step, double cost) {
        for (int edge = first; edge < edges; edge++) {
            if (targets[edge] == target) {
                costs[edge] = Math.min(costs[edge], (float) cost);
                return;
            }
        }
        if (target == vertex || cost == Double.POSITIVE_INFINITY) {
            return;
        }
        if (edges == targets.length) {
            targets = Arrays.copyOf(targets, 2 * edges);
            steps = Arrays.copyOf(steps, 2 * edges);
            costs = Arrays.copyOf(costs, 2 * edges);
            sides = Arrays.copyOf(sides, 4 * edges);
        }
        int passed = rule.moves().isDiagonal(step) ? rule.sidesOf(row(vertex), col(vertex), step) : 0;
        sides[2 * edges] = passed == 0 ? NONE : around[Integer.numberOfTrailingZeros(passed)];
        sides[2 * edges + 1] = passed == 0 ? NONE : around[Integer.numberOfTrailingZeros(passed & (passed - 1))];
        targets[edges] = target;
        steps[edges] = (byte) step;
        costs[edges++] = (float) cost;
    }
}
