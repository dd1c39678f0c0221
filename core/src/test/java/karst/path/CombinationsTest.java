package karst.path;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.Scene.Feature;
import karst.path.Scene.Terrain;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every combination of moves and options, with terrain and without, against the plain oracle. */
class CombinationsTest {
    private static final double FAR = Double.POSITIVE_INFINITY;
    private static final int QUERIES = 3;

    static Stream<Arguments> combinations() {
        List<Arguments> all = new ArrayList<>();
        for (Moves moves : Moves.values()) {
            for (Set<Feature> features : Feature.setsFor(moves)) {
                Terrain priced = Terrain.values()[1 + all.size() / 2 % (Terrain.values().length - 1)];
                for (Terrain terrain : List.of(Terrain.NONE, priced)) {
                    all.add(Arguments.of(moves, features, terrain, all.size() + 1_000 * Long.getLong("karst.seed", 0)));
                }
            }
        }
        return all.stream();
    }

    @ParameterizedTest(name = "{0}, {1}, terrain {2}, seed {3}")
    @MethodSource("combinations")
    void routesAgreeWithDijkstraThroughEdits(Moves moves, Set<Feature> features, Terrain terrain, long seed) {
        Random random = new Random(seed * seed);
        boolean jumps = moves.isSquare() && terrain == Terrain.NONE && !features.contains(Feature.STEP_COSTS);
        for (int round = 0; round < (jumps ? 6 : 2); round++) {
            boolean nearest = round % 2 == 1;
            Scene scene = new Scene(random, moves, features, terrain, random.nextInt(3) == 0);
            PathOptions options = scene.options.withNearest(nearest);
            PathFinder finder = scene.finder(options);
            if (random.nextBoolean()) {
                finder.prepare();
            }
            for (int query = 0; query < QUERIES; query++) {
                Cell start = scene.anyCell();
                List<Cell> goals = scene.someCells();
                PlainDijkstra oracle = scene.oracle(goals, start);
                Route route = finder.find(start, goals);
                oracle.verify(route, start, goals, nearest);
                oracle.verify(inSlices(begin(finder, start, goals, query), random), start, goals, nearest);
                if (scene.canSmooth()) {
                    verifySmoothed(finder.with(options.withSmoothing(true)).find(start, goals), route, oracle);
                }
                assertThat(finder.fits(start))
                        .isEqualTo(scene.oracle(List.of()).mover().fits(start));
                scene.edit();
            }
            Cell start = scene.anyCell();
            Area area = scene.anyArea();
            Route route = nearest ? finder.find(start, area) : inSlices(finder.begin(start, area), random);
            List<Cell> exempt = scene.occupied.containsAll(area.cells()) ? area.cells() : List.of();
            scene.oracle(exempt, start).verify(route, start, area.cells(), nearest);
        }
    }

    @ParameterizedTest(name = "{0}, {1}, terrain {2}, seed {3}")
    @MethodSource("combinations")
    void fieldsAndRangesAgreeWithDijkstra(Moves moves, Set<Feature> features, Terrain terrain, long seed) {
        Random random = new Random(seed * seed + 1);
        boolean giant = random.nextInt(4) == 0;
        Scene scene = new Scene(random, moves, features, terrain, giant);
        scene.edit();
        PathFinder finder = scene.finder(scene.options);
        List<Cell> goals = scene.someCells();
        Cell start = scene.anyCell();
        double range = random.nextInt(3) == 0 ? FAR : random.nextDouble() * 30;
        PlainDijkstra oracle = scene.oracle(goals);
        PlainFields fields = new PlainFields(oracle, scene.everyCell());

        fields.verifyToward(finder.flowTo(goals, range), goals, range);
        new PlainFields(scene.oracle(List.of(), start), scene.everyCell())
                .verifyRange(finder.reachableFrom(start, range), start, range);
        if (goals.stream().allMatch(oracle.mover()::fits)) {
            fields.verifyFlight(finder.flowAwayFrom(goals, range), goals, range, start);
        }
        if (!giant) {
            FlowField field = scene.finder(scene.options.withNearest(true)).flowTo(goals);
            Stream.generate(scene::anyCell)
                    .limit(3)
                    .filter(oracle.mover()::fits)
                    .forEach(cell -> oracle.verify(field.routeFrom(cell), cell, goals, true));
        }
    }

    private static Search begin(PathFinder finder, Cell start, List<Cell> goals, int query) {
        return query < 2 ? finder.begin(start, goals, Search.Algorithm.values()[query]) : finder.begin(start, goals);
    }

    private static Route inSlices(Search search, Random random) {
        Optional<Route> answer = Optional.empty();
        while (answer.isEmpty()) {
            answer = search.advance(random.nextInt(100));
        }
        return answer.get();
    }

    private static void verifySmoothed(Route smooth, Route stepped, PlainDijkstra oracle) {
        assertThat(smooth.status()).isEqualTo(stepped.status());
        assertThat(smooth.cost()).isLessThanOrEqualTo(stepped.cost());
        if (stepped.size() > 0) {
            assertThat(smooth.waypoints()).endsWith(stepped.cells().get(stepped.size() - 1));
            oracle.verifyLines(smooth, stepped.cells().get(0));
        }
    }
}
