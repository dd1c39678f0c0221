package karst.path.step;

import karst.maze.Cell;

/** A one-way step between any two cells, at a cost that no terrain changes. */
public record GridLink(Cell from, Cell to, double cost) {
    /** Returns its length in the units of {@link Neighborhood#STRAIGHT}, rounded down. */
    public long length() {
        return (long) (cost * Neighborhood.STRAIGHT);
    }

    GridLink reversed() {
        return new GridLink(to, from, cost);
    }
}
