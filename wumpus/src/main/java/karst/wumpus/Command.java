package karst.wumpus;

/** What the player asks for. */
public sealed interface Command {

    /**
     * Walk through a door.
     *
     * @param way which door
     */
    record Move(Direction way) implements Command {}

    /**
     * Shoot into the room behind a door.
     *
     * @param way which door
     */
    record Shoot(Direction way) implements Command {}

    /** End the game, neither won nor lost. */
    record Quit() implements Command {}
}
