package karst.app.path;

import java.util.List;
import karst.maze.Cell;
import karst.path.FlowField;
import karst.path.PathFinder;
import karst.path.Route;
import karst.text.Texts;

/**
 * A query for a field, and its answer.
 *
 * @param sources the goals, or the threats if the field flees
 */
record Flow(Scene scene, List<Cell> sources, boolean flees, double range, FlowField field, long size) {

    static Flow of(Scene scene, List<Cell> sources, boolean flees, double range) {
        PathFinder finder = scene.finder();
        FlowField field = flees ? finder.flowAwayFrom(sources, range) : finder.flowTo(sources, range);
        return new Flow(scene, sources, flees, range, field, field.cells().count());
    }

    /** Returns the cells that the field reaches, row by row. */
    Iterable<Cell> cells() {
        return () -> field.cells().iterator();
    }

    /** Says how far the field reaches, or why there is none. */
    String summary() {
        String subject =
                flees ? " away from " + Scene.spelled(sources, "threats") : " to " + Scene.spelled(sources, "goals");
        if (size == 0) {
            return "No field" + subject + ": "
                    + scene.objectionToAll(sources, noun()).orElse("no cell is in range") + ".";
        }
        return "Field" + subject + scene.forMover() + ": " + Texts.counted(size, "cell", "cells")
                + ", up to a distance of " + Texts.rounded(field.farthest(), 4) + ".";
    }

    /** Says where a journey along the field leads, or why it leads nowhere. */
    String summaryOf(Journey journey) {
        String start = Scene.spelled(journey.start());
        if (journey.hasRoute()) {
            return "From " + start + " it leads to " + (flees ? "a refuge at " : "") + Scene.spelled(journey.end())
                    + (journey.route().status() == Route.Status.PARTIAL ? ", the nearest cell in reach" : "")
                    + ": " + journey.measure() + ".";
        }
        return "No route from " + start + ": "
                + scene.objectionToStart(journey.start()).orElse(whyUnreached()) + ".";
    }

    private String whyUnreached() {
        if (size == 0) {
            return "there is no field to follow";
        }
        return Double.isFinite(range) ? "it is out of range, or walled off" : "it is walled off";
    }

    String noun() {
        return flees ? "threat" : "goal";
    }
}
