package karst.view.map;

import java.util.List;
import karst.maze.Area;
import karst.path.FlowField;

/** A flow field to draw, with the query that it answers. */
public interface DrawnField {
    /** Returns the distances and steps. */
    FlowField field();

    /** Returns the goals, or the threats if the field flees. */
    List<Area> sources();

    /** Tells whether the steps lead away from the sources. */
    boolean flees();

    /** Returns the word for a source. */
    default String sourceNoun() {
        return flees() ? "threat" : "goal";
    }
}
