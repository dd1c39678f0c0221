package karst.path;

/** The steps that a route may take. */
public enum Moves {
    /** North, east, south and west, each costing 1. */
    FOUR,

    /** Those four, and the diagonals at the square root of 2. A diagonal step needs both cells beside it open. */
    EIGHT
}
