package karst.wumpus.ui.view;

/** Something other than the hunter that a front end draws in a place. The constants are in order of importance. */
public enum Feature {
    WUMPUS,
    DEAD_WUMPUS,
    /** The room that the wumpus has left to come for the hunter. */
    LAIR,
    PIT,
    BATS,
    /** Gold that has not been picked up. */
    GOLD,
    /** The square from which the hunter can climb out. */
    EXIT,
    /** The player's mark for a wumpus. */
    MARK,
    /** The player's mark for a safe room. */
    SAFE_MARK
}
