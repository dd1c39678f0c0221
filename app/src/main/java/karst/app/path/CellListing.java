package karst.app.path;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;
import karst.console.Json;
import karst.console.Table;
import karst.maze.Cell;
import karst.path.Route;
import org.jspecify.annotations.Nullable;

/** A table with a row for each cell of a route, field, range or view. Rows are printed as they come, and not kept. */
final class CellListing {
    private static final int CELLS_PER_CHECK = 4_096;

    private final Table<Cell> table =
            new Table<Cell>(List.of()).column("row", Cell::row).column("col", Cell::col);
    private final Stream<Cell> cells;
    private final PrintWriter out;

    CellListing(Stream<Cell> cells, PrintWriter out) {
        this.cells = cells;
        this.out = out;
    }

    CellListing column(String name, Function<Cell, @Nullable Object> source) {
        table.column(name, source);
        return this;
    }

    /** Adds the column that numbers the cells of a route. */
    void numberAlong(Route route) {
        Map<Cell, Integer> places = new HashMap<>();
        route.cells().forEach(cell -> places.put(cell, places.size()));
        table.column("routeIndex", places::get);
    }

    void writeJson(JsonGenerator json, String field) throws IOException {
        json.writeArrayFieldStart(field);
        for (Cell cell : cellsWhileRead()) {
            json.writeStartObject();
            table.writeFields(json, cell);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** Writes the cells alone, each as a pair of numbers. */
    void writeJsonPairs(JsonGenerator json, String field) throws IOException {
        json.writeArrayFieldStart(field);
        for (Cell cell : cellsWhileRead()) {
            Json.writeCell(json, cell);
        }
        json.writeEndArray();
    }

    void printCsv() throws IOException {
        try (Table<Cell>.CsvRows rows = table.startCsv(out)) {
            for (Cell cell : cellsWhileRead()) {
                rows.print(cell);
            }
        }
    }

    /** Stops early once nobody reads on. Asking flushes the output, so it is done seldom. */
    private Iterable<Cell> cellsWhileRead() {
        AtomicLong count = new AtomicLong();
        return () -> cells.takeWhile(cell -> count.incrementAndGet() % CELLS_PER_CHECK != 0 || !out.checkError())
                .iterator();
    }
}
