package karst.view.map;

import karst.maze.Cell;

/** The ends of a one-way link. */
public record DrawnLink(Cell from, Cell to) {}
