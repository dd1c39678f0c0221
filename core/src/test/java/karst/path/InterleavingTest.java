package karst.path;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import karst.maze.Cell;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** One finder through edits, preparations, searches, fields and threads in any order, against the plain oracle. */
class InterleavingTest {
    private static final int OPERATIONS = 40;
    private static final Executor NEW_THREAD = task -> new Thread(task).start();

    @Property(tries = 60, seed = "31", shrinking = ShrinkingMode.OFF)
    void everyAnswerAgreesWithDijkstra(@ForAll long seed, @ForAll Moves moves, @ForAll Scene.Terrain terrain) {
        Random random = new Random(seed + Long.getLong("karst.seed", 0));
        // A search that is under way cannot tell that a lambda's answers have changed.
        Scene.Terrain stored = terrain == Scene.Terrain.COMPUTED ? Scene.Terrain.NONE : terrain;
        Game game = new Game(random, Scene.any(random, moves, stored, random.nextInt(5) == 0));
        for (int operation = 0; operation < OPERATIONS; operation++) {
            game.playOn();
        }
    }

    private record Question(Search search, Cell start, List<Cell> goals) {}

    private static final class Game {
        private final Random random;
        private final Scene scene;
        private final boolean nearest;
        private final PathFinder finder;
        private final List<Cell> fieldGoals;
        private final FlowField field;
        private final Deque<Question> underWay = new ArrayDeque<>();
        private Preparation preparation;

        Game(Random random, Scene scene) {
            this.random = random;
            this.scene = scene;
            this.nearest = random.nextInt(3) == 0;
            PathFinder exact = scene.finder(scene.options);
            this.finder = exact.with(scene.options.withNearest(nearest));
            this.fieldGoals = scene.someCells();
            this.field = exact.flowTo(fieldGoals);
            this.preparation = finder.beginPrepare();
        }

        void playOn() {
            switch (random.nextInt(10)) {
                case 0 -> scene.edit();
                case 1, 2 -> scene.editWithoutOpening();
                case 3 -> finder.prepare();
                case 4 -> prepareASlice();
                case 5, 6 -> beginASearch();
                case 7 -> finishASearch();
                case 8 -> updateTheField();
                default -> findWhileAnotherThreadPrepares();
            }
        }

        private void prepareASlice() {
            if (preparation.advance(random.nextInt(1 << random.nextInt(17)))) {
                preparation = finder.beginPrepare();
            }
        }

        private void beginASearch() {
            Cell start = scene.anyCell();
            List<Cell> goals = scene.someCells();
            Search search = finder.begin(start, goals);
            if (search.advance(random.nextInt(20)).isEmpty()) {
                underWay.add(new Question(search, start, goals));
            }
        }

        private void finishASearch() {
            Question question = underWay.poll();
            if (question != null) {
                verify(question.search().advance(Integer.MAX_VALUE).orElseThrow(), question.start(), question.goals());
            }
        }

        private void updateTheField() {
            new PlainFields(scene.oracle(fieldGoals), scene.everyCell())
                    .verifyToward(field.update(), fieldGoals, Double.POSITIVE_INFINITY);
        }

        private void findWhileAnotherThreadPrepares() {
            List<Cell> goals = scene.someCells();
            List<Cell> starts = Stream.generate(scene::anyCell).limit(2).toList();
            CompletableFuture<Boolean> preparing = CompletableFuture.supplyAsync(finder::prepare, NEW_THREAD);
            List<CompletableFuture<Route>> routes = starts.stream()
                    .map(start -> CompletableFuture.supplyAsync(() -> finder.find(start, goals), NEW_THREAD))
                    .toList();
            preparing.join();
            for (int index = 0; index < starts.size(); index++) {
                verify(routes.get(index).join(), starts.get(index), goals);
            }
        }

        private void verify(Route route, Cell start, List<Cell> goals) {
            assertThat(route.status()).isNotEqualTo(Route.Status.GAVE_UP);
            scene.oracle(goals, start).verify(route, start, goals, nearest);
        }
    }
}
