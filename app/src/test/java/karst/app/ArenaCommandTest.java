package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code karst arena} with Karst's own agents. */
class ArenaCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"easy", "normal", "hard"})
    void theLogicAgentWinsEveryStandardGame(String difficulty) throws IOException {
        ArenaRun run = ArenaRun.in(folder, "--games=100", "--difficulty", difficulty, "--pits=2", "--bats=2");

        assertThat(run.field("won").asInt()).isEqualTo(100);
        assertThat(run.outcome().err()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "descent", "classic", "textbook"})
    void threadsChangeNothingAndEveryGameCanBeWatched(String rules) throws IOException {
        ArenaRun alone = ArenaRun.in(folder, "--rules", rules, "--agent=random", "--games=12");

        assertThat(ArenaRun.in(folder, "--rules", rules, "--agent=random", "--games=12", "--threads=5"))
                .isEqualTo(alone);
        alone.assertReplayedBy("--agent=random");
    }

    @Test
    void rangesOfSeedsAddUp() throws IOException {
        ArenaRun whole = ArenaRun.in(folder, "--rules=textbook", "--games=300");
        ArenaRun head = ArenaRun.in(folder, "--rules=textbook", "--games=100");
        ArenaRun tail = ArenaRun.in(folder, "--rules=textbook", "--games=200", "--seed=101");

        for (String sum : List.of("games", "won", "lost", "left", "quit", "totalScore", "totalSquares")) {
            assertThat(head.field(sum).asLong() + tail.field(sum).asLong())
                    .as(sum)
                    .isEqualTo(whole.field(sum).asLong());
        }
        assertThat(tail.column("id")).isEqualTo(whole.column("id").subList(100, 300));
    }

    @Test
    void theSummaryFollowsFromTheRows() throws IOException {
        ArenaRun run = ArenaRun.in(folder, "--rules=textbook", "--games=200");
        List<Double> scores = run.column("score").stream().map(Double::valueOf).toList();
        double mean = scores.stream().mapToDouble(score -> score).sum() / 200;
        double variance =
                scores.stream().mapToDouble(score -> Math.pow(score - mean, 2)).sum() / 199;

        assertThat(run.csv()).startsWith("game,seed,id,status,score,commands,forfeit\n0,1,T1-");
        assertThat(run.column("status"))
                .filteredOn("won"::equals)
                .hasSize(run.field("won").asInt());
        assertThat(run.field("meanScore").asDouble()).isEqualTo(mean);
        assertThat(run.field("high95").asDouble()).isCloseTo(mean + 1.96 * Math.sqrt(variance / 200), within(1e-9));
    }

    @Test
    void oneGameHasNoInterval() throws IOException {
        assertThat(ArenaRun.in(folder, "--games=1").field("low95").isNull()).isTrue();
        assertThat(karst("arena", "--games=1", "--seed=1").out()).containsPattern("Mean score +9\\d\\d\\.0\n$");
        assertThat(karst("arena", "--games=1", "--seed=1", "--format=csv").out())
                .startsWith("agent,rules,seed,firstId,games,won,lost,")
                .hasLineCount(2);
    }

    @Test
    void aDrawnSeedIsToldAndRepeatsTheRun() {
        Outcome drawn = karst("arena", "--games=5");

        assertThat(drawn.err()).matches("karst: these games are --seed \\d+\n");
        assertThat(karst("arena", "--games=5", "--seed", drawn.err().replaceAll("\\D", "")))
                .isEqualTo(new Outcome(0, drawn.out(), ""));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            quoteCharacter = '`',
            value = {
                "--games=0 # --games 0 is not from 1",
                "--games=many # not a whole number",
                "--threads=0 # --threads 0 is not from 1 to 256",
                "--threads=4294967297 # is not from 1 to 256",
                "--timeout=0 # seconds above 0",
                "--seed=9223372036854775807 # leaves no room for 1000 seeds",
                "--pits=48 # there is no",
                "--size=1x1 # there is no",
                "--agent=bot.py # other programs need --agent-command",
                "--agent=Missing.java # no such file",
                "--agent-command= # names no program",
                "--agent-command=python3 'bot.py # never closed",
                "--agent-command=cd bot && ./run # runs no shell",
                "-o=games.txt # does not end in .csv",
                "-o=no/such/folder/games.csv # cannot write"
            })
    void badUsageGetsOneLine(String option, String complaint) {
        karst("arena", option).assertRefused(complaint);
    }

    @Test
    void twoAgentsAreRefused() {
        karst("arena", "--agent=logic", "--agent-command=cat").assertRefused("give one of them");
    }

    @Test
    void theCaveFileIsNotReplaced() throws IOException {
        Path cave = Files.writeString(folder.resolve("cave.csv"), "1,2\n");

        karst("arena", "--cave", cave, "-o", cave).assertRefused("would replace the input");
    }

    @Test
    void aFilmDoesNotReplaceItsMap() {
        Path map = folder.resolve("map.png");
        karst("convert", Project.ROOT.resolve("examples/cavern.txt"), map);

        karst("play", "--map", map, "--agent=logic", "-o", map).assertRefused("would replace the input");
    }

    @Test
    void aFilmThatCannotBeWrittenIsRefusedBeforeTheAgentIsStarted() {
        karst("play", "--agent-command=no-such-program", "-o", folder.resolve("nowhere/game.gif"))
                .assertRefused("cannot write", "no such file or folder");
    }
}
