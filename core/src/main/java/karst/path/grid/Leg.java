package karst.path.grid;

import karst.maze.Cell;

/**
 * A part of a path: a straight line of several steps, or one step of any kind, such as a link.
 *
 * @param steps 1 or more
 */
public record Leg(Cell from, Cell to, int steps) {}
