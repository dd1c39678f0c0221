package karst.formats.movingai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import karst.formats.MapFile;
import karst.formats.Scenario;
import karst.formats.Scenario.Query;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.path.PathFinder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Nathan Sturtevant's Moving AI benchmarks as the oracle, for both the readers and the finder. */
class PublishedScenariosTest {
    private static final Path DATA = Path.of(System.getProperty("karst.data", "data"));

    /** All the queries take over a minute, so only the complete run asks them all. */
    private static final int STRIDE = Boolean.getBoolean("karst.complete") ? 1 : 10;

    @BeforeEach
    void needsTheMaps() {
        assumeTrue(Files.isDirectory(DATA.resolve("movingai")), "no Moving AI maps in " + DATA);
    }

    @TestFactory
    Stream<DynamicTest> everyQueryAgrees() throws IOException {
        try (Stream<Path> files = Files.walk(DATA)) {
            List<Path> scenarios = files.filter(file -> file.toString().endsWith(".map.scen"))
                    .sorted()
                    .toList();
            assertThat(scenarios).isNotEmpty();
            return scenarios.stream().map(file -> dynamicTest(file.getFileName().toString(), () -> check(file)));
        }
    }

    @Test
    void mapOfTheRightNameAndWrongSizeIsRefused() throws IOException {
        ChunkedMaze unscaled = MapFile.read(DATA.resolve("movingai-quirks/unscaled/AR0011SR.map"))
                .maze();

        assertThatThrownBy(() -> Scenario.read(DATA.resolve("movingai/bg512/AR0011SR.map.scen"), unscaled))
                .hasMessageContainingAll("512x512", "216x224");
    }

    private static void check(Path scenario) throws IOException {
        ChunkedMaze map = MapFile.read(Path.of(scenario.toString().replaceFirst("\\.scen$", "")))
                .maze();
        PathFinder finder = PathFinder.on(map, Moves.EIGHT);

        Stream<Query> disagreeing = Scenario.read(scenario, map).queries().parallelStream()
                .filter(query -> query.line() % STRIDE == 0)
                .filter(query -> !query.agreesWith(
                        finder.find(query.start(), query.goal()).cost()));

        assertThat(disagreeing).isEmpty();
    }
}
