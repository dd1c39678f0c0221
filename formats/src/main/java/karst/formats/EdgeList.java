package karst.formats;

import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A graph as a CSV file lists it: a row {@code from,to[,weight[,x1,y1,x2,y2]]} for each edge. Whether an edge runs one
 * way or both is for the caller to say. Immutable.
 */
public final class EdgeList {
    private final List<String> names;
    private final List<Edge> edges;
    private final Map<String, Position> positions;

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

    EdgeList(List<String> names, List<Edge> edges, Map<String, Position> positions) {
        this.names = List.copyOf(names);
        this.edges = List.copyOf(edges);
        this.positions = Map.copyOf(positions);
    }

    /**
     * Reads an edge list. The header is optional; fields may be separated by commas, semicolons, tabs or bars; and
     * numbers may have a decimal comma.
     *
     * @throws FormatException if a row is not an edge, a weight is negative, or a vertex is given two positions
     * @throws IOException if the file cannot be read at all
     */
    public static EdgeList read(Path path) throws IOException {
        return new EdgeListReader(CsvFile.read(path)).read();
    }

    /** Returns the names of the vertices, in the order in which the file first mentions them. */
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

    /** Returns the file's name for the vertex that someone typed, however their keyboard composes accents. */
    public Optional<String> find(String typed) {
        return Optional.of(canonical(typed)).filter(names::contains);
    }

    static String canonical(String name) {
        return Normalizer.normalize(name.strip(), Normalizer.Form.NFC);
    }
}
