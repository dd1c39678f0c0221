package karst.wumpus;

/** Whether a game goes on, or how it ended. */
public enum Status {
    PLAYING,
    WON,
    LOST,
    QUIT
}
