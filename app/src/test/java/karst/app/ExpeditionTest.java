package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExpeditionTest {
    /** A file's name and its text or its changes; or else the command that ends a chapter. */
    private static final Pattern INSTRUCTION =
            Pattern.compile("(?ms)`(\\w+\\.java)`:\n\n```(java|diff)\n(.*?)^```$|^\\./karst run my-game$");

    private static final Path EXAMPLE = Project.ROOT.resolve("examples/gridworld/expedition");

    @Test
    void repeatsExactlyFromItsSeed() {
        Outcome first = karst("run", "expedition", "--steps", 200, "--seed", 1);

        assertThat(first.out()).startsWith("After 200 steps").containsPattern("Treasure: [1-9]");
        assertThat(karst("run", "expedition", "--steps", 200, "--seed", 1)).isEqualTo(first);
        assertThat(karst("run", "expedition", "--steps", 200, "--seed", 2)).isNotEqualTo(first);
    }

    @Test
    void everyChapterOfTheTutorialRunsAndTheLastButOneIsTheExample(@TempDir Path game) throws IOException {
        List<Map<String, String>> chapters = new ArrayList<>();
        Map<String, String> files = new TreeMap<>();
        String tutorial = Files.readString(Project.ROOT.resolve("docs/tutorial.md"));
        for (MatchResult instruction : INSTRUCTION.matcher(tutorial).results().toList()) {
            String name = instruction.group(1);
            if (name == null) {
                Outcome outcome = karst("run", game, "--steps", 50, "--seed", 1);
                assertThat(outcome.err()).as("chapter %d", chapters.size() + 1).isEmpty();
                chapters.add(new TreeMap<>(files));
            } else {
                String text = instruction.group(3);
                files.put(name, instruction.group(2).equals("java") ? text : patched(files.get(name), text));
                Files.writeString(game.resolve(name), files.get(name));
            }
        }

        Map<String, String> finished = chapters.get(chapters.size() - 2);
        assertThat(finished)
                .hasSize(5)
                .allSatisfy((name, text) -> assertThat(EXAMPLE.resolve(name)).hasContent(text));
        assertThat(karst("run", game, "--steps", 1, "--seed", 1, "--runs", 2).out())
                .contains("Hunter", "Statue");
    }

    /** Makes the changes as a reader would: each part, between lines of @@, has to fit in one place only. */
    private static String patched(String source, String diff) {
        String text = source;
        for (String part : diff.split("(?m)^@@\n", -1)) {
            String before = without('+', part);
            assertThat(text).containsOnlyOnce(before);
            text = text.replace(before, without('-', part));
        }
        return text;
    }

    private static String without(char sign, String part) {
        return part.lines()
                .filter(line -> line.indexOf(sign) != 0)
                .map(line -> (line.isEmpty() ? "" : line.substring(1)) + "\n")
                .collect(Collectors.joining());
    }
}
