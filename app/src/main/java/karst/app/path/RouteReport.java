package karst.app.path;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import karst.app.cli.Format;
import karst.app.cli.Json;
import karst.app.cli.Table;
import karst.maze.Cell;
import karst.maze.Maze;
import karst.path.Route;

/** Prints a route. */
final class RouteReport {
    /** A larger map would not fit a terminal, so its route is only listed. */
    private static final int WIDEST_DRAWING = 120;

    private static final int TALLEST_DRAWING = 60;
    private static final int LINE_WIDTH = 80;

    private final Journey journey;
    private final Route route;

    RouteReport(Journey journey) {
        this.journey = journey;
        this.route = journey.route();
    }

    void print(Format format, PrintWriter out) throws IOException {
        switch (format) {
            case TEXT -> printText(out);
            case JSON -> Json.printObject(out, this::writeFields);
            case CSV ->
                new Table<>(route.cells())
                        .column("row", Cell::row)
                        .column("col", Cell::col)
                        .printCsv(out);
        }
    }

    private void printText(PrintWriter out) {
        out.println(journey.summary());
        if (route.cells().isEmpty()) {
            return;
        }
        if (journey.maze().getWidth() <= WIDEST_DRAWING && journey.maze().getHeight() <= TALLEST_DRAWING) {
            printDrawing(journey.maze(), out);
        }
        StringBuilder line = new StringBuilder("Via");
        for (Cell waypoint : route.waypoints()) {
            String word = Journey.spelled(waypoint);
            if (line.length() + 1 + word.length() > LINE_WIDTH) {
                out.println(line);
                line = new StringBuilder("   ");
            }
            line.append(' ').append(word);
        }
        out.println(line);
    }

    private void printDrawing(Maze maze, PrintWriter out) {
        char[][] marks = new char[maze.getHeight()][maze.getWidth()];
        for (int row = 0; row < maze.getHeight(); row++) {
            for (int col = 0; col < maze.getWidth(); col++) {
                marks[row][col] = maze.isOpen(row, col) ? ' ' : '#';
            }
        }
        route.cells().forEach(cell -> marks[cell.row()][cell.col()] = '*');
        marks[journey.start().row()][journey.start().col()] = 'S';
        marks[journey.goal().row()][journey.goal().col()] = 'G';
        for (char[] row : marks) {
            out.println(row);
        }
    }

    private void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField(
                "status", route.status().name().toLowerCase(Locale.ROOT).replace('_', '-'));
        if (Double.isFinite(route.cost())) {
            json.writeNumberField("cost", route.cost());
        }
        json.writeArrayFieldStart("cells");
        for (Cell cell : route.cells()) {
            Json.writeCell(json, cell);
        }
        json.writeEndArray();
    }
}
