package karst.app.path;

import java.util.List;
import java.util.Optional;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.FlowField;
import karst.path.PathFinder;
import karst.path.Route;
import karst.text.Texts;
import karst.view.map.DrawnField;

/**
 * A flow field with the query that it answers, and its summary in words.
 *
 * @param goals the goals, or the threats if the field flees
 */
record FieldResult(SearchSpace space, Goals goals, boolean flees, double range, FlowField field, long size)
        implements DrawnField {

    static FieldResult of(SearchSpace space, Goals goals, Optional<Cell> start, boolean flees, double range) {
        PathFinder finder = space.finder();
        FlowField field =
                flees ? finder.flowAwayFrom(goals.cells(), range) : finder.flowTo(space.endsOf(goals, start), range);
        return new FieldResult(space, goals, flees, range, field, field.cells().count());
    }

    @Override
    public List<Area> sources() {
        return goals.areas();
    }

    /** Says how far the field reaches, or why there is none. */
    String summary() {
        String subject = flees ? " away from " + goals.format("threats") : " to " + goals.format("goals");
        if (size == 0) {
            return "No field" + subject + ": "
                    + space.whyAllBlocked(goals, sourceNoun()).orElse(whyEmpty()) + ".";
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

    private String whyEmpty() {
        return flees || space.occupied().isEmpty() ? "no cell is in range" : "no goal is free";
    }

    private String whyUnreached() {
        if (size == 0) {
            return "there is no field to follow";
        }
        return Double.isFinite(range) ? "it is out of range, or walled off" : "it is walled off";
    }
}
