package karst.formats.edges;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The vertices and edges that a reader has found. Edges lie in arrays, since a road network has millions. */
public final class EdgeTable {
    private final EdgeSettings settings;
    private final List<String> names = new ArrayList<>();
    private final Map<String, Point> positions = new HashMap<>();

    // Edge i runs from vertex ends[2i] to vertex ends[2i + 1], which are indexes into names.
    private int[] ends = new int[32];
    private double[] weights = new double[16];
    private final BitSet oneWay = new BitSet();
    private int edgeCount;

    private boolean directedByFormat;
    private @Nullable String interpretation;

    /** Makes the caller's value for an edge. */
    @FunctionalInterface
    public interface EdgeFactory<E> {
        E create(String from, String to, double weight);
    }

    record Point(double x, double y) {}

    EdgeTable(EdgeSettings settings) {
        this.settings = settings;
    }

    /** Adds a vertex, and returns its index. */
    int addVertex(String name) {
        names.add(name);
        return names.size() - 1;
    }

    /**
     * Adds an edge between the vertices of two indexes, which may be added later. Its weight and direction are as the
     * file has them, unless the caller has overridden those.
     */
    void addEdge(int from, int to, double weight, boolean runsOneWay) {
        if (isFull()) {
            ends = Arrays.copyOf(ends, 4 * edgeCount);
            weights = Arrays.copyOf(weights, 2 * edgeCount);
        }
        ends[2 * edgeCount] = from;
        ends[2 * edgeCount + 1] = to;
        oneWay.set(edgeCount, Objects.requireNonNullElse(settings.directed(), runsOneWay));
        weights[edgeCount++] = settings.weighted() ? weight : 1;
    }

    /** Tells whether the next edge will double the arrays. */
    boolean isFull() {
        return edgeCount == weights.length;
    }

    int edgeCount() {
        return edgeCount;
    }

    void setPosition(String name, Point position) {
        positions.put(name, position);
    }

    @Nullable
    Point positionOf(String name) {
        return positions.get(name);
    }

    /** Records that the format has only one-way edges, which is so even if the file has none. */
    void setDirectedByFormat() {
        directedByFormat = true;
    }

    /** Tells whether each edge runs one way. */
    public boolean isDirected() {
        return edgeCount == 0
                ? Objects.requireNonNullElse(settings.directed(), directedByFormat)
                : oneWay.cardinality() == edgeCount;
    }

    void setInterpretation(String line) {
        interpretation = line;
    }

    /** Returns how the file was read, if the reader made a choice. */
    public Optional<String> interpretation() {
        return Optional.ofNullable(interpretation);
    }

    /** Returns the indexes of the edges that run one way. */
    public BitSet oneWayEdges() {
        return (BitSet) oneWay.clone();
    }

    /** Returns the names of the vertices, by index. */
    public List<String> names() {
        return names;
    }

    /** Returns the edges in the order in which they were added, as an unmodifiable list. */
    public <E> List<E> edges(EdgeFactory<E> factory) {
        return IntStream.range(0, edgeCount)
                .mapToObj(at -> factory.create(names.get(ends[2 * at]), names.get(ends[2 * at + 1]), weights[at]))
                .toList();
    }

    /** Returns the known positions by name, each made from its x and y, as an unmodifiable map. */
    public <P> Map<String, P> positions(BiFunction<Double, Double, P> factory) {
        return positions.entrySet().stream()
                .collect(toUnmodifiableMap(
                        Map.Entry::getKey,
                        entry -> factory.apply(
                                entry.getValue().x(), entry.getValue().y())));
    }
}
