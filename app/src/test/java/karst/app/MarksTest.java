package karst.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import karst.app.testing.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code --tests} gives each student. */
class MarksTest {
    private Marking marking;

    @BeforeEach
    void start(@TempDir Path folder) {
        marking = new Marking(folder);
    }

    @Test
    void eachMethodIsOneTestWhateverItsKind() throws IOException {
        marking.jupiter("KindsTest", """
                @Tag("points:0.1") class KindsTest extends Contract {
                    static final String THREE = "points:" + 3;
                    @Test @Tag("slow") @Tag(THREE) @DisplayName("is two") void plain() { Sum.of(1, 1); }
                    @ParameterizedTest @ValueSource(ints = {1, 7}) void cases(int n) { assertEquals(n, Sum.of(n, 0)); }
                    @RepeatedTest(3) void repeated() { Sum.of(1, 1); }
                    @TestFactory Stream<DynamicTest> dynamic() {
                        return IntStream.range(0, Sum.of(7, 0)).mapToObj(n -> DynamicTest.dynamicTest("n", () -> {}));
                    }
                    @Test void assumes() { Assumptions.assumeTrue(Sum.of(7, 0) == 7, "seven"); }
                    @Test @Disabled void disabled() { fail(); }
                    @Override void dropped() {}
                    @Nested @Tag("points:0.2") class Inner { @Test void inner() {} }
                }""");
        marking.jupiter("Contract", "abstract class Contract { @Test void inherited() {} @Test void dropped() {} }");
        marking.save("tests/OldTest", """
                import org.junit.*; import org.junit.runner.*; import org.junit.runners.*;
                @RunWith(Parameterized.class) public class OldTest {
                    @Parameterized.Parameters public static Object[] data() { return new Object[] {1, 7}; }
                    @Parameterized.Parameter public int n;
                    @Test @org.junit.jupiter.api.Tag("points:4") public void adds() {
                        Assert.assertEquals(n, Sum.of(n, 0));
                    }
                    @Test @Ignore public void ignored() { Assert.fail(); }
                }""");
        marking.save(
                "tests/OlderTest",
                "public class OlderTest extends junit.framework.TestCase { public void testIt() {} }");
        sum("class/right", "return a + b;");
        sum("class/seven", "return a == 7 ? 0 : a + b;");
        sum("class/typo", "return a + c;");
        marking.work().save("class/words/essay.txt", "no code");

        List<JsonNode> rows = marking.rows();

        assertThat(rows)
                .map(Marking::mark)
                .containsExactly("fine 8.7/8.7", "fails tests 4.4/8.7", "fails tests 1/8.7", "compile error 0/8.7");
        assertThat(rows)
                .allSatisfy(row -> assertThat(row.get("tests").findValuesAsText("name"))
                        .containsExactly(
                                "KindsTest.inherited",
                                "KindsTest: is two",
                                "KindsTest.cases",
                                "KindsTest.repeated",
                                "KindsTest.dynamic",
                                "KindsTest.assumes",
                                "KindsTest.Inner.inner",
                                "OldTest.adds",
                                "OlderTest.testIt"));
        assertThat(Marking.failures(rows.get(1)))
                .containsExactly(
                        "KindsTest.java:4 [2] 7: expected: <7> but was: <0>",
                        "KindsTest.java:6 JUnit found no case of it to run",
                        "KindsTest.java:9 threw TestAbortedException: Assumption failed: seven",
                        "OldTest.java:6 adds[1]: expected:<7> but was:<0>");
    }

