package karst.bench.paths;

import karst.maze.Cell;

/** One library, set up on one map, finding routes. */
interface Solver {

    /** Finds a shortest route, walks it cell by cell, and returns the length so walked; infinite if there is none. */
    double walk(Cell start, Cell goal);
}
