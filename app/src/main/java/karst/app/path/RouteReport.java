package karst.app.path;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import karst.console.Format;
import karst.console.Json;
import karst.console.Table;
import karst.maze.Cell;
import karst.path.Route;
import karst.view.Picture;

/** Prints and draws a route. */
final class RouteReport implements Answer {
    private static final int LINE_WIDTH = 80;

    private final Journey journey;
    private final Scene scene;
    private final Route route;

    RouteReport(Journey journey) {
        this.journey = journey;
        this.scene = journey.scene();
        this.route = journey.route();
    }

    @Override
    public boolean isYes() {
        return journey.hasRoute();
    }

    @Override
    public void print(Format format, PrintWriter out) throws IOException {
        switch (format) {
            case TEXT -> printText(out);
            case JSON -> Json.printObject(out, this::writeFields);
            case CSV ->
                new Table<>(journey.smoothed() ? route.waypoints() : route.cells())
                        .column("row", Cell::row)
                        .column("col", Cell::col)
                        .printCsv(out);
        }
    }

    @Override
    public Picture picture() {
        Frame frame = Frame.showing(scene, List.of(route.waypoints(), journey.goals(), List.of(journey.start())));
        return new MapPicture(scene, frame, journey.summary(), new TerrainTint(scene, frame), (surface, placed) -> {
            Marks marks = Marks.overTerrain(surface, placed, scene.moverSize());
            marks.route(journey);
            marks.goals(journey.goals());
            marks.start(journey.start());
        });
    }

    private void printText(PrintWriter out) {
        out.println(journey.summary());
        if (!journey.hasRoute()) {
            return;
        }
        if (Sketch.fits(scene.whole())) {
            Sketch sketch = new Sketch(scene, scene.whole());
            sketch.mark(route.cells(), '*');
            sketch.mark(List.of(journey.start()), 'S');
            sketch.mark(journey.goals(), 'G');
            sketch.print(out);
        }
        printWaypoints(out);
    }

    void printWaypoints(PrintWriter out) {
        StringBuilder line = new StringBuilder("Via");
        for (Cell waypoint : route.waypoints()) {
            String word = Scene.spelled(waypoint);
            if (line.length() + 1 + word.length() > LINE_WIDTH) {
                out.println(line);
                line = new StringBuilder("   ");
            }
            line.append(' ').append(word);
        }
        out.println(line);
    }

    void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField(
                "status", route.status().name().toLowerCase(Locale.ROOT).replace('_', '-'));
        if (Double.isFinite(route.cost())) {
            json.writeNumberField("cost", route.cost());
        }
        writeCells(json, "cells", route.cells());
        if (journey.smoothed()) {
            writeCells(json, "waypoints", route.waypoints());
        }
    }

    private static void writeCells(JsonGenerator json, String field, List<Cell> cells) throws IOException {
        json.writeArrayFieldStart(field);
        for (Cell cell : cells) {
            Json.writeCell(json, cell);
        }
        json.writeEndArray();
    }
}