    @Test
    void aTestThatHangsFillsTheHeapOrExitsCostsOnlyItself() throws IOException {
        marking.jupiter("SumTest", """
                class SumTest {
                    @Test void hangs() { Sum.of(1, 0); }
                    @Test void hoards() { Sum.of(2, 0); }
                    @Test void hoardsAgain() { Sum.of(2, 0); }
                    @Test void fills() { Sum.of(3, 0); }
                    @Test void exits() { Sum.of(4, 0); }
                    @Test void blocks() { Sum.of(5, 0); }
                    @Test void recurs() { Sum.of(6, 0); }
                    @Test void throwsAnother() { assertThrows(IllegalStateException.class, () -> Sum.of(7, 0)); }
                    @Test void passes() { Sum.of(0, 0); }
                }""");
        marking.save("class/a/Sum", """
                class Sum { static List<byte[]> kept = new ArrayList<>(); static int of(int a, int b) {
                    while (a == 1) {}
                    while (a == 2 && kept.size() < 50) kept.add(new byte[1 << 20]);
                    while (a == 3) kept.add(new byte[1 << 20]);
                    if (a == 4) System.exit(0);
                    if (a == 5) new java.util.concurrent.Semaphore(0).acquireUninterruptibly();
                    if (a == 6) return of(a, b);
                    return a == 7 ? a / b : 0; } }""");

        JsonNode row = marking.rows("--timeout", 2, "--heap", 100).get(0);

        assertThat(Marking.mark(row)).isEqualTo("fails tests 3/9");
        assertThat(Marking.failures(row))
                .zipSatisfy(
                        List.of(
                                "Sum.java:2 was still running after 2 s",
                                "SumTest.java:5 ran out of memory",
                                "Sum.java:5 called System.exit(0)",
                                "Sum.java:6 was still running after 2 s",
                                "Sum.java:7 threw StackOverflowError: its calls nest too deeply",
                                "Sum.java:8 Unexpected exception type thrown"),
                        (failure, start) -> assertThat(failure).startsWith(start));
    }

    @Test
    void everyTestStartsFromFreshClassesAndTheSeed() throws IOException {
        marking.jupiter("SumTest", """
                class SumTest {
                    @Test void first() { fail(Sum.of(0, 0) + " " + Math.random() + " " + new int[0]); }
                    @Test void second() { first(); }
                }""");
        for (String student : List.of("a", "b")) {
            marking.save(
                    "class/" + student + "/Sum",
                    "class Sum { static int n; static int of(int a, int b) { return ++n; } }");
        }

        List<String> failures = marking.rows().stream()
                .flatMap(row -> Marking.failures(row).stream())
                .toList();

        assertThat(failures).hasSize(4).containsOnly(failures.get(0));
        assertThat(failures.get(0)).matches("SumTest.java:2 1 0\\.\\d+ \\[I@\\.\\.\\.");
    }

    @Test
    void aTestMustPassFromEverySeed() throws IOException {
        sum("class/a", "return 0;");
        marking.jupiter(
                "SumTest", "class SumTest { @Test void draws() { Sum.of(0, 0); fail(\"\" + Math.random()); } }");
        String draw = Marking.failures(marking.rows().get(0)).get(0).split(" ", -1)[1];
        marking.jupiter(
                "SumTest",
                "class SumTest { @Test void draws() { Sum.of(0, 0); assertEquals(" + draw + ", Math.random()); } }");

        assertThat(Marking.failures(marking.rows("--runs", 2).get(0)))
                .singleElement()
                .asString()
                .contains("--seed 2, expected");
    }

    @Test
    void filesThatCompileKeepTheirPointsAndOnlyTheTeachersTestsCount() throws IOException {
        marking.jupiter("SumTest", "class SumTest { @Test void adds() { Check.same(3, Sum.of(1, 2)); } }");
        marking.jupiter("Check", "class Check { static void same(int a, int b) { assertEquals(a, b); } }");
        marking.save("tests/TwiceTest", """
                import org.junit.*;
                public class TwiceTest { @Test public void doubles() { Assert.assertEquals(4, Twice.of(2)); } }""");
        String twice = "class Twice { static int of(int a) { return 2 * a; } }";
        marking.save("tests/Twice", twice); // The teacher has left an answer there.
        sum("class/a", "return a + b;");
        sum("class/b", "return 0;");
        marking.save("class/b/Twice", twice);
        marking.save("class/b/SumTest", "class SumTest { @org.junit.jupiter.api.Test void adds() {} }");
        marking.save("class/b/Check", "class Check { static void same(int a, int b) {} }");
        marking.save("class/b/Test", "public class Test { public static void main(String[] args) {} }");
        sum("class/c", "return a + b");
        marking.save("class/c/Twice", twice);

        List<JsonNode> rows = marking.rows();

        assertThat(rows).map(Marking::mark).containsOnly("fails tests 1/2");
        assertThat(rows)
                .map(row -> Marking.failures(row).get(0))
                .containsExactly(
                        "null does not compile: TwiceTest.java:2: cannot find symbol: variable Twice",
                        "Check.java:1 expected: <3> but was: <0>",
                        "null does not compile: Sum.java:1: ';' expected");
    }

