package karst.classroom.grade;

/** What {@code --ignore} can leave out of the comparison with the solution. */
public enum WorldAspect {
    /** The colour of each occupant. */
    COLOUR,
    /** The direction of each occupant. */
    DIRECTION,
    /** The walls of a {@code MazeGrid}. */
    WALLS,
    /** The world's message. */
    MESSAGE
}
