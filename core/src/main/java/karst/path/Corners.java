package karst.path;

/**
 * When a diagonal step may cut a corner: how many of the two cells beside it may be walls. Cells that are occupied or
 * cost infinity count as walls.
 */
public enum Corners {
    /** Both cells must be open. */
    NEVER(0),

    /** One of them may be a wall. */
    ONE_WALL(1),

    /** Both may be walls, so that a mover squeezes between them. */
    ALWAYS(2);

    private final int mostWalls;

    Corners(int mostWalls) {
        this.mostWalls = mostWalls;
    }

    int mostWalls() {
        return mostWalls;
    }
}
