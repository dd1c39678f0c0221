package karst.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import karst.formats.EdgeList;
import karst.generate.Dice;

/** A directed graph to time Dijkstra's algorithm on. Vertices are counted from 0, and weights are whole numbers. */
record RoadGraph(int vertexCount, List<Arc> arcs) {
    private static final int LONGEST_STREET = 1_000;

    /** So many vertices are searched in one operation, from as many roots as that takes. */
    private static final int VERTICES_PER_OPERATION = 200_000;

    record Arc(int from, int to, double weight) {}

    /** Takes the path of a DIMACS file, or the number of crossings along the side of a generated town. */
    static RoadGraph named(String name) throws IOException {
        return name.matches("[0-9]+") ? town(Integer.parseInt(name)) : read(Path.of(name));
    }

    /** Returns evenly spaced vertices to search from. */
    int[] roots() {
        int count = Math.min(vertexCount, Math.max(1, VERTICES_PER_OPERATION / vertexCount));
        return IntStream.range(0, count)
                .map(index -> (int) ((index + 0.37) * vertexCount / count))
                .toArray();
    }

    private static RoadGraph read(Path file) throws IOException {
        EdgeList list = EdgeList.read(file);
        return new RoadGraph(
                list.names().size(),
                list.edges().stream()
                        .map(edge -> new Arc(
                                Integer.parseInt(edge.from()) - 1, Integer.parseInt(edge.to()) - 1, edge.weight()))
                        .toList());
    }

    /** A square grid of streets of random length, in which each direction of a street is shut one time in ten. */
    private static RoadGraph town(int side) {
        Dice dice = new Dice(side);
        List<Arc> arcs = new ArrayList<>();
        for (int crossing = 0; crossing < side * side; crossing++) {
            if (crossing % side > 0) {
                addStreet(crossing - 1, crossing, dice, arcs);
            }
            if (crossing >= side) {
                addStreet(crossing - side, crossing, dice, arcs);
            }
        }
        return new RoadGraph(side * side, arcs);
    }

    private static void addStreet(int one, int other, Dice dice, List<Arc> arcs) {
        int length = 1 + dice.nextInt(LONGEST_STREET);
        for (Arc arc : List.of(new Arc(one, other, length), new Arc(other, one, length))) {
            if (dice.nextInt(10) > 0) {
                arcs.add(arc);
            }
        }
    }
}
