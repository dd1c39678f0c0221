package karst.app.graph;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import karst.view.graph.EdgeStyle;
import karst.view.graph.GraphDrawing.StyledEdge;

/**
 * Chooses the lines of a picture, which has two lanes between any two vertices. If any edge of the graph runs one way,
 * each lane is an arrow, and a two-way link takes both. Otherwise the second lane shows a parallel link. Of links that
 * want the same lane, a bold one gets it, or else the lightest.
 */
final class PictureEdges {
    private PictureEdges() {}

    static List<StyledEdge> of(NamedGraph named, GraphReport report) {
        boolean arrows = named.hasOneWayEdges();
        Map<List<Integer>, StyledEdge> lanes = new LinkedHashMap<>();
        for (Link link : named.multigraph().links()) {
            StyledEdge line = new StyledEdge(
                    named.numberOf(link.from()), named.numberOf(link.to()), link.weight(), report.edgeStyle(link));
            if (arrows) {
                offer(asArrow(line), lanes);
                if (!link.oneWay()) {
                    offer(asArrow(reversed(line)), lanes);
                }
                continue;
            }
            int rank = named.multigraph().between(link.from(), link.to()).stream()
                    .limit(2)
                    .toList()
                    .indexOf(link);
            if (rank >= 0) {
                offer(lanes.containsKey(laneOf(line)) ? reversed(line) : line, lanes);
            }
        }
        return List.copyOf(lanes.values());
    }

    private static void offer(StyledEdge line, Map<List<Integer>, StyledEdge> lanes) {
        lanes.merge(laneOf(line), line, (old, next) -> {
            boolean bold = next.style() != EdgeStyle.PLAIN;
            boolean wins = bold == (old.style() != EdgeStyle.PLAIN) ? next.weight() < old.weight() : bold;
            return wins ? next : old;
        });
    }

    private static List<Integer> laneOf(StyledEdge line) {
        return List.of(line.from(), line.to());
    }

    private static StyledEdge reversed(StyledEdge line) {
        EdgeStyle style = switch (line.style()) {
            case FORWARD -> EdgeStyle.BACKWARD;
            case BACKWARD -> EdgeStyle.FORWARD;
            case PLAIN, BOLD -> line.style();
        };
        return new StyledEdge(line.to(), line.from(), line.weight(), style);
    }

    /** A path that goes the other way is shown in the other lane. */
    private static StyledEdge asArrow(StyledEdge line) {
        return line.style() == EdgeStyle.BACKWARD
                ? new StyledEdge(line.from(), line.to(), line.weight(), EdgeStyle.PLAIN)
                : line;
    }
}
