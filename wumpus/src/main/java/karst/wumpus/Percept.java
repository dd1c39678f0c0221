package karst.wumpus;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import karst.maze.Cell;

/**
 * What the hunter can tell at one moment, and nothing more: a line of the JSON protocol, with a method for each field
 * that an agent can use. Immutable. Two are equal if all that they tell is, the score too.
 *
 * <p>The classic rules have numbered rooms, and all others a grid. Asking about the one under the other throws an
 * {@link IllegalStateException}. Do not implement this interface: it may gain methods.
 */
public interface Percept {

    /** Returns the name of the rules, such as {@code standard} or {@code classic}. */
    String rules();

    /** Returns whether the game goes on, or how it ended. */
    Status status();

    /** Returns the level of a descent, from 1. Under other rules it is always 1. */
    int level();

    /** Returns the number of rooms from west to east. */
    int width();

    /** Returns the number of rooms from north to south. */
    int height();

    /** Returns the hunter's room in the grid. Row 0 is north. */
    Cell room();

    /** Returns the ways out of the room, clockwise from north. */
    List<Direction> doors();

    /**
     * Returns the doors of any room under the pack's rules, clockwise from north.
     *
     * @throws IllegalStateException under other rules, which do not show the cave
     * @throws IllegalArgumentException if the room is outside the grid
     */
    List<Direction> doorsOf(Cell room);

    /**
     * Returns the open rooms under the pack's rules, row by row, each with how many living wumpuses are one or two
     * doors from it. Under other rules there are none.
     */
    Map<Cell, Integer> open();

    /** Returns how many wumpuses are alive. */
    int wumpuses();

    /** Returns the way that the hunter faces in the grid, which matters only under the textbook's rules. */
    Direction facing();

    /** Returns the hunter's room under the classic rules. */
    int roomNumber();

    /** Returns the numbers of the rooms that a tunnel leads to, in rising order and each once. */
    List<Integer> exits();

    /** Returns what the hunter senses. The classic rules warn once for each hazard, so a sense may come twice. */
    List<Sense> senses();

    /** Returns how many arrows are left. */
    int arrows();

    /** Returns the score so far. */
    int score();

    /** Returns why the last command was refused, if it was. The wording may change. */
    Optional<String> error();
}
