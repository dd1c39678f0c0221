package karst.app.path;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import karst.console.Format;
import karst.console.Json;
import karst.console.Table;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.FlowField;
import karst.view.Picture;
import karst.view.map.Areas;
import karst.view.map.MapPictures;

/** Prints and draws a field, and perhaps a route along it. Its cells are printed as they come, and not kept. */
final class FieldReport implements QueryReport {
    /** By step, row by row from the north-west. The middle one is no step. */
    private static final String ARROWS = "↖↑↗←o→↙↓↘";

    private static final int CELLS_PER_CHECK = 4_096;

    private final FieldResult result;
    private final SearchSpace space;
    private final FlowField field;
    private final Optional<RouteResult> routeResult;

    FieldReport(FieldResult result, Optional<Cell> start) {
        this.result = result;
        this.space = result.space();
        this.field = result.field();
        this.routeResult =
                start.map(cell -> new RouteResult(space, cell, result.sources(), field.routeFrom(cell), false));
    }

    @Override
    public boolean isFound() {
        return routeResult.map(RouteResult::hasRoute).orElse(result.size() > 0);
    }

    @Override
    public void print(Format format, PrintWriter out) throws IOException {
        switch (format) {
            case TEXT -> printText(out);
            case JSON -> Json.printObject(out, json -> writeFields(json, out));
            case CSV -> printCsv(out);
        }
    }

    @Override
    public Picture picture() {
        return MapPictures.ofField(space, result, routeResult, summary());
    }

    private String summary() {
        return result.summary()
                + routeResult.map(along -> " " + result.summaryOf(along)).orElse("");
    }

    private void printText(PrintWriter out) {
        out.println(result.summary());
        routeResult.map(result::summaryOf).ifPresent(out::println);
        field.bounds().ifPresent(bounds -> {
            if (AsciiMap.fits(bounds)) {
                printMap(AsciiMap.fits(space.whole()) ? space.whole() : bounds, out);
            } else {
                out.println("It is too large to show here: -o draws it, and --format csv lists every cell.");
            }
        });
        routeResult.filter(RouteResult::hasRoute).ifPresent(along -> new RouteReport(along).printWaypoints(out));
    }

    private void printMap(Area area, PrintWriter out) {
        if (!area.equals(space.whole())) {
            out.println("The top left is " + SearchSpace.format(Areas.first(area)) + ".");
        }
        AsciiMap ascii = new AsciiMap(space, area);
        result.cells().forEach(cell -> ascii.mark(cell.row(), cell.col(), arrowAt(cell)));
        routeResult.ifPresent(along -> {
            ascii.mark(along.route().cells(), '*');
            ascii.mark(List.of(along.start()), 'S');
        });
        ascii.mark(result.sources(), result.flees() ? '!' : 'G');
        ascii.print(out);
    }

    private char arrowAt(Cell cell) {
        return ARROWS.charAt(
                3 * (field.rowStep(cell.row(), cell.col()) + 1) + field.colStep(cell.row(), cell.col()) + 1);
    }

    private void writeFields(JsonGenerator json, PrintWriter out) throws IOException {
        if (routeResult.isPresent()) {
            new RouteReport(routeResult.get()).writeFields(json);
        }
        Table<Cell> table = table();
        json.writeArrayFieldStart("field");
        for (Cell cell : cellsWhileRead(out)) {
            json.writeStartObject();
            table.writeFields(json, cell);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void printCsv(PrintWriter out) throws IOException {
        Table<Cell> table = table();
        routeResult.ifPresent(along -> {
            Map<Cell, Integer> places = new HashMap<>();
            along.route().cells().forEach(cell -> places.put(cell, places.size()));
            table.column("routeIndex", places::get);
        });
        try (Table<Cell>.CsvRows rows = table.startCsv(out)) {
            for (Cell cell : cellsWhileRead(out)) {
                rows.print(cell);
            }
        }
    }

    /** Stops early once nobody reads on. Asking flushes the output, so it is done seldom. */
    private Iterable<Cell> cellsWhileRead(PrintWriter out) {
        AtomicLong count = new AtomicLong();
        return () -> field.cells()
                .takeWhile(cell -> count.incrementAndGet() % CELLS_PER_CHECK != 0 || !out.checkError())
                .iterator();
    }

    private Table<Cell> table() {
        return new Table<Cell>(List.of())
                .column("row", Cell::row)
                .column("col", Cell::col)
                .column("distance", cell -> field.distance(cell.row(), cell.col()))
                .column("rowStep", cell -> field.rowStep(cell.row(), cell.col()))
                .column("colStep", cell -> field.colStep(cell.row(), cell.col()));
    }
}
