package karst.wumpus;

import java.util.List;
import karst.maze.Cell;

/** Something that happened in a turn, for a front end to tell or to show. */
public sealed interface Event {

    /**
     * The hunter went through a door.
     *
     * @param from the room left
     * @param way which door
     */
    record Walked(Cell from, Direction way) implements Event {}

    /**
     * The arrow flew through a door.
     *
     * @param from the hunter's room
     * @param way which door
     */
    record ArrowFlew(Cell from, Direction way) implements Event {}

    /**
     * The wumpus woke and came for the hunter.
     *
     * @param trail the rooms from its lair to the hunter's, both included
     */
    record WumpusCame(List<Cell> trail) implements Event {
        /** Keeps a copy of the trail. */
        public WumpusCame {
            trail = List.copyOf(trail);
        }
    }

    /** The arrow hit. */
    record WumpusSlain() implements Event {}

    /** The hunter and the wumpus met. */
    record HunterEaten() implements Event {}

    /**
     * The command could not be carried out. It cost nothing, and the game is as it was.
     *
     * @param reason a phrase such as {@code there is no door to the north}
     */
    record Refused(String reason) implements Event {}
}
