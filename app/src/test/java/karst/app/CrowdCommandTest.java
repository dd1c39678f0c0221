package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrowdCommandTest {
    private static final Path DEPOT = Project.ROOT.resolve("examples/depot.txt");

    @TempDir
    Path folder;

    @Test
    void aPlanIsPrintedInEachFormat() throws IOException {
        String agents = "0 0 2 0/0 1 1 1";

        assertThat(crowd(".../...", agents, "--format json").out()).isEqualToIgnoringWhitespace("""
                        {"status":"solved","agents":2,"sumOfCosts":3,"lowerBound":3,"makespan":2,
                        "paths":[[[0,0],[0,1],[0,2]],[[1,0],[1,1]]]}""");
        assertThat(crowd(".../...", agents, "--format csv").out().lines())
                .containsExactly("agent,tick,row,col", "0,0,0,0", "0,1,0,1", "0,2,0,2", "1,0,1,0", "1,1,1,1");
        assertThat(crowd(".../...", agents, "--agents 1").out())
                .startsWith("1 agent in 2 ticks: the sum of costs is 2,");
    }

    @Test
    void noPlanIsTheAnswerNo() throws IOException {
        Outcome headOn = crowd("....", "0 0 3 0/3 0 0 0", "--format json");
        String reversal = String.join(
                "/",
                IntStream.range(0, 20)
                        .mapToObj(x -> 2 * x + " 0 " + (38 - 2 * x) + " 0")
                        .toList());
        Outcome hopeless = crowd(".".repeat(60), reversal, "--timeout 0.05 --format json");

        assertThat(List.of(headOn.status(), hopeless.status())).containsOnly(1);
        assertThat(json(headOn).get("status").asText()).isEqualTo("unsolvable");
        assertThat(json(hopeless).get("status").asText()).isEqualTo("gave-up");
    }

    @Test
    void aSeedRepeatsItsPlanAndImprovingMakesItCheaper() throws IOException {
        Outcome first = karst("crowd", DEPOT, "--agents", 60, "--seed", 3, "--format", "json");
        Outcome improved = karst("crowd", DEPOT, "--agents", 60, "--seed", 3, "--format", "json", "--improve", 0.2);

        assertThat(karst("crowd", DEPOT, "--agents", 60, "--seed", 3, "--format", "json"))
                .isEqualTo(first);
        assertThat(json(improved).get("sumOfCosts").asInt())
                .isBetween(
                        json(first).get("lowerBound").asInt(),
                        json(first).get("sumOfCosts").asInt() - 1);
    }

    @Test
    void aFilmHasFourFramesForEachTickOfAShortPlan() throws IOException {
        Path film = folder.resolve("crowd.gif");
        Path picture = folder.resolve("crowd.svg");
        crowd("..../....", "0 0 3 0/3 1 0 1", "-o " + film);
        crowd("..../....", "0 0 3 0/3 1 0 1", "-o " + picture);

        ImageReader reader = ImageIO.getImageReadersBySuffix("gif").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(film.toFile())) {
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(4 * 3 + 1);
        }
        assertThat(picture).content().contains("<svg", "2 agents in 3 ticks");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 0 1 0/0 0 1 1 | --moves 4      | line 3: the start (0, 0) of agent 1 is also that of agent 0
            0 0 1 0/0 1 1 0 | --moves 4      | line 3: the goal (0, 1) of agent 1 is also that of agent 0
            0 0 2 0         | --moves 4      | line 2: the goal (0, 2) of agent 0 is a wall
            0 0 3 0         | --moves 8      | line 2: agent 0 has no route from its start (0, 0) to its goal (0, 3)
            0 0 1 0         | --agents 2     | has 1 row
            0 0 1 0         | --agents 0     | --agents 0 is not 1 or more
            0 0 1 0         | -o crowd.mp4   | does not end in .gif, .svg or .png
            """)
    void badInputIsRefusedInOneLine(String agents, String options, String cause) throws IOException {
        crowd("..#./..#.", agents, options).assertRefused(cause);
    }

    @Test
    void aPictureDoesNotReplaceTheScenario() throws IOException {
        Path scenario = Files.writeString(folder.resolve("agents.svg"), "version 1\n0 depot.txt 46 25 1 1 3 1 2\n");

        karst("crowd", DEPOT, "--scenario", scenario, "-o", scenario).assertRefused("would replace the input");
    }

    @Test
    void agentsArePlacedOnlyIfAskedForAndIfTheyFit() {
        karst("crowd", DEPOT).assertRefused("--scenario", "--agents");
        karst("crowd", DEPOT, "--agents", 5_000).assertRefused("largest region has");
    }

    /** Takes each agent as the x and y of its start and of its goal. */
    private Outcome crowd(String rows, String agents, String options) throws IOException {
        Path map = Files.writeString(folder.resolve("map.txt"), rows.replace('/', '\n'));
        String size = rows.split("/")[0].length() + " " + rows.split("/").length;
        List<String> lines = new ArrayList<>(List.of("version 1"));
        Stream.of(agents.split("/")).forEach(ends -> lines.add("0 map.txt " + size + " " + ends + " 1"));
        Path scenario = Files.write(folder.resolve("map.scen"), lines);
        return karst(Stream.concat(
                        Stream.of("crowd", map, "--scenario", scenario, "--seed", 1), Stream.of(options.split(" ")))
                .toArray());
    }

    private static JsonNode json(Outcome outcome) throws IOException {
        return new ObjectMapper().readTree(outcome.out());
    }
}
