package karst.portability;

import java.util.List;
import java.util.function.Consumer;
import karst.maze.Maze;
import karst.path.FlowField;
import karst.path.Route;

/** The results of the {@link Cases} as text, whole and exact, so that two platforms can be compared line by line. */
final class Transcript {
    private final String name;
    private final Consumer<String> lines;

    /** Each line begins with the name of its case. */
    Transcript(String name, Consumer<String> lines) {
        this.name = name;
        this.lines = lines;
    }

    /** Writes values on one line. A double is written as its bits, since platforms print it differently. */
    void line(Object... values) {
        StringBuilder line = new StringBuilder(name).append(':');
        for (Object value : values) {
            line.append(' ').append(value instanceof Double number ? bits(number) : value);
        }
        lines.accept(line.toString());
    }

    void maze(Maze maze) {
        for (int row = 0; row < maze.getHeight(); row++) {
            StringBuilder cells = new StringBuilder();
            for (int col = 0; col < maze.getWidth(); col++) {
                cells.append(maze.isOpen(row, col) ? '.' : '#');
            }
            line(row, cells);
        }
    }

    void route(Route route) {
        List<?> cells = route.cells();
        line(route.status(), cells.isEmpty() ? "-" : route.cost(), cells, route.waypoints());
    }

    void field(FlowField field) {
        line(field.bounds().orElse(null), field.farthest());
        field.cells().forEach(cell -> line(cell, field.distance(cell.row(), cell.col()), field.next(cell)));
    }

    /** Writes the message with which a call is refused. */
    void refusal(Runnable call) {
        try {
            call.run();
        } catch (RuntimeException refused) {
            line(refused.getMessage());
            return;
        }
        throw new AssertionError(name + ": a call was not refused");
    }

    private static String bits(double number) {
        return "0x" + Long.toHexString(Double.doubleToLongBits(number));
    }
}
