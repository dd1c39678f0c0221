package karst.app.path;

import karst.app.cli.Texts;
import karst.maze.Cell;
import karst.maze.Maze;
import karst.path.Route;

/** A query on a map, and its answer. */
record Journey(Maze maze, Cell start, Cell goal, Route route) {

    /** Spells a cell as the options take it. */
    static String spelled(Cell cell) {
        return cell.row() + "," + cell.col();
    }

    /** Says in one sentence what was found, or why nothing was. */
    String summary() {
        String ends = " from " + spelled(start) + " to " + spelled(goal);
        return switch (route.status()) {
            case FOUND, PARTIAL ->
                "Shortest route" + ends + ": cost " + Texts.rounded(route.cost(), 4) + ", "
                        + Texts.counted(route.cells().size() - 1, "step", "steps") + ".";
            case UNREACHABLE -> "No route" + ends + ": " + obstacle() + ".";
            case GAVE_UP -> "Gave up on a route" + ends + ": the search outgrew its share of Java's heap (see -Xmx).";
        };
    }

    private String obstacle() {
        if (!maze.isOpen(start.row(), start.col())) {
            return "the start is a wall";
        }
        return maze.isOpen(goal.row(), goal.col()) ? "walls part them" : "the goal is a wall";
    }
}
