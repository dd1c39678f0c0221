package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import karst.app.testing.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PathOnWaterTest {
    @TempDir
    Path folder;

    private Path map;

    @BeforeEach
    void drawMap() throws IOException {
        map = Files.writeString(folder.resolve("water.map"), "type octile\nheight 2\nwidth 5\nmap\nWWW.S\nWWW.G\n");
    }

    @Test
    void aScenarioWithWaterAgrees() throws IOException {
        Path queries = Files.writeString(folder.resolve("water.scen"), """
                version 1
                0 water.map 5 2 0 0 2 0 2
                0 water.map 5 2 0 0 4 1 4.41421356
                0 water.map 5 2 4 0 0 0 0
                0 water.map 5 2 3 0 4 0 1
                """);

        assertThat(karst("path", map, "--scenario", queries, "--prepare").out()).startsWith("4 of 4 queries agree");
    }

    @Test
    void waterIsLeftButNotEntered() {
        assertThat(karst("path", map, "--from", "0,0", "--to", "0,4").out())
                .startsWith("Shortest route from 0,0 to 0,4: cost 4, 4 steps.\nS***G\n~~~  \n");
        assertThat(karst("path", map, "--from", "0,4", "--to", "0,0").out())
                .isEqualTo("No route from 0,4 to 0,0: the goal is water, which is not entered from land.\n");
    }

    @ParameterizedTest
    @CsvSource({
        "--field, 'cost 3, 3 steps'",
        "--nearest, 'cost 3, 3 steps'",
        "--reach=3, 'cost 3, 3 steps'",
        "--cost=1=2, 'cost 6, 3 steps'",
        "--mover-size=2, 'cost 3, 3 steps'",
        "--wrap=cols, 'cost 2, 2 steps'"
    })
    void optionsWorkFromWater(String option, String answer) {
        assertThat(karst("path", map, "--from", "0,0", "--to", "0,3", option).out())
                .contains(answer);
    }

    @Test
    void aLinkLeadsIntoWaterAndLightCrossesIt() {
        assertThat(karst("path", map, "--from", "0,4", "--to", "0,0", "--link", "0,3:0,1")
                        .out())
                .contains("cost 3, 3 steps, 1 by link");
        assertThat(karst("path", map, "--from", "0,4", "--to", "0,0", "--view", 4)
                        .status())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--sight", "--smooth", "--moves=staggered-odd-rows"})
    void whatCannotBeAnsweredExactlyIsRefused(String option) {
        Outcome outcome = karst("path", map, "--from", "0,0", "--to", "0,4", option);

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("0,0 is water", "goes without " + option.replaceFirst("=.*", ""));
    }
}
