package karst.app.path;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import karst.console.Format;
import karst.console.Json;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.Maze;
import karst.sight.FieldOfView;
import karst.text.Texts;
import karst.view.Picture;
import karst.view.map.MapPictures;
import karst.view.map.WrapAround;

/** Prints and draws a field of view, and whether a goal is in it. Light crosses water. */
final class ViewReport implements QueryReport {
    private final SearchSpace space;
    private final Cell viewer;
    private final int radius;
    private final Goals goals;
    private final FieldOfView view;
    private final List<Cell> goalsSeen;
    private final Area bounds;

    /** The rows and columns that hold a cell in view. With wrap-around they may lie at both ends of a giant map. */
    private final Set<Integer> rows = new HashSet<>();

    private final Set<Integer> cols = new HashSet<>();
    private long size;

    ViewReport(SearchSpace space, Cell viewer, int radius, Goals goals) {
        this.space = space;
        this.viewer = viewer;
        this.radius = radius;
        this.goals = goals;
        Maze maze = space.maze();
        WrapAround wrap = space.topology().wrap();
        this.view = FieldOfView.over(maze.getWidth(), maze.getHeight(), (row, col) -> !space.isWall(row, col))
                .withMoves(space.topology().moves())
                .withWrap(wrap.rows() > 0, wrap.cols() > 0)
                .compute(viewer, radius);
        this.goalsSeen = goals.cells().stream().filter(view::isVisible).toList();
        view.forEachVisible((row, col) -> {
            rows.add(row);
            cols.add(col);
            size++;
        });
        this.bounds =
                new Area(Collections.min(rows), Collections.min(cols), Collections.max(rows), Collections.max(cols));
    }

    @Override
    public boolean isFound() {
        return goals.isEmpty() || !goalsSeen.isEmpty();
    }

    @Override
    public void print(Format format, PrintWriter out) throws IOException {
        switch (format) {
            case TEXT -> {
                out.println(summary());
                AsciiMap.printPart(space, bounds, out, this::mark);
            }
            case JSON -> Json.printObject(out, json -> writeFields(json, out));
            case CSV -> listing(out).printCsv();
        }
    }

    @Override
    public Picture picture() {
        return MapPictures.ofView(space, view, viewer, bounds, goals.areas(), summary());
    }

    private String summary() {
        String summary = "View from " + SearchSpace.format(viewer) + ": " + Texts.counted(size, "cell", "cells")
                + " within a radius of " + radius + ".";
        if (goals.isEmpty()) {
            return summary;
        }
        if (goals.isOneCell()) {
            return summary + " The goal " + goals.format("goals") + (isFound() ? " is in view." : " is not in view.");
        }
        return summary + " It holds " + goalsSeen.size() + " of the "
                + goals.cells().size() + " cells of the goals.";
    }

    /** What is not seen is blank, so ground that is seen is a dot. */
    private void mark(AsciiMap ascii) {
        ascii.markEach(cell -> {
            char symbol = ascii.symbolAt(cell, true);
            return view.isVisible(cell) ? (symbol == ' ' ? '.' : symbol) : ' ';
        });
        goalsSeen.forEach(goal -> ascii.mark(goal, 'G'));
        ascii.mark(viewer, 'S');
    }

    private void writeFields(JsonGenerator json, PrintWriter out) throws IOException {
        if (!goals.isEmpty()) {
            json.writeBooleanField("visible", isFound());
        }
        listing(out).writeJson(json, "view");
    }

    private CellListing listing(PrintWriter out) {
        List<Integer> inOrder = cols.stream().sorted().toList();
        Stream<Cell> cells =
                rows.stream().sorted().flatMap(row -> inOrder.stream().map(col -> new Cell(row, col)));
        return new CellListing(cells.filter(view::isVisible), out)
                .column("wall", cell -> space.isWall(cell.row(), cell.col()));
    }
}
