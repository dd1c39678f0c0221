package karst.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import karst.app.testing.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A fault in the teacher's tests gives no student a mark. */
class MarksFaultTest {
    private Marking marking;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        marking = new Marking(folder);
        for (String who : new String[] {"solution", "class/a", "class/b"}) {
            marking.save(who + "/Sum", "class Sum { static int of(int a, int b) { return a + b; } }");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "points: 2",
                "Points:2",
                "point:2",
                "pts:2",
                "pionts:2",
                "points=2",
                "points:-1",
                "points:1,5",
                "points:two",
                "points",
                "2points",
                "points:NaN"
            })
    void mistypedTagIsRefused(String tag) throws IOException {
        marking.jupiter("SumTest", "class SumTest {\n @Test @Tag(\"" + tag + "\") void adds() { Sum.of(1, 1); } }");

        marking.grade().assertRefused("SumTest.java:2: adds", tag, "points:2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @Test @Tag("points:1") @Tag("points:2") void a() {} | different points
            @Test private void a() {}                           | private or static
            @Test int a() { return 0; }                         | returns a value
            @org.junit.Test public void a() {}                  | its class are public
            class Inner { @Test void a() {} }                   | @Nested
            @Test void a() {} @Test void a(TestInfo info) {}    | same name
            @Test @Disabled void a() {}                         | no JUnit test
            """)
    void testThatWouldNotCountIsRefused(String members, String reason) throws IOException {
        marking.jupiter("SumTest", "class SumTest { " + members + " }");

        marking.grade().assertRefused(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @Test void a() { Sum.of(1, 1) }                 | the tests do not compile: SumTest.java:1:
            @Tset void a() { Sum.of(1, 1); }                | cannot find the annotation @Tset
            @Test void a() { Sum.off(1, 1); }               | compiles with no submission: SumTest.java:1:
            @Test void a() { new Summ(); }                  | cannot find symbol: class Summ
            """)
    void testFileThatDoesNotCompileGivesNoRows(String members, String reason) throws IOException {
        marking.jupiter("GoodTest", "class GoodTest { @Test void a() { Sum.of(1, 1); } }");
        marking.jupiter("SumTest", "class SumTest { " + members + " }");

        assertBlamed(marking.grade(), reason);
    }

    @Test
    void solutionMustCompileAndPass() throws IOException {
        marking.jupiter("SumTest", "class SumTest { @Test void a() { Sum.off(1, 1); } }");
        assertBlamed(marking.grade("--expect", marking.path("solution")), "does not compile with the tests");

        marking.jupiter("SumTest", "class SumTest { @Test void a() { assertEquals(3, Sum.of(1, 1)); } }");
        assertBlamed(
                marking.grade("--expect", marking.path("solution")),
                "the solution fails SumTest.a (SumTest.java:1): expected: <3> but was: <2>");
    }

    @Test
    void optionsOfAWorldNeedARunner() {
        marking.grade("--steps", 5).assertRefused("--steps", "runner");
        Marking.karst("--tests", "tests", "-o", "marks.csv").assertRefused("-o", "--each");
        Marking.karst("--each", "class").assertRefused("PROGRAM", "--tests");
    }

    private static void assertBlamed(Outcome outcome, String reason) {
        assertThat(outcome.err()).hasLineCount(1).contains(reason);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.status()).isEqualTo(1);
    }
}
