package karst.app.path;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import karst.console.Format;
import karst.console.Json;
import karst.maze.Cell;
import karst.path.Route;
import karst.view.Picture;
import karst.view.map.MapPictures;

/** Prints and draws a route. */
final class RouteReport implements QueryReport {
    private static final int LINE_WIDTH = 80;

    private final RouteResult result;
    private final SearchSpace space;
    private final Route route;

    RouteReport(RouteResult result) {
        this.result = result;
        this.space = result.space();
        this.route = result.route();
    }

    @Override
    public boolean isFound() {
        return result.hasRoute();
    }

    @Override
    public void print(Format format, PrintWriter out) throws IOException {
        switch (format) {
            case TEXT -> printText(out);
            case JSON -> Json.printObject(out, json -> writeFields(json, out));
            case CSV ->
                new CellListing((result.smoothed() ? route.waypoints() : route.cells()).stream(), out).printCsv();
        }
    }

    @Override
    public Picture picture() {
        return MapPictures.ofRoute(space, result, result.summary());
    }

    private void printText(PrintWriter out) {
        out.println(result.summary());
        if (!result.hasRoute()) {
            return;
        }
        if (AsciiMap.fits(space, space.whole())) {
            AsciiMap ascii = new AsciiMap(space, space.whole());
            ascii.markRoute(route.cells());
            ascii.mark(result.goals(), 'G');
            ascii.mark(result.start(), 'S');
            ascii.print(out);
        }
        printWaypoints(out);
    }

    void printWaypoints(PrintWriter out) {
        StringBuilder line = new StringBuilder("Via");
        for (Cell waypoint : route.waypoints()) {
            String word = SearchSpace.format(waypoint);
            if (line.length() + 1 + word.length() > LINE_WIDTH) {
                out.println(line);
                line = new StringBuilder("   ");
            }
            line.append(' ').append(word);
        }
        out.println(line);
    }

    void writeFields(JsonGenerator json, PrintWriter out) throws IOException {
        json.writeStringField(
                "status", route.status().name().toLowerCase(Locale.ROOT).replace('_', '-'));
        if (Double.isFinite(route.cost())) {
            json.writeNumberField("cost", route.cost());
        }
        new CellListing(route.cells().stream(), out).writeJsonPairs(json, "cells");
        if (result.smoothed()) {
            new CellListing(route.waypoints().stream(), out).writeJsonPairs(json, "waypoints");
        }
    }
}
