package karst.view.graph;

import java.util.List;
import karst.view.Picture;
import karst.view.layout.GraphLayout;

/**
 * What a picture of a graph shows.
 *
 * @param heading the text above the graph
 * @param vertices numbered from 0
 * @param edges at most one from any vertex to another
 * @param directed whether every edge is an arrow
 * @param layout places the vertices
 */
public record GraphDrawing(
        Heading heading, List<StyledVertex> vertices, List<StyledEdge> edges, boolean directed, GraphLayout layout) {
    /** The most vertices that a picture is made for. */
    public static final int MOST_VERTICES = 100_000;

    private static final int MOST_LABELLED_VERTICES = 2_000;

    /**
     * The text above a graph.
     *
     * @param title what was computed
     * @param caption how to read the picture
     * @param briefCaption likewise, for a picture that has no arrows or notes
     */
    public record Heading(String title, String caption, String briefCaption) {}

    /** A vertex, and how it is drawn. */
    public record StyledVertex(String name, VertexStyle style) {}

    /** An edge between the vertices with two numbers, and how it is drawn. */
    public record StyledEdge(int from, int to, double weight, EdgeStyle style) {}

    /** Returns a picture with names and weights; or with only lines and dots, if the graph is too large for those. */
    public Picture picture() {
        return vertices.size() <= MOST_LABELLED_VERTICES ? new LabelledGraphPicture(this) : new LargeGraphPicture(this);
    }
}
