package karst.path.hierarchy;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One half of a query: the distances between an end of the route and the vertices above it, by arcs that only lead up
 * from there. It needs no queue, since it takes the fronts in the order of the tree.
 */
final class UpwardSearch {
    /** For each level, the distance from the start or to the goal. */
    final double[] distances;

    private final boolean fromStart;

    // The front and the level of its end, and the front that is to be searched next.
    private @Nullable Front origin;
    private int originLevel;
    private @Nullable Front next;

    UpwardSearch(int levels, boolean fromStart) {
        this.distances = new double[levels];
        this.fromStart = fromStart;
    }

    void begin(Front front, int level) {
        origin = front;
        originLevel = level;
        next = front;
        Arrays.fill(distances, 0, front.base + front.size, Double.POSITIVE_INFINITY);
        distances[level] = 0;
    }

    @Nullable
    Front next() {
        return next;
    }

    /** Follows the arcs of the next front, from those of its vertices that are nearer than a limit. */
    void advance(double limit) {
        Front front = Objects.requireNonNull(next);
        next = front.parent;
        int base = front.base;
        int end = front.size;
        while (end > 0 && !(distances[base + end - 1] < limit)) {
            end--;
        }
        int first = end - 1;
        for (int position = front.boundary.length + end - 2; position >= 0 && end > 0; position--) {
            int level = front.levelAt(position);
            distances[level] = nearest(front, position, first, end, distances[level]);
            first = level >= base && distances[level] < limit ? level - base : first;
        }
    }

    private double nearest(Front front, int position, int first, int end, double known) {
        double[] own = distances;
        double[] weights = front.weights;
        int column = columnOf(front, position);
        int base = front.base;
        double best = known;
        for (int vertex = first; vertex < end; vertex++) {
            double distance = own[base + vertex] + weights[column + vertex];
            if (distance < best) {
                best = distance;
            }
        }
        return best;
    }

    /** Pushes the vertices from a level that it has reached down to its end, each with the arc that leads to it. */
    void traceBack(int top, VertexStack route) {
        int level = top;
        while (level != originLevel) {
            level = pushVertexBelow(level, route);
        }
    }

    /** No parents are stored, since finding the few that are needed is quicker. */
    private int pushVertexBelow(int level, VertexStack route) {
        for (Front front = Objects.requireNonNull(origin); ; front = Objects.requireNonNull(front.parent)) {
            int position = front.positionOf(level);
            int column = columnOf(front, position);
            for (int own = front.firstBelow(position); own < front.size && position >= 0; own++) {
                if (distances[front.base + own] + front.weights[column + own] == distances[level]) {
                    route.push(front, front.base + own, front.weights[column + own]);
                    return front.base + own;
                }
            }
        }
    }

    private int columnOf(Front front, int position) {
        return front.column(position) + (fromStart ? 0 : front.downward());
    }
}
