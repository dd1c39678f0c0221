package karst.app.path;

import java.util.List;
import karst.maze.Cell;
import karst.path.FlowField;
import karst.path.PathFinder;
import karst.path.Route;
import karst.text.Texts;
import karst.view.map.DrawnField;

/**
 * A flow field with the query that it answers, and its summary in words.
 *
 * @param sources the goals, or the threats if the field flees
 */
record FieldResult(SearchSpace space, List<Cell> sources, boolean flees, double range, FlowField field, long size)
        implements DrawnField {

    static FieldResult of(SearchSpace space, List<Cell> sources, boolean flees, double range) {
        PathFinder finder = space.finder();
        FlowField field = flees ? finder.flowAwayFrom(sources, range) : finder.flowTo(sources, range);
        return new FieldResult(
                space, sources, flees, range, field, field.cells().count());
    }

    /** Returns the cells that the field reaches, row by row. */
    Iterable<Cell> cells() {
        return () -> field.cells().iterator();
    }

    /** Says how far the field reaches, or why there is none. */
    String summary() {
        String subject = flees
                ? " away from " + SearchSpace.format(sources, "threats")
                : " to " + SearchSpace.format(sources, "goals");
        if (size == 0) {
            return "No field" + subject + ": "
                    + space.whyAllBlocked(sources, sourceNoun()).orElse("no cell is in range") + ".";
        }
        return "Field" + subject + space.forMover() + ": " + Texts.counted(size, "cell", "cells")
                + ", up to a distance of " + Texts.rounded(field.farthest(), 4) + ".";
    }

    /** Says where a route along the field leads, or why it leads nowhere. */
    String summaryOf(RouteResult result) {
        String start = SearchSpace.format(result.start());
        if (result.hasRoute()) {
            return "From " + start + " it leads to " + (flees ? "a refuge at " : "") + SearchSpace.format(result.end())
                    + (result.route().status() == Route.Status.PARTIAL ? ", the nearest cell in reach" : "")
                    + ": " + result.costAndLength() + ".";
        }
        return "No route from " + start + ": "
                + space.whyStartBlocked(result.start()).orElse(whyUnreached()) + ".";
    }

    private String whyUnreached() {
        if (size == 0) {
            return "there is no field to follow";
        }
        return Double.isFinite(range) ? "it is out of range, or walled off" : "it is walled off";
    }
}
