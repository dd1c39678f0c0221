package karst.app.path;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.FlowField;

/**
 * The cells that a field reaches. They are found by spreading from its sources a block at a time, because the rectangle
 * around them may be a whole giant world.
 */
final class Reach {
    private static final int SIDE = 32;

    private final FlowField field;
    private final Area whole;

    /** The blocks that hold a reached cell: for each top row, their left columns. */
    private final NavigableMap<Integer, NavigableSet<Integer>> blocks = new TreeMap<>();

    private long size;

    /** Takes cells one by one, and may fail. */
    @FunctionalInterface
    interface Visitor<E extends Exception> {
        void visit(Cell cell) throws E;
    }

    Reach(FlowField field, List<Cell> sources, Area whole) {
        this.field = field;
        this.whole = whole;
        Set<Cell> seen = new HashSet<>();
        Queue<Cell> waiting = new ArrayDeque<>();
        sources.forEach(source -> addAround(source, seen, waiting));
        for (Cell corner = waiting.poll(); corner != null; corner = waiting.poll()) {
            int reached = countIn(corner);
            if (reached > 0) {
                size += reached;
                blocks.computeIfAbsent(corner.row(), top -> new TreeSet<>()).add(corner.col());
                addAround(corner, seen, waiting);
            }
        }
    }

    long size() {
        return size;
    }

    /** Visits them row by row. */
    <E extends Exception> void forEach(Visitor<E> visitor) throws E {
        for (var band : blocks.entrySet()) {
            for (int row = band.getKey(); row <= lastOf(band.getKey(), whole.bottom()); row++) {
                for (int left : band.getValue()) {
                    visitRun(row, left, visitor);
                }
            }
        }
    }

    private <E extends Exception> void visitRun(int row, int left, Visitor<E> visitor) throws E {
        for (int col = left; col <= lastOf(left, whole.right()); col++) {
            if (Double.isFinite(field.distance(row, col))) {
                visitor.visit(new Cell(row, col));
            }
        }
    }

    private int countIn(Cell corner) {
        int count = 0;
        for (int row = corner.row(); row <= lastOf(corner.row(), whole.bottom()); row++) {
            for (int col = corner.col(); col <= lastOf(corner.col(), whole.right()); col++) {
                count += Double.isFinite(field.distance(row, col)) ? 1 : 0;
            }
        }
        return count;
    }

    /** Queues the corners of a cell's block and of the eight around it, each only once. */
    private void addAround(Cell cell, Set<Cell> seen, Queue<Cell> waiting) {
        int down = cell.row() / SIDE;
        int across = cell.col() / SIDE;
        for (int row = Math.max(0, down - 1); row <= Math.min(down + 1, whole.bottom() / SIDE); row++) {
            for (int col = Math.max(0, across - 1); col <= Math.min(across + 1, whole.right() / SIDE); col++) {
                Cell corner = new Cell(row * SIDE, col * SIDE);
                if (seen.add(corner)) {
                    waiting.add(corner);
                }
            }
        }
    }

    private static int lastOf(int first, int edge) {
        return Math.min(first + (SIDE - 1), edge);
    }
}
