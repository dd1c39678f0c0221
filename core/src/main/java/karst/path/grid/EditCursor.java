package karst.path.grid;

import java.util.ArrayList;
import java.util.List;
import karst.maze.Area;
import karst.path.cost.MoverCosts;
import karst.path.step.LinkTable;

/** Remembers how far its owner has read the edits of a graph: those of its maze, its stored costs and its links. */
public final class EditCursor {
    private final StepGraph graph;
    private long mazeVersion;
    private long version;
    private LinkTable links;

    /** Starts after the edits so far. */
    public EditCursor(StepGraph graph) {
        this.graph = graph;
        this.mazeVersion = graph.ground().version();
        this.version = graph.version();
        this.links = graph.links();
    }

    public boolean hasNews() {
        return version != graph.version() || haveLinksChanged();
    }

    @SuppressWarnings("ReferenceEquality") // A table is handed on until the links change.
    public boolean haveLinksChanged() {
        return links != graph.links();
    }

    /** Returns the links as they were at the last {@link #poll}. */
    public LinkTable links() {
        return links;
    }

    /** Returns rectangles that cover the cells that have changed for the mover since the last call. */
    public List<Area> poll() {
        ClearanceView ground = graph.ground();
        MoverCosts costs = graph.costs();
        links = graph.links();
        List<Area> edits = new ArrayList<>(ground.changesSince(mazeVersion));
        if (costs != null) {
            edits.addAll(ground.felt(costs.source().changesSince(version - mazeVersion)));
        }
        mazeVersion = ground.version();
        version = graph.version();
        return edits;
    }
}
