package karst.formats;

import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.formats.edges.EdgeFormats;
import karst.formats.edges.EdgeTable;

/**
 * A graph as a file lists it: a table with a row for each edge, an adjacency matrix, or a DIMACS {@code .gr} file,
 * whose vertices are named "1", "2" and so on. Immutable, so threads may share it. Every query but {@link #arcs} takes
 * constant time.
 */
public final class EdgeList {
    private final List<String> names;
    private final List<Edge> edges;
    private final Map<String, Position> positions;
    private final BitSet oneWay;
    private final boolean directed;
    private final Optional<String> interpretation;

    /**
     * One row of the file, or one cell of a matrix.
     *
     * @param from the name of its first vertex
     * @param to the name of its second vertex
     * @param weight as given; if missing, the distance between the two; if the file has no weights either, 1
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
        this.oneWay = table.oneWayEdges();
        this.interpretation = table.interpretation();
    }

    /** Reads an edge list with the {@linkplain EdgeListOptions#DEFAULT default} options. */
    public static EdgeList read(Path path) throws IOException {
        return read(path, EdgeListOptions.DEFAULT);
    }

    /**
     * Reads an edge list; the content tells of which kind. In a table the header is optional; fields may be separated
     * by commas, semicolons, tabs, bars or spaces; and numbers may have a decimal comma. Time and memory follow the
     * file's size: all its rows are held while it is read.
     *
     * @throws FormatException if the file can be read in two ways and no option settles it, a row is not an edge, a
     *     weight is negative, only some rows have a weight, a vertex is given two positions, a DIMACS file disagrees
     *     with its own counts, or the graph would not fit the heap
     * @throws IOException if the file cannot be read at all
     */
    public static EdgeList read(Path path, EdgeListOptions options) throws IOException {
        return new EdgeList(FormatException.reading(path, source -> EdgeFormats.read(source, options.settings())));
    }

    /**
     * Returns one line that says how the file was read, and which columns went unused. It is empty if there was no
     * choice to make. Its wording is for people, and may change.
     */
    public Optional<String> interpretation() {
        return interpretation;
    }

    /** Tells whether every edge runs one way, as in a DIMACS file. If not, {@linkplain #isOneWay some} still may. */
    public boolean isDirected() {
        return directed;
    }

    /**
     * Tells whether the edge at an index of {@link #edges} runs only from its first vertex to its second.
     *
     * @throws IndexOutOfBoundsException if there is no such edge
     */
    public boolean isOneWay(int index) {
        return oneWay.get(Objects.checkIndex(index, edges.size()));
    }

    /** Returns every way to travel: each edge, and after one that runs both ways its reverse, unless it is a loop. */
    public Stream<Edge> arcs() {
        return IntStream.range(0, edges.size()).boxed().mapMulti((index, arcs) -> {
            Edge edge = edges.get(index);
            arcs.accept(edge);
            if (!oneWay.get(index) && !edge.from().equals(edge.to())) {
                arcs.accept(new Edge(edge.to(), edge.from(), edge.weight()));
            }
        });
    }

    /**
     * Returns the names of the vertices, in the order in which the file first mentions them, or by number. They have no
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
