package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import karst.app.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Of an option that is given twice the later counts, and the others in its section of the help still do. */
class RepeatedOptionTest {
    @ParameterizedTest
    @CsvSource({
        "--cost 2=wall --mover-size 1 --mover-size 2, --cost 2=wall --mover-size 2",
        "--moves 4 --wrap rows --wrap cols, --moves 4 --wrap cols",
        "--moves 8 --corners always --moves 8-uniform, --corners always --moves 8-uniform",
        "--field --range 1 --range 2, --field --range 2"
    })
    void pathKeepsTheOtherOptions(String twice, String once) {
        assertThat(path(twice)).isNotEmpty().isEqualTo(path(once));
    }

    @Test
    void runKeepsTheOtherOptions() {
        karst("run", "--each", "a", "--heap", 64, "--heap", 128).assertRefused("--each needs something to grade by");
    }

    @Test
    void helpListsEachOptionOnceUnderItsHeading() {
        assertThat(karst("path", "--help").out())
                .containsSubsequence("--from=", "--help", "The steps:", "--wrap=", "The mover:", "--mover-size=")
                .containsOnlyOnce("--wrap=");
        assertThat(karst("help", "run").out()).containsSubsequence("--steps=", "Grading:", "--each=", "--roster=");
    }

    private static String path(String options) {
        Stream<String> map =
                Stream.of("path", Project.ROOT.resolve("examples/marsh.txt").toString());
        return karst(Stream.concat(map, Stream.of(("--from 2,3 --to 16,40 " + options).split(" ", -1)))
                        .toArray())
                .out();
    }
}
