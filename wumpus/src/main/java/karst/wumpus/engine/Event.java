package karst.wumpus.engine;

import java.util.List;

/** Something that happened in a turn, for a front end to tell or to show. */
public sealed interface Event {

    /**
     * The hunter went through a door or a tunnel.
     *
     * @param from the room left
     * @param to the room entered
     */
    record Walked(int from, int to) implements Event {}

    /**
     * Bats took the hunter.
     *
     * @param from their room
     * @param to where they let go
     */
    record Carried(int from, int to) implements Event {}

    /**
     * An arrow flew.
     *
     * @param path the hunter's room, and then each that the arrow entered; the hunter need not know them all
     */
    record ArrowFlew(List<Integer> path) implements Event {}

    /**
     * The wumpus woke and came for the hunter.
     *
     * @param trail the rooms from its own to the hunter's, both included
     */
    record WumpusCame(List<Integer> trail) implements Event {}

    /**
     * Rooms of a pack's cave opened.
     *
     * @param rooms in the order that they did
     */
    record Opened(List<Integer> rooms) implements Event {}

    /**
     * The hunter won a level and went down to the next.
     *
     * @param cleared the level that was won, as if it had been the last
     */
    record Descended(State cleared) implements Event {}

    /**
     * The action cost its point and did nothing.
     *
     * @param reason a phrase such as {@code there is no gold here}
     */
    record NoEffect(String reason) implements Event {}

    /** What needs no details. */
    enum Plain implements Event {
        TURNED,
        BUMPED_WALL,
        BUMPED_WUMPUS,
        MISSED,
        WUMPUS_SLAIN,
        GRABBED_GOLD,
        CLIMBED_OUT
    }

    /** How the game was lost. */
    enum Death implements Event {
        WALKED_INTO_WUMPUS,
        WOKE_WUMPUS,
        FELL_INTO_PIT,
        SHOT_SELF,
        OUT_OF_ARROWS
    }
}
