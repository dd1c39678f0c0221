package karst.app.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.PrintWriter;
import java.util.List;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import karst.wumpus.Direction;
import karst.wumpus.engine.State;
import karst.wumpus.games.Dealer;
import karst.wumpus.ui.testing.Hunt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Talks to the jar as a program would: it waits for each answer before it gives the next command. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class JsonGameIT {
    private final ObjectMapper json = new ObjectMapper();

    @ParameterizedTest
    @EnumSource
    void playsAWholeGame(Hunt hunt) throws Exception {
        State game = (State) Dealer.standard().size(12, 9).deal(-5);
        Process karst = new ProcessBuilder(Project.karst("--ui", "json", "--size", "12x9", "--seed", "-5")).start();
        try (BufferedReader answers = karst.inputReader(UTF_8);
                PrintWriter commands = new PrintWriter(karst.outputWriter(UTF_8), true)) {
            JsonNode answer = json.readTree(answers.readLine());
            List<Direction> ways = hunt.ways(game);
            for (int turn = 1; turn <= ways.size(); turn++) {
                assertThat(answer.get("status").asText()).isEqualTo("playing");
                assertThat(answer.get("doors"))
                        .extracting(JsonNode::asText)
                        .contains(ways.get(turn - 1).toString());
                commands.println((turn == ways.size() && hunt.shoots() ? "shoot " : "move ") + ways.get(turn - 1));
                answer = json.readTree(answers.readLine());
            }

            assertThat(answer.get("status").asText()).isEqualTo(hunt.status());
            assertThat(answer.get("score").asInt()).isEqualTo(hunt.score(game));
            assertThat(answer.get("wumpus"))
                    .extracting(JsonNode::asInt)
                    .containsExactly(game.lair() / 12, game.lair() % 12);
            assertThat(karst.waitFor()).isZero();
        } finally {
            karst.destroyForcibly();
        }
    }

    @Test
    void drawnSeedIsToldAndDealsTheSameCaveAgain() throws Exception {
        Outcome drawn = Outcome.of(new ProcessBuilder(Project.karst("--ui", "json", "--size", "300x300")));
        String seed = drawn.err()
                .replaceFirst("^karst: this cave is --seed (\\d+), .*", "$1")
                .strip();

        assertThat(Outcome.of(new ProcessBuilder(Project.karst("--ui", "json", "--size", "300x300", "--seed", seed))))
                .isEqualTo(new Outcome(0, drawn.out(), ""));
    }

    @Test
    void largestCavePlaysInASmallHeapAndIsRefusedInATinyOne() throws Exception {
        List<String> command = Project.karst("--ui", "json", "--size", "1000x1000", "--seed", "1");
        command.add(1, "-Xmx256m");
        assertThat(Outcome.of(new ProcessBuilder(command)).out()).contains("\"width\":1000");

        command.set(1, "-Xmx64m");
        Outcome.of(new ProcessBuilder(command)).assertRefused("1000000 rooms", "-Xmx");
    }
}
