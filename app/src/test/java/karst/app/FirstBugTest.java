package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FirstBugTest {
    private static final Path EXAMPLE = Project.ROOT.resolve("examples/FirstBug.java");

    @ParameterizedTest
    @CsvSource({"README.md,## For teachers and students", "docs/gridworld.md,# ", "docs/tutorial.md,# "})
    void classroomPageBeginsWithIt(String page, String heading) throws IOException {
        String text = Files.readString(Project.ROOT.resolve(page));
        String fromFirstBlock = text.substring(text.indexOf("```", text.indexOf(heading)));
        String program = Files.readString(EXAMPLE);

        assertThat(program).hasLineCount(10);
        assertThat(fromFirstBlock).startsWith("```java\n" + program + "```");
    }

    @Test
    void walksInARingOfFlowers() {
        String start = bugAfter(0);

        assertThat(bugAfter(4)).isNotEqualTo(start);
        assertThat(bugAfter(8)).isEqualTo(start);
    }

    @Test
    void withNoDisplayOrTerminalItsWorldIsPrinted() {
        Outcome outcome = karst("run", EXAMPLE, "--seed", 1);

        assertThat(outcome.status()).isZero();
        assertThat(outcome.out())
                .isEqualTo(karst("run", EXAMPLE, "--seed", 1, "--steps", 0).out());
        assertThat(outcome.err()).contains("only printed", "--steps");
        karst("run", EXAMPLE, "--ui", "window").assertRefused("needs a display", "--ui terminal");
        karst("run", EXAMPLE, "--ui", "terminal").assertRefused("needs a terminal", "--steps");
    }

    private static String bugAfter(int steps) {
        return karst("run", EXAMPLE, "--seed", 2, "--steps", steps, "--format", "csv")
                .out()
                .lines()
                .filter(row -> row.startsWith("FirstBug"))
                .findFirst()
                .orElseThrow();
    }
}
