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

/** Prints and draws a field, and perhaps a route along it. Its cells are printed as they come, and not kept. */
final class FieldReport implements Answer {
    /** By step, row by row from the north-west. The middle one is no step. */
    private static final String ARROWS = "↖↑↗←o→↙↓↘";

    private static final int CELLS_PER_CHECK = 4_096;

    private final Flow flow;
    private final Scene scene;
    private final FlowField field;
    private final Optional<Journey> journey;

    FieldReport(Flow flow, Optional<Cell> start) {
        this.flow = flow;
        this.scene = flow.scene();
        this.field = flow.field();
        this.journey = start.map(cell -> new Journey(scene, cell, flow.sources(), field.routeFrom(cell), false));
    }

    @Override
    public boolean isYes() {
        return journey.map(Journey::hasRoute).orElse(flow.size() > 0);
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
        List<Cell> corners = field.bounds()
                .map(area -> List.of(new Cell(area.top(), area.left()), new Cell(area.bottom(), area.right())))
                .orElse(List.of());
        Frame frame = Frame.around(
                scene,
                List.of(
                        corners,
                        flow.sources(),
                        journey.map(Journey::start).stream().toList()));
        return new MapPicture(scene, frame, summary(), new HeatTint(flow), (surface, placed) -> {
            Marks marks = Marks.overHeat(surface, placed, scene.moverSize());
            marks.arrows(field);
            journey.ifPresent(marks::route);
            if (flow.flees()) {
                marks.threats(flow.sources());
                journey.filter(Journey::hasRoute).map(Journey::end).ifPresent(marks::stop);
            } else {
                marks.goals(flow.sources());
            }
            journey.map(Journey::start).ifPresent(marks::start);
        });
    }

    private String summary() {
        return flow.summary()
                + journey.map(along -> " " + flow.summaryOf(along)).orElse("");
    }

    private void printText(PrintWriter out) {
        out.println(flow.summary());
        journey.map(flow::summaryOf).ifPresent(out::println);
        field.bounds().ifPresent(bounds -> {
            if (Sketch.fits(bounds)) {
                printSketch(Sketch.fits(scene.whole()) ? scene.whole() : bounds, out);
            } else {
                out.println("It is too large to show here: -o draws it, and --format csv lists every cell.");
            }
        });
        journey.filter(Journey::hasRoute).ifPresent(along -> new RouteReport(along).printWaypoints(out));
    }

    private void printSketch(Area area, PrintWriter out) {
        if (!area.equals(scene.whole())) {
            out.println("The top left is " + Scene.spelled(new Cell(area.top(), area.left())) + ".");
        }
        Sketch sketch = new Sketch(scene, area);
        flow.cells().forEach(cell -> sketch.mark(cell.row(), cell.col(), arrowAt(cell)));
        journey.ifPresent(along -> {
            sketch.mark(along.route().cells(), '*');
            sketch.mark(List.of(along.start()), 'S');
        });
        sketch.mark(flow.sources(), flow.flees() ? '!' : 'G');
        sketch.print(out);
    }

    private char arrowAt(Cell cell) {
        return ARROWS.charAt(
                3 * (field.rowStep(cell.row(), cell.col()) + 1) + field.colStep(cell.row(), cell.col()) + 1);
    }

    private void writeFields(JsonGenerator json, PrintWriter out) throws IOException {
        if (journey.isPresent()) {
            new RouteReport(journey.get()).writeFields(json);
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
        journey.ifPresent(along -> {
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
