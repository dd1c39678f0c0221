package karst.view.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Links;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;
import karst.path.Route;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RouteLegsTest {
    private static final int SIDE = 16;
    private static final DrawnLink LINK = new DrawnLink(new Cell(3, 3), new Cell(10, 11));

    /** A line that cut through a wall, or along a link, or across the map from edge to edge, would be too long. */
    @ParameterizedTest
    @EnumSource(value = Moves.class, mode = EnumSource.Mode.EXCLUDE, names = "EIGHT_UNIFORM")
    void linesPassThroughEveryCellAndAreAsLongAsTheSteps(Moves moves) {
        ChunkedMaze maze = ChunkedMaze.of(SIDE, SIDE, (row, col) -> (7 * row + 3 * col) % 11 != 0);
        Links links = new Links();
        links.add(LINK.from(), LINK.to(), 0);
        PathFinder finder = PathFinder.on(
                maze, moves, PathOptions.DEFAULT.withWrap(true, true).withLinks(links));
        GridTopology topology = new GridTopology(moves, new WrapAround(SIDE, SIDE), Map.of(LINK, 0.0));
        CellLayout layout = topology.layout();
        Random random = new Random(1);
        int linked = 0;
        int wrapped = 0;
        for (int trial = 0; trial < 200; trial++) {
            Route route = finder.find(
                    new Cell(random.nextInt(SIDE), random.nextInt(SIDE)),
                    new Cell(random.nextInt(SIDE), random.nextInt(SIDE)));
            if (route.size() < 3) {
                continue;
            }
            RouteLegs split = RouteLegs.of(route, topology);
            List<Line2D> lines = split.legs().stream()
                    .<Line2D>flatMap(leg -> IntStream.range(0, leg.size())
                            .mapToObj(index -> new Line2D.Double(
                                    layout.centreOf(leg.get(Math.max(0, index - 1))), layout.centreOf(leg.get(index)))))
                    .toList();
            // A step over an edge is drawn on both sides of it.
            double twice = split.legs().stream()
                    .filter(leg -> !leg.get(0).equals(topology.wrap().original(leg.get(0))))
                    .mapToDouble(leg -> moves.distance(leg.get(0), leg.get(1)))
                    .sum();

            assertThat(lines.stream()
                                    .mapToDouble(line -> line.getP1().distance(line.getP2()))
                                    .sum()
                            - twice)
                    .as("%s", route)
                    .isCloseTo(route.cost(), within(1e-3));
            for (Cell cell : route.cells()) {
                Point2D centre = layout.centreOf(cell);
                assertThat(lines).as("%s", route).anyMatch(line -> line.ptSegDist(centre) < 1e-4);
            }
            linked += split.links().size();
            wrapped += twice > 0 ? 1 : 0;
        }
        assertThat(List.of(linked, wrapped)).doesNotContain(0);
    }
}
