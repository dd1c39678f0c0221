package karst.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import karst.app.testing.Coursework;
import karst.app.testing.Outcome;
import karst.app.testing.Zips;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradingTest {
    private static final String RIGHT = walker("");
    private static final String WRONG = walker("if (turn == 2) { turn(); return; }");
    private static final String FOOD = "public class Food extends info.gridworld.actor.Rock {}";

    @TempDir
    Path folder;

    private Coursework work;

    @BeforeEach
    void setTheTask() throws IOException {
        work = new Coursework(folder);
        work.runner(
                "Runner", "world.add(new Location(5, 5), new Walker()); world.add(new Location(9, 9), new Food());");
        work.save("Food.java", FOOD);
        work.save("solution/Walker.java", RIGHT);
    }

    @Test
    void everyWayToHandInIsRead() throws IOException {
        work.save("class/Ann, B/src/hw/Walker.java", "package hw; import hw.aid.*; " + walker("new Aid();"));
        work.save("class/Ann, B/src/hw/aid/Aid.java", "package hw.aid; public class Aid {}");
        work.save("class/Ann, B/Runner.java", "public class Runner { broken");
        work.save("class/bob/Food.java", "public class Food { broken");
        work.save("class/bob/backup/Walker.java", WRONG);
        work.save("class/bob/src/Walker.java", RIGHT);
        work.save("class/cy_12_34_Walker-1.java", walker("new Aid();"));
        work.save("class/cy_12_35_Aid.java", "public class Aid {}");
        work.save("class/lab_1_2_di.java", RIGHT.replace("public class", "class Runner {} class"));
        work.save("class/lab_1_3_ed.java", WRONG);
        work.save("class/.DS_Store", "");
        byte[] windows = Zips.namedIn(Charset.forName("IBM437"), "caf\u00e9.txt/", "", "src\\Walker.java", RIGHT);
        Files.write(folder.resolve("class/=fay.ZIP"), Zips.of("in.zip", windows, "__MACOSX/._Walker.java", "?"));

        Outcome outcome = grade("--expect", folder.resolve("solution"));

        assertThat(outcome.out()).isEqualTo("""
                        submission,result,step,row,col,expected,found,detail,name,id,late
                        '=fay.ZIP,fine,,,,,,,,,
                        "Ann, B",fine,,,,,,moved to the package that the runner expects,,,
                        bob,fine,,,,,,src/Walker.java was chosen from 2 files with Walker,,,
                        cy_12,fine,,,,,,,cy,12,false
                        lab_1_2_di.java,fine,,,,,,,,,
                        lab_1_3_ed.java,differs,2,3,5,Walker facing 0 in #ff0000,nothing,\
                        "step 2: expected Walker facing 0 in #ff0000 at 3,5 but found nothing",,,
                        """);
        assertThat(outcome.err()).isEqualTo("karst: 6 submissions: 5 fine, 1 differs\n");
        assertThat(outcome.status()).isZero();
    }

    @Test
    void eachFailureIsItsOwnRowOnAnyNumberOfThreads() throws IOException {
        work.save("class/a.java", walker("while (turn == 2) { System.out.println(turn); }"));
        work.save("class/b.java", walker("System.exit(3);"));
        work.save("class/c.java", walker("new java.util.Scanner(System.in).next();"));
        work.save("class/d.docx", "");
        Files.write(folder.resolve("class/e.zip"), Zips.of("Walker.java", walker("\nmvoe();")));
        Files.write(
                folder.resolve("class/f.zip"),
                Zips.of("2.zip", Zips.of("3.zip", Zips.of("4.zip", Zips.of("5.zip", "")))));
        work.save("class/g.java", walker("if (turn == 2) { act(); turn = 1; } else if (turn > 2) { act(); }"));
        work.save("class/h.java", RIGHT);

        Outcome two = grade("--timeout", 1, "--threads", 2);

        assertThat(two.out().lines().skip(1))
                .containsExactly(
                        "a.java,timeout,2,,,,,\"step 2: Walker is still running in Walker.java:1 after 1 s;"
                                + " if it needs longer, raise --timeout; run with the teacher's Food\"",
                        "b.java,exception,1,,,,,step 1: the program called System.exit(3); run with the teacher's Food",
                        "c.java,exception,1,,,,,\"step 1: Walker at 5,5 threw NoSuchElementException in Walker.java:1;"
                                + " run with the teacher's Food\"",
                        "d.docx,compile error,,,,,,\"it has no .java file, only d.docx\"",
                        "e.zip,compile error,,,,,,Walker.java:2: cannot find symbol: method mvoe()",
                        "f.zip,compile error,,,,,,cannot read f.zip/2.zip/3.zip/4.zip/5.zip:"
                                + " zips may nest at most 4 deep",
                        "g.java,exception,2,,,,,step 2: Walker threw StackOverflowError in Walker.java:1:"
                                + " its calls nest too deeply; run with the teacher's Food",
                        "h.java,fine,,,,,,run with the teacher's Food");
        assertThat(grade("--timeout", 1, "--threads", 1)).isEqualTo(two);
    }

    @Test
    void nobodyPassesOnTheTeachersClass() throws IOException {
        work.save("Walker.java", RIGHT);
        work.save("class/a/Food.java", FOOD);
        work.save("class/b/Walkr.java", RIGHT.replace("Walker", "Walkr"));
        work.save("class/c/Walker.java", WRONG);

        assertThat(results(grade())).containsExactly("compile error", "compile error", "fine");
        assertThat(results(grade("--expect", folder.resolve("solution"))))
                .containsExactly("compile error", "compile error", "differs");
    }

    @Test
    void nobodyPassesOnAClassmateBesideTheRunner() throws IOException {
        work.save("Walker.java", RIGHT);
        work.save("other.java", FOOD + " // mine");
        work.save("too-deep-for-javac.java", "class Deep { int one = " + "(".repeat(100_000));

        Outcome outcome = InProcess.karst("run", folder.resolve("Runner.java"), "--each", folder, "--steps", 1);

        assertThat(results(outcome)).hasSize(3).containsOnly("compile error");
        assertThat(outcome.err()).contains("are not graded: 'Food.java' and 'Walker.java'");
    }

    @Test
    void stoppingEarlyDiffersAndAFailureOutranksADifference() throws IOException {
        work.save("class/a.java", walker("if (turn == 1) { move(); System.exit(0); }"));
        work.save("class/b.java", walker("turn(); turn /= 2 - turn;"));
        Path file = folder.resolve("grades.json");

        assertThat(grade("--expect", folder.resolve("solution"), "-o", file).out())
                .isEmpty();

        assertThat(Files.readString(file))
                .startsWith("{\"seed\":1,\"steps\":3,\"submissions\":[{\"submission\":\"a.java\",")
                .contains("\"differs\",\"step\":2,\"row\":null", "it stops at step 1")
                .contains("\"exception\",\"step\":2", "it first differs at step 1");
    }

    @Test
    void faultOfTheTeachersIsToldInPlaceOfAnyRow() throws IOException {
        work.save("class/a.java", RIGHT);

        assertSolutionIsTold(walker("oops"), "the solution does not compile with the runner: Walker.java:1: ");
        assertSolutionIsTold(walker("turn /= 0;"), "the solution fails: step 1: ");
        assertSolutionIsTold(
                walker("setColor(new java.awt.Color(Long.hashCode(System.nanoTime() / 1000)));"),
                "the solution does not repeat itself");
        work.save("Runner.java", "public class Runner {");
        assertSolutionIsTold(RIGHT, "the runner does not compile: Runner.java:1: ");
    }

    @Test
    void badUsageIsRefused() throws IOException {
        grade().assertRefused("class: no such file or folder");
        work.save("class/Thumbs.db", "");
        grade().assertRefused("has no submissions");
        grade("--runs", 0).assertRefused("--runs 0 is not from 1 to 1000");
        grade("--set", "n=1,2").assertRefused("one value for each --set");
        grade("--heap", 1).assertRefused("--heap 1 is not from 32");
        grade("--ignore", "colour").assertRefused("--ignore needs --expect");
        grade("--ignore", "size").assertRefused("'size' is not colour, direction, walls or message");
        InProcess.karst("run", "box-bug", "--each", folder).assertRefused("--each needs --steps");
        InProcess.karst("run", "--each", folder).assertRefused("--each needs something to grade by", "--tests");
        InProcess.karst("run", Files.createFile(folder.resolve("class.zip"))).assertRefused("is a zip", "--each");
        InProcess.karst("run", "box-bug", "--expect", folder).assertRefused("--expect needs --each");
        grade("-o", "grades.png").assertRefused("does not end in .csv or .json");
        grade("-o", folder.resolve("no/grades.csv")).assertRefused("no such file or folder");
    }

    private void assertSolutionIsTold(String solution, String message) throws IOException {
        work.save("solution/Walker.java", solution);

        Outcome outcome = grade("--expect", folder.resolve("solution"));

        assertThat(outcome.err()).startsWith("karst: " + message).hasLineCount(1);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.status()).isOne();
    }

    private Outcome grade(Object... options) {
        Stream<Object> usual = Stream.of(
                "run", folder.resolve("Runner.java"), "--each", folder.resolve("class"), "--steps", 3, "--seed", 1);
        return InProcess.karst(Stream.concat(usual, Arrays.stream(options)).toArray());
    }

    private static List<String> results(Outcome outcome) {
        return outcome.out().lines().skip(1).map(row -> row.split(",", -1)[1]).toList();
    }

    private static String walker(String first) {
        return "public class Walker extends info.gridworld.actor.Bug { int turn; public void act() { turn++; " + first
                + " super.act(); } }";
    }
}
