package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import karst.app.testing.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The options of {@code karst path} for routes and sight, on the cases that other libraries get wrong. */
class PathOptionsTest {
    private static final String TWO_GAPS = "......./......./.###..#/......./.......";

    @TempDir
    Path folder;

    @Test
    void digitsAreTheCostOfEntering() throws IOException {
        assertThat(path("S21G/1111", "--from 0,0 --to 0,3 --moves 4 --format json")
                        .out())
                .isEqualTo("{\"status\":\"found\",\"cost\":4.0,\"cells\":[[0,0],[0,1],[0,2],[0,3]]}\n");
        assertThat(path("S99G/1111/7...", "--from 0,0 --to 0,3 --moves 4").out())
                .startsWith("Cheapest route from 0,0 to 0,3: cost 5, 5 steps.\nS99G\n****\n7   \n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                | cost 4, 3 steps
            --cost 5=0.125                    | cost 1.5, 5 steps
            --cost 5=0                        | cost 1, 5 steps
            --cost 2=wall                     | cost 17, 5 steps
            --cost 1=3                        | cost 8, 3 steps
            --cost 2=9 --cost 2=3             | cost 5, 3 steps
            --ignore-costs                    | cost 3, 3 steps
            --ignore-costs --cost 2=WALL      | cost 5, 5 steps
            --cost 2=wall --cost 5=wall       | walls part them
            --cost 1=wall                     | the goal is barred by its cost
            """)
    void eachMoverHasItsOwnCosts(String costs, String answer) throws IOException {
        assertThat(path("S21G/5555", "--from 0,0 --to 0,3 --moves 4 " + costs).out())
                .contains(answer);
    }

    @Test
    void aMoverLeavesABarredStart() throws IOException {
        assertThat(path("9..", "--from 0,0 --to 0,2 --cost 9=wall").out()).contains("cost 2, 2 steps");
    }

    @Test
    void plainGroundCanBePricedOnAMapWithoutCosts() throws IOException {
        assertThat(path("...", "--from 0,0 --to 0,2 --cost 1=2.5").out()).contains("cost 5, 2 steps");
    }

    @Test
    void nearestIsPartialAndTiesGoToTheShorterRoute() throws IOException {
        String map = "S.../.##./.#.#/.##G";

        assertThat(path(map, "--from 0,0 --to 3,3 --moves 4 --nearest --format json"))
                .isEqualTo(new Outcome(
                        0, "{\"status\":\"partial\",\"cost\":4.0,\"cells\":[[0,0],[0,1],[0,2],[0,3],[1,3]]}\n", ""));
        assertThat(path(map, "--from 0,0 --to 3,3 --moves 4 --nearest").out())
                .startsWith("No route from 0,0 to 3,3: walls part them."
                        + " Stopped at 1,3, the nearest cell in reach: cost 4, 4 steps.\nS***\n ##*\n # #\n ##G\n");
    }

    @Test
    void chestIsReachedOnlyAsNearAsItsSide() throws IOException {
        assertThat(path("...../...#./.....", "--from 1,0 --to 1,3").status()).isOne();
        assertThat(path("...../...#./.....", "--from 1,0 --to 1,3 --nearest").out())
                .contains("the goal is a wall. Stopped at 1,2, the nearest cell in reach: cost 2, 2 steps.");
    }

    @Test
    void nearestOfManyGoalsIsByRouteAndNotByAir() throws IOException {
        assertThat(path(".#../.#../....", "--from 0,0 --to 0,2 --to 2,1 --to 0,1 --to 2,1")
                        .out())
                .startsWith("Shortest route from 0,0 to 2,1 (the nearest of 3 goals): cost 3, 3 steps.");
        assertThat(path(".##", "--from 0,0 --to 0,1 --to 0,2").out())
                .isEqualTo("No route from 0,0 to any of 2 goals: every goal is a wall or barred.\n");
    }

    @Test
    void smoothingKeepsABendAtACornerAndDropsOneInTheOpen() throws IOException {
        assertThat(path("S#/.G", "--from 0,0 --to 1,1 --smooth --format json").out())
                .endsWith("\"cost\":2.0,\"cells\":[[0,0],[1,0],[1,1]],\"waypoints\":[[0,0],[1,0],[1,1]]}\n");
        assertThat(path("...../".repeat(4), "--from 0,0 --to 3,4 --smooth").out())
                .startsWith("Smoothed route from 0,0 to 3,4: cost 5, 1 line.");
        assertThat(path("...../".repeat(4), "--from 0,0 --to 3,4 --smooth --format csv")
                        .out())
                .isEqualTo("row,col\n0,0\n3,4\n");
    }

    @Test
    void largeMoverTakesTheFarGapAndHasNoRouteOnceItIsShut() throws IOException {
        String query = "--from 0,0 --to 3,0 --moves 4 --mover-size 2";

        assertThat(path(TWO_GAPS, query).out()).contains("for a mover of 2 x 2: cost 11, 11 steps");
        assertThat(path(TWO_GAPS.replace("#..#", "#.##"), query))
                .isEqualTo(
                        new Outcome(1, "No route from 0,0 to 3,0: no way is wide enough for a mover of 2 x 2.\n", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --from 1,0 --to 3,0          | does not fit at the start
            --from 0,0 --to 4,0          | does not fit at the goal
            --from 0,0 --to 4,0 --to 0,6 | fits at no goal
            """)
    void moverThatDoesNotFitIsTold(String ends, String reason) throws IOException {
        assertThat(path(TWO_GAPS, ends + " --mover-size 2").out()).endsWith(": a mover of 2 x 2 " + reason + ".\n");
    }

    @Test
    void rowOfAnEmptyMapIsStraightInBothDirections() throws IOException {
        String map = "........./".repeat(3);

        assertThat(path(map, "--from 1,0 --to 1,8").out()).contains("cost 8, ").endsWith("Via 1,0 1,8\n");
        assertThat(path(map, "--from 1,8 --to 1,0").out()).contains("cost 8, ").endsWith("Via 1,8 1,0\n");
    }

    @Test
    void startThatIsTheGoalIsOneCell() throws IOException {
        assertThat(path(".5", "--from 0,1 --to 0,1 --format json").out())
                .isEqualTo("{\"status\":\"found\",\"cost\":0.0,\"cells\":[[0,1]]}\n");
    }

    @Test
    void sightIsStatusZeroOrOne() throws IOException {
        assertThat(path("S9./..G", "--from 0,0 --to 1,2 --sight"))
                .isEqualTo(new Outcome(0, "Clear line of sight from 0,0 to 1,2.\n", ""));
        assertThat(path("S#/.G", "--from 0,0 --to 1,1 --sight --format json"))
                .isEqualTo(new Outcome(1, "{\"clear\":false}\n", ""));
        assertThat(path("...../..#..", "--from 0,0 --to 0,3 --sight --mover-size 2")
                        .out())
                .endsWith(": a wall is in the way for a mover of 2 x 2.\n");
    }

    @Test
    void preparedScenarioAnswersTheSameQueryTwice() throws IOException {
        Path scenario = Files.writeString(folder.resolve("a.scen"), "version 1\n" + "0 a 3 2 0 0 2 0 4\n".repeat(2));
        Path map = Files.writeString(folder.resolve("a.txt"), ".#.\n...\n");

        assertThat(karst("path", map, "--scenario", scenario, "--prepare").out())
                .startsWith("2 of 2 queries agree with the file.\nPreparing took ");
        assertThat(karst("path", map, "--scenario", scenario, "--prepare", "--format", "json")
                        .out())
                .contains("\"agree\":2,", "\"prepareSeconds\":");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --from 0,0 --to 0,1 --to 0,9            | --to 0,9 is outside
            --from 0,0 --to 0,1 --mover-size 65     | --mover-size '65' is not a whole number from 1 to 64
            --from 0,0 --to 0,1 --cost 5=-1         | --cost '5=-1' is not OLD=NEW
            --from 0,0 --to 0,1 --cost 5=1e13       | --cost '1e13' is not a cost from 0 to 10^12
            --from 0,0 --to 0,1 --range 3           | needs --field or --flee
            --from 0,0 --to 0,1 --prepare           | needs --scenario
            --from 0,0 --to 0,1 --to 0,0 --sight    | takes one --to
            --from 0,0 --to 0,1 --sight --field     | goes without --field
            --from 0,0 --to 0,1 --sight --cost 2=3  | goes without --cost
            --to 0,1 --sight                        | give both --from
            --flee --from 0,0                       | --flee needs a threat
            --field --to 0,1 --range NaN            | --range 'NaN' is not a distance
            --flee --to 0,1 --nearest               | goes without --nearest
            --field --to 0,1 --from 0,0 --smooth    | goes without --smooth
            --scenario a.scen --mover-size 2        | goes without --mover-size
            --scenario a.scen --flee                | goes without --flee
            """)
    void whatMakesNoSenseIsRefusedInOneLine(String options, String cause) throws IOException {
        Outcome outcome = path("..", options);

        assertThat(outcome.err()).hasLineCount(1).contains(cause);
        assertThat(outcome.status()).isEqualTo(2);
    }

    @Test
    void largeMoverIsNotBlamedForASealedGoal() throws IOException {
        String query = "--from 0,0 --to 3,0 --mover-size 2";

        assertThat(path("../../##/../..", query).out()).endsWith("walls part them.\n");
        assertThat(path("../../#9/../..", query + " --cost 9=wall").out()).endsWith("walls part them.\n");
    }

    @Test
    void marksAreTheEndsThatAreNotGiven() throws IOException {
        assertThat(path("/.S./..G", "--moves 4").out()).startsWith("Shortest route from 0,1 to 1,2:");
        assertThat(path(".S./..G", "--from 0,0").out()).startsWith("Shortest route from 0,0 to 1,2:");
        assertThat(path(".S./..G", "--to 0,0").out()).startsWith("Shortest route from 0,1 to 0,0:");
        assertThat(path(".S./..G", "--field").out()).startsWith("Field to 1,2:");
        path(".S./..G", "--flee").assertRefused("needs a threat");
        path("SS./S.G", "--moves 4").assertRefused("marks both ends");
    }

    private Outcome path(String rows, String options) throws IOException {
        Path map = Files.writeString(folder.resolve("map.txt"), rows.replace('/', '\n'));
        return karst(Stream.concat(Stream.of("path", map), Stream.of(options.split(" ")))
                .toArray());
    }
}
