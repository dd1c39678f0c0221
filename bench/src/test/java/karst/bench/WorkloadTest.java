package karst.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import karst.formats.Scenario.Query;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkloadTest {
    @TempDir
    Path folder;

    @Test
    void karstWalksTheSameLengthsAsThePeerOnGeneratedMaps() throws IOException {
        GeneratedMaps.writeTo(folder, 64);
        List<Path> maps = Workload.mapsIn(folder);

        assertThat(maps).hasSize(3);
        for (Path map : maps) {
            Workload workload = Workload.read(map);
            Solver karst = new KarstSolver(workload.maze());
            assertThat(workload.queries()).hasSize(Workload.QUERIES);
            for (Query query : workload.queries()) {
                assertThat(karst.walk(query.start(), query.goal())).isCloseTo(query.length(), within(1e-9));
            }
        }
    }

    @Test
    void wrongAnswerStopsTheBenchmark() throws IOException {
        GeneratedMaps.writeTo(folder, 64);
        Workload workload = Workload.read(Workload.mapsIn(folder).get(0));
        Solver karst = new KarstSolver(workload.maze());

        assertThatIllegalStateException()
                .isThrownBy(() -> workload.solveWith((start, goal) -> karst.walk(start, goal) + 0.1));
    }

    @Test
    void meanIsGeometric() {
        assertThat(PathsReport.geometricMean(List.of(2.0, 200.0))).isCloseTo(20, within(1e-9));
    }
}
