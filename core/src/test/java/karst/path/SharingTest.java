package karst.path;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import karst.generate.Generator;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.MazeException;
import karst.memory.MemoryBudget;
import karst.path.Route.Status;
import org.junit.jupiter.api.Test;

/** What searches share is a budget of memory, and never a lock. */
class SharingTest {
    private static final Cell CORNER = new Cell(0, 0);

    @Test
    void aLargeSearchThatWaitsInItsLambdaHoldsUpNoOther() throws Exception {
        Cell far = new Cell(2_999, 2_999);
        CountDownLatch waiting = new CountDownLatch(1);
        Object gameLock = new Object();
        CellCost locking = (row, col) -> {
            if (row < 32 && col < 100 && col > 64) {
                waiting.countDown();
                synchronized (gameLock) {
                    return 2;
                }
            }
            return 2;
        };
        CompletableFuture<Route> blocked = new CompletableFuture<>();

        Route route = inAThread(() -> {
                    synchronized (gameLock) {
                        inAThread(() -> blocked.complete(largeFinder(locking).find(CORNER, far)));
                        await(waiting);
                        return largeFinder((row, col) -> 2).find(CORNER, far);
                    }
                })
                .get(120, SECONDS);

        assertThat(List.of(route.cost(), blocked.get(120, SECONDS).cost())).containsOnly(4 * 2_999.0);
    }

    @Test
    void aBackgroundThatWaitsHoldsUpNoQueryOfTheSameFinder() throws Exception {
        CountDownLatch waiting = new CountDownLatch(1);
        CountDownLatch answered = new CountDownLatch(1);
        ChunkedMaze maze = ChunkedMaze.over(1_000, 1_000, (top, left) -> {
            if (top == 960 && left == 960) {
                waiting.countDown();
                await(answered);
            }
            long[] open = new long[64];
            Arrays.fill(open, -1L);
            return open;
        });
        PathFinder finder = PathFinder.on(maze, Moves.FOUR);
        maze.setCell(0, 1, false);
        CompletableFuture<Boolean> prepared = inAThread(finder::prepare);
        await(waiting);

        Route route = inAThread(() -> finder.find(CORNER, new Cell(0, 2))).get(120, SECONDS);
        answered.countDown();

        assertThat(route.cost()).isEqualTo(4);
        assertThat(prepared.get(120, SECONDS)).isTrue();
    }

    @Test
    void searchesStayWithinTheirBudgetTogetherAndGiveItBack() {
        MemoryBudget budget = MemoryBudget.ofBytes(5 << 20);
        PathOptions options = PathOptions.DEFAULT.withMemory(budget);
        List<Search> searches = new ArrayList<>();
        for (int finder = 0; finder < 4; finder++) {
            searches.add(PathFinder.on(new ChunkedMaze(500, 500), Moves.FOUR, options)
                    .begin(CORNER, new Cell(499, 499), Search.Algorithm.DIJKSTRA));
        }

        List<Status> statuses = SlicedAtOnce.finish(searches);

        assertThat(statuses).containsOnly(Status.FOUND, Status.GAVE_UP);
        assertThat(budget.reservedBytes()).isZero();
    }

    @Test
    void aSearchThatWasDroppedKeepsNoMemoryFromTheNext() {
        PathOptions options = PathOptions.DEFAULT.withMemory(MemoryBudget.ofBytes(3 << 20));
        PathFinder finder = PathFinder.on(new ChunkedMaze(500, 500), Moves.FOUR, options);
        Supplier<Search> searches = () -> finder.begin(CORNER, new Cell(499, 499), Search.Algorithm.DIJKSTRA);

        assertThat(searches.get().advance(240_000)).isEmpty();

        assertThat(searches.get().advance(300_000).map(Route::status)).contains(Status.FOUND);
    }

    @Test
    void aSmallBudgetRefusesAFieldAndPreparingButStillServesJumps() {
        MemoryBudget budget = MemoryBudget.ofBytes(1 << 20);
        ChunkedMaze pillars = ChunkedMaze.of(2_000, 2_000, (row, col) -> row % 64 != 40 || col % 64 != 9);
        PathFinder finder = PathFinder.on(pillars, Moves.EIGHT, PathOptions.DEFAULT.withMemory(budget));

        assertThatThrownBy(() -> finder.flowTo(List.of(CORNER)))
                .isInstanceOf(MazeException.class)
                .hasMessageContaining("1 MB, which is its memory budget");
        assertThat(finder.prepare()).isFalse();
        assertThat(finder.find(CORNER, new Cell(1_999, 1_999)).size()).isEqualTo(2_000);
        assertThat(budget.reservedBytes()).isLessThanOrEqualTo(budget.bytes() * 5 / 8);
    }

    @Test
    void whatIsPreparedCountsTowardTheBudgetUntilItsFinderIsDropped() {
        PathOptions options = PathOptions.DEFAULT.withMemory(MemoryBudget.ofBytes(4 << 20));
        ChunkedMaze rooms = Generator.DUNGEON.generate(400, 400, 1);
        List<PathFinder> kept = new ArrayList<>();

        do {
            kept.add(PathFinder.on(rooms, Moves.EIGHT, options));
        } while (kept.get(kept.size() - 1).prepare() && kept.size() < 10);

        assertThat(kept).hasSizeBetween(2, 5);
        kept.clear();
        assertThat(PathFinder.on(rooms, Moves.EIGHT, options).prepare()).isTrue();
    }

    @Test
    void tenSlicedSearchesShareASmallHeap() throws Exception {
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx64m",
                        "-cp",
                        "target/classes" + System.getProperty("path.separator") + "target/test-classes",
                        SlicedAtOnce.class.getName())
                .redirectErrorStream(true)
                .start();

        assertThat(java.inputReader().lines()).hasSize(10).containsOnly("GAVE_UP", "FOUND");
    }

    /** Advances searches in turn, as a game does. */
    static final class SlicedAtOnce {
        private SlicedAtOnce() {}

        public static void main(String[] args) {
            List<Search> searches = new ArrayList<>();
            for (int finder = 0; finder < 10; finder++) {
                ChunkedMaze maze = Generator.ENDLESS.generate(4_001, 4_001, finder);
                int far = finder == 0 ? 301 : 3_999;
                PathOptions options =
                        finder % 2 == 0 ? PathOptions.DEFAULT : PathOptions.DEFAULT.withCosts(1, (row, col) -> 2);
                searches.add(PathFinder.on(maze, Moves.EIGHT, options).begin(new Cell(1, 1), new Cell(far, far)));
            }
            finish(searches).forEach(System.out::println);
        }

        static List<Status> finish(List<Search> searches) {
            List<Status> statuses = new ArrayList<>();
            while (statuses.size() < searches.size()) {
                statuses.clear();
                searches.forEach(search -> search.advance(2_000).ifPresent(route -> statuses.add(route.status())));
            }
            return statuses;
        }
    }

    private static PathFinder largeFinder(CellCost costs) {
        return PathFinder.on(new ChunkedMaze(3_000, 3_000), Moves.FOUR, PathOptions.DEFAULT.withCosts(1, costs));
    }

    private static <T> CompletableFuture<T> inAThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> {
            Thread thread = new Thread(task);
            thread.setDaemon(true);
            thread.start();
        });
    }

    private static void await(CountDownLatch latch) {
        try {
            latch.await();
        } catch (InterruptedException interrupted) {
            throw new IllegalStateException(interrupted);
        }
    }
}
