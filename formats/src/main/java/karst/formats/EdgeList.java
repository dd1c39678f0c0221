package karst.formats;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import karst.formats.edges.EdgeFormats;
import karst.formats.edges.EdgeTable;

/**
 * A graph as a file lists it: CSV with a row {@code from,to[,weight[,x1,y1,x2,y2]]} for each edge, or a DIMACS {@code
 * .gr} file, whose vertices are named "1", "2" and so on. Immutable, so threads may share it. Every query takes
 * constant time.
 */
public final class EdgeList {
    private final List<String> names;
    private final List<Edge> edges;
    private final Map<String, Position> positions;
    private final boolean directed;

    /**
     * One row of the file.
     *
     * @param from the name of its first vertex
     * @param to the name of its second vertex
     * @param weight as given; if missing, the distance between the two; if that is unknown, 1
     */
    public record Edge(String from, String to, double weight) {}

    /**
     * Where the file puts a vertex.
     *
     * @param x across
     * @param y down
     */
    public record Position(double x, double y) {}

    private EdgeList(EdgeTable table) {
        this.names = List.copyOf(table.names());
        this.edges = table.edges(Edge::new);
        this.positions = table.positions(Position::new);
        this.directed = table.isDirected();
    }

    /**
     * Reads an edge list; the content tells of which kind. In CSV the header is optional; fields may be separated by
     * commas, semicolons, tabs or bars; and numbers may have a decimal comma. Time and memory follow the file's
     * size: all its rows are held while it is read.
     *
     * @throws FormatException if a row is not an edge, a weight is negative, a vertex is given two positions, or a
     *     DIMACS file disagrees with its own counts
     * @throws IOException if the file cannot be read at all
     */
    public static EdgeList read(Path path) throws IOException {
        return new EdgeList(FormatException.reading(path, EdgeFormats::read));
    }

    /** Tells whether the format says that each edge runs one way, as DIMACS does. CSV leaves that to the caller. */
    public boolean isDirected() {
        return directed;
    }

    /**
     * Returns the names of the vertices, in the order in which CSV first mentions them, or by number. They have no
     * space around them, and their accents are composed, as in Unicode's form NFC.
     */
    public List<String> names() {
        return names;
    }

    /** Returns the edges in the order of the file, repeats included. */
    public List<Edge> edges() {
        return edges;
    }

    /** Returns a vertex's position, if any row gives it. */
    public Optional<Position> positionOf(String name) {
        return Optional.ofNullable(positions.get(name));
    }
}