    @Test
    void helpersInAFolderOfTestsAreTheTeachers() throws IOException {
        marking.jupiter("SumTest", "class SumTest { @Test void adds() { assertEquals(Answer.SUM, Sum.of(1, 2)); } }");
        marking.save("tests/Answer", "class Answer { static int SUM = 3; }");
        sum("class/a", "return a + b;");
        sum("class/b", "return 0;");
        marking.save("class/b/Answer", "class Answer { static int SUM = 0; }");

        assertThat(marking.rows()).map(Marking::mark).containsExactly("fine 1/1", "fails tests 0/1");
    }

    @Test
    void theClassThatIsSetMayHaveALibrarysName() throws IOException {
        marking.jupiter(
                "StackTest", "class StackTest { @Test void isFlat() { assertEquals(0, new Stack().height()); } }");
        marking.save("class/a/Stack", "class Stack { int height() { return 0; } }");

        assertThat(marking.rows()).map(Marking::mark).containsExactly("fine 1/1");
    }

    @Test
    void aRunnerAndTestsBothCount() throws IOException {
        Path runner = marking.work().runner("Runner", "world.add(new Location(1, 1), new Pupil());");
        marking.work().save("tests/angle.txt", "90");
        marking.jupiter("PupilTest", """
                class PupilTest { @Test void turns() throws Exception {
                    Runner.main(new String[0]);
                    assertEquals(new Scanner(new java.io.File("angle.txt")).nextInt(), new Pupil().angle());
                } }""");
        String pupil = "public class Pupil extends Actor { public void act() { %s } int angle() { return %d; } }";
        marking.work().type("solution/Pupil", pupil.formatted("", 90));
        marking.work().type("class/a/Pupil", pupil.formatted("", 90));
        marking.work().type("class/b/Pupil", pupil.formatted("super.act();", 90));
        marking.work().type("class/c/Pupil", pupil.formatted("", 0));

        assertThat(marking.rows(runner, "--steps", 1, "--expect", marking.path("solution")))
                .map(Marking::mark)
                .containsExactly("fine 1/1", "differs 1/1", "fails tests 0/1");
    }

    @Test
    void aStudentRunsTheSameTestsOnTheirOwnFolder() throws IOException {
        marking.jupiter("SumTest", """
                class SumTest {
                    @Test void zero() { assertEquals(0, Sum.of(0, 0)); }
                    @Test @Tag("points:1.5") void adds() { assertEquals(3, Sum.of(1, 2)); }
                }""");
        sum("mine", "System.out.println(\"\\033[2J\" + a); return a;");

        Outcome outcome = Marking.karst(marking.path("mine"), "--tests", marking.path("tests/SumTest.java"));

        assertThat(outcome.out()).isEqualTo("""
                pass  SumTest.zero  (1/1)
                FAIL  SumTest.adds  (0/1.5)
                      SumTest.java:3: expected: <3> but was: <1>
                      printed: \\u001b[2J1

                1 of 2 tests passed: 1/2.5 points
                """);
        assertThat(outcome.status()).isEqualTo(1);
    }

    private void sum(String student, String body) throws IOException {
        marking.save(student + "/Sum", "class Sum { static int of(int a, int b) { " + body + " } }");
    }
}
