package karst.path;

import karst.path.grid.Neighborhood;

/** The steps that a route may take. */
public enum Moves {
    /** North, east, south and west, each costing 1. */
    FOUR(Neighborhood.FOUR),

    /** Those four, and the diagonals at the square root of 2. A diagonal step needs both cells beside it open. */
    EIGHT(Neighborhood.EIGHT);

    private final Neighborhood neighborhood;

    Moves(Neighborhood neighborhood) {
        this.neighborhood = neighborhood;
    }

    Neighborhood neighborhood() {
        return neighborhood;
    }
}
