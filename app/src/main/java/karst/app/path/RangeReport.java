package karst.app.path;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import karst.console.Format;
import karst.console.Json;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.MovementRange;
import karst.text.Texts;
import karst.view.Picture;
import karst.view.map.Areas;
import karst.view.map.DrawnRange;
import karst.view.map.MapPictures;

/** Prints and draws a movement range, and the route to the cheapest of the goals if there are any. */
record RangeReport(
        SearchSpace space, Cell start, double budget, MovementRange range, List<Cell> cells, Optional<RouteResult> move)
        implements QueryReport, DrawnRange {

    static RangeReport of(SearchSpace space, Cell start, double budget, Goals goals) {
        MovementRange range = space.finder().reachableFrom(start, budget);
        Optional<RouteResult> move = Optional.empty();
        if (!goals.isEmpty()) {
            Cell cheapest = Collections.min(goals.cells(), Comparator.comparingDouble(range::costTo));
            move = Optional.of(new RouteResult(space, start, goals, range.routeTo(cheapest), false));
        }
        return new RangeReport(space, start, budget, range, range.cells(), move);
    }

    @Override
    public boolean isFound() {
        return move.map(RouteResult::hasRoute).orElse(!cells.isEmpty());
    }

    @Override
    public void print(Format format, PrintWriter out) throws IOException {
        CellListing listing = new CellListing(cells.stream(), out).column("cost", range::costTo);
        switch (format) {
            case TEXT -> printText(out);
            case JSON -> Json.printObject(out, json -> writeFields(json, listing, out));
            case CSV -> {
                move.ifPresent(along -> listing.numberAlong(along.route()));
                listing.printCsv();
            }
        }
    }

    @Override
    public Picture picture() {
        return MapPictures.ofRange(
                space,
                this,
                move,
                summary() + move.map(along -> " " + summaryOf(along)).orElse(""));
    }

    private String summary() {
        String subject = " from " + SearchSpace.format(start);
        if (cells.isEmpty()) {
            return "No range" + subject + ": " + space.whyStartBlocked(start).orElse("the mover does not fit") + ".";
        }
        return "Range" + subject + space.forMover() + ": " + Texts.counted(cells.size(), "cell", "cells")
                + " for a cost of up to " + Texts.rounded(budget, 4) + ".";
    }

    private String summaryOf(RouteResult along) {
        if (along.hasRoute()) {
            return "The goal " + SearchSpace.format(along.end()) + " is in range: " + along.costAndLength() + ".";
        }
        Goals goals = along.wanted();
        boolean taken = goals.areas().size() == 1 && space.occupied().containsAll(goals.cells());
        Optional<String> why = taken ? Optional.of("it is occupied") : space.whyAllBlocked(goals, "goal");
        return (goals.areas().size() == 1
                        ? "The goal " + goals.format("goals") + " is out of range"
                        : "No goal is in range")
                + why.map(reason -> ": " + reason).orElse("") + ".";
    }

    private void printText(PrintWriter out) {
        out.println(summary());
        move.map(this::summaryOf).ifPresent(out::println);
        if (!cells.isEmpty()) {
            Area bounds = Area.between(start, start);
            for (Cell cell : cells) {
                bounds = Areas.including(bounds, cell);
            }
            AsciiMap.print(space, bounds, out, this::mark);
        }
        move.filter(RouteResult::hasRoute).ifPresent(along -> new RouteReport(along).printWaypoints(out));
    }

    /** Digits are the costs of going there, so the terrain's are left out. */
    private void mark(AsciiMap ascii) {
        ascii.markEach(cell -> range.contains(cell) ? digitOf(range.costTo(cell)) : ascii.symbolAt(cell, false));
        ascii.markRoute(move.map(along -> along.route().cells()).orElse(List.of()));
        move.ifPresent(along -> ascii.mark(along.goals(), 'G'));
        ascii.mark(start, 'S');
    }

    private static char digitOf(double cost) {
        return cost > 9 ? '+' : (char) ('0' + (int) Math.ceil(cost));
    }

    private void writeFields(JsonGenerator json, CellListing listing, PrintWriter out) throws IOException {
        if (move.isPresent()) {
            new RouteReport(move.get()).writeFields(json, out);
        }
        listing.writeJson(json, "reach");
    }
}
