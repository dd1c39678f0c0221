package karst.bench.paths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import karst.formats.Scenario.Query;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WorkloadTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void writeMaps() throws IOException {
        GeneratedMaps.writeTo(folder, 64);
    }

    private static List<Path> maps() throws IOException {
        List<Path> maps = Workload.mapsIn(folder);
        assertThat(maps).hasSize(3);
        return maps;
    }

    @ParameterizedTest
    @EnumSource
    void everyLibraryWalksTheLengthsOfTheScenario(Library library) throws IOException {
        for (Path map : maps()) {
            Workload work = Workload.read(map);
            assertThat(work.queries()).hasSize(Workload.QUERIES);
            assertSolves(library.solverFor(work.grid()), work);
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyTaskExpectsWhatThePeerFindsInTheMazeAsItThenIs(QueryKind task) throws IOException {
        Workload work = task.on(maps().get(2));

        assertSolves((start, goal) -> new GdxAiSolver(work.grid()).walk(start, goal), work);
        assertSolves(Library.PREPARED.solverFor(work.grid()), work);
    }

    @Test
    void editsChangeSomeAnswersAndAreUndone() throws IOException {
        Path map = maps().get(1);
        Workload work = QueryKind.EDITS.on(map);
        Solver blindToEdits = new GdxAiSolver(work.grid());

        assertThat(work.grid().maze())
                .containsExactlyElementsOf(Workload.read(map).grid().maze());
        assertThatIllegalStateException().isThrownBy(() -> work.solveWith(blindToEdits));
    }

    @ParameterizedTest
    @EnumSource
    void croppedMapHoldsTheRouteOfTheGiantWorld(GiantWorkload world) {
        Workload whole = world.whole(500);
        Workload cropped = world.cropped(500);
        ChunkedMaze maze = cropped.grid().maze();

        assertThat(whole.queries().get(0).length()).isBetween(500.0, 750.0);
        assertThat(maze).contains(false);
        assertSolves(new GdxAiSolver(cropped.grid()), cropped);
    }

    @Test
    void wrongAnswerStopsTheBenchmark() throws IOException {
        Workload work = Workload.read(maps().get(0));
        Solver karst = KarstSolver.unprepared(work.grid());

        assertThatIllegalStateException()
                .isThrownBy(() -> work.solveWith((start, goal) -> karst.walk(start, goal) + 0.1));
    }

    @Test
    void walkThatEndsElsewhereHasNoLength() {
        RouteMeter meter = new RouteMeter(new Cell(0, 0), new SearchMap(new ChunkedMaze(2, 2), Moves.EIGHT, null));
        meter.visit(0, 1);

        assertThat(meter.lengthTo(new Cell(0, 1))).isEqualTo(1);
        assertThat(meter.lengthTo(new Cell(1, 0))).isNaN();
    }

    private static void assertSolves(Solver solver, Workload work) {
        List<Query> answers = work.answeredBy(solver).queries();
        assertThat(answers).isNotEmpty();
        for (int index = 0; index < answers.size(); index++) {
            assertThat(answers.get(index).length())
                    .isCloseTo(work.queries().get(index).length(), within(1e-3));
        }
    }
}
