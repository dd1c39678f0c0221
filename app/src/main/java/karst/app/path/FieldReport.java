package karst.app.path;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import karst.console.Format;
import karst.console.Json;
import karst.maze.Cell;
import karst.path.FlowField;
import karst.view.Picture;
import karst.view.map.MapPictures;

/** Prints and draws a field, and perhaps a route along it. */
final class FieldReport implements QueryReport {
    /** Clockwise from the east. */
    private static final String ARROWS = "→↘↓↙←↖↑↗";

    private final FieldResult result;
    private final SearchSpace space;
    private final FlowField field;
    private final Optional<RouteResult> routeResult;

    FieldReport(FieldResult result, Optional<Cell> start) {
        this.result = result;
        this.space = result.space();
        this.field = result.field();
        this.routeResult =
                start.map(cell -> new RouteResult(space, cell, result.goals(), field.routeFrom(cell), false));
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
        field.bounds().ifPresent(bounds -> AsciiMap.print(space, bounds, out, this::mark));
        routeResult.filter(RouteResult::hasRoute).ifPresent(along -> new RouteReport(along).printWaypoints(out));
    }

    private void mark(AsciiMap ascii) {
        field.cells().forEach(cell -> ascii.mark(cell, arrowAt(cell)));
        ascii.markRoute(routeResult.map(along -> along.route().cells()).orElse(List.of()));
        ascii.mark(result.sources(), result.flees() ? '!' : 'G');
        routeResult.ifPresent(along -> ascii.mark(along.start(), 'S'));
    }

    private char arrowAt(Cell cell) {
        Cell next = field.next(cell);
        long eighths = Math.round(space.topology().angleOf(cell, next) / (Math.PI / 4));
        return next.equals(cell) ? 'o' : ARROWS.charAt(Math.floorMod(eighths, ARROWS.length()));
    }

    private void writeFields(JsonGenerator json, PrintWriter out) throws IOException {
        if (routeResult.isPresent()) {
            new RouteReport(routeResult.get()).writeFields(json, out);
        }
        listing(out).writeJson(json, "field");
    }

    private void printCsv(PrintWriter out) throws IOException {
        CellListing listing = listing(out);
        routeResult.ifPresent(along -> listing.numberAlong(along.route()));
        listing.printCsv();
    }

    private CellListing listing(PrintWriter out) {
        return new CellListing(field.cells(), out)
                .column("distance", cell -> field.distance(cell.row(), cell.col()))
                .column("rowStep", cell -> field.rowStep(cell.row(), cell.col()))
                .column("colStep", cell -> field.colStep(cell.row(), cell.col()));
    }
}
