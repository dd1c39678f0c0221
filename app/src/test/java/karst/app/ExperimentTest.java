package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import karst.app.testing.Coursework;
import karst.app.testing.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code karst run} with {@code --runs} and {@code --set}. */
class ExperimentTest {
    private Coursework work;
    private Path file;

    @BeforeEach
    void makeFolder(@TempDir Path folder) throws IOException {
        work = new Coursework(folder.resolve("program"));
        file = Files.createDirectory(folder.resolve("results")).resolve("out.csv");
    }

    @Test
    void aThousandRunsGiveOneFileOnAnyThreadsAndEachRepeatsFromItsSeed() throws IOException {
        Path main = program("""
                for (int i = Experiment.parameter("bugs", 0); i > 0; i--) world.add(new Bug());
                if (Math.random() < 0.01) world.add(new Critter());
                Experiment.report("starts", ++starts);
                """, "");
        String sweep = "--steps=3 --runs=250 --seed=40 --set=bugs=1,2,4,8 -o";
        ThreadGroup groups = Thread.currentThread().getThreadGroup();
        int groupsBefore = groups.activeGroupCount();

        Outcome onOne = run(main, "--threads=1 " + sweep, file);
        List<String> rows = Files.readAllLines(file);
        Outcome onTwo = run(main, "--threads=2 " + sweep, file);

        assertThat(onTwo).isEqualTo(onOne);
        assertThat(groups.activeGroupCount() - groupsBefore)
                .as("groups, which Java 17 never frees")
                .isLessThan(100);
        assertThat(Files.readAllLines(file)).isEqualTo(rows).hasSize(4_001);
        assertThat(file.getParent().toFile().list()).containsExactly("out.csv");
        assertThat(rows.get(0)).isEqualTo("run,seed,bugs,step,Bug,Critter,Flower,starts,error");
        assertThat(rows.subList(1, rows.size())).allMatch(row -> row.endsWith(",1,"));
        String[] row = rows.get(4 * 777 + 4).split(",");
        assertThat(row).startsWith("777", "67", "8", "3");
        assertThat(run(main, "--steps=3 --seed=67 --set=bugs=8 --format=csv")
                        .out()
                        .lines())
                .filteredOn(occupant -> occupant.contains("Flower"))
                .hasSize(Integer.parseInt(row[6]));
    }

    @Test
    void lateColumnsAreFilledInAndHeadingsStayApart() throws IOException {
        Path main = program("""
                int seed = Experiment.parameter("seed", 0);
                if (seed == 1) throw new IllegalStateException("no, \\"never\\"\\n");
                if (seed == 2) world.add(new Rock());
                if (seed == 3) { world.add(new info.gridworld.actor.Rock()); world.add(new Flower()); }
                """, """
                int seed = Experiment.parameter("seed", 0);
                if (seed >= 2) Experiment.report("Flower", seed == 2 ? 0.25 : 1 / 0.0);
                if (seed == 3) Experiment.report("=a,b", -7);
                System.out.print("noise");
                """);
        work.type("Rock", "class Rock extends Actor {}");

        Outcome outcome = run(main, "--steps=1 --seed=5 --set=seed=0,1,2,3");

        assertThat(outcome.out()).isEqualTo("""
                run,seed,parameter.seed,step,Flower,Rock,info.gridworld.actor.Rock,figure.Flower,"'=a,b",error
                0,5,0,0,0,0,0,,,
                0,5,0,1,0,0,0,,,
                1,5,1,0,,,,,,"main threw IllegalStateException in Main.java:3: no, ""never""\\u000a"
                2,5,2,0,0,1,0,,,
                2,5,2,1,0,1,0,0.25,,
                3,5,3,0,1,0,1,,,
                3,5,3,1,1,0,1,,-7,
                """);
        assertThat(outcome.err()).startsWith("noise\n").containsOnlyOnce("noise");
    }

    @Test
    void aFailedRunIsRecordedAndStopsNoOther() throws IOException {
        Path main = program("", """
                switch (Experiment.parameter("fate", "")) {
                    case "divides" -> starts /= starts;
                    case "loops" -> { while (true) {} }
                    case "exits" -> System.exit(3);
                    case "recurs" -> step();
                    case "leaves" -> System.exit(0);
                    default -> Thread.currentThread().interrupt();
                }
                """);

        Outcome outcome =
                run(main, "--steps=2 --seed=1 --timeout=1 --set=fate=divides,loops,exits,recurs,leaves,lives");

        assertThat(outcome.out()).isEqualTo("""
                run,seed,fate,step,error
                0,1,divides,0,
                0,1,divides,1,step 1: the program threw ArithmeticException
                1,1,loops,0,
                1,1,loops,1,timeout
                2,1,exits,0,
                2,1,exits,1,step 1: the program called System.exit(3)
                3,1,recurs,0,
                3,1,recurs,1,step 1: the program threw StackOverflowError
                4,1,leaves,0,
                4,1,leaves,1,
                5,1,lives,0,
                5,1,lives,1,
                5,1,lives,2,
                """);
        assertThat(outcome.err())
                .contains("run 0 (--seed 1 --set fate=divides) failed: step 1:", "/ by zero")
                .endsWith("karst: 4 of 6 runs failed; the error column says why\n");
        assertThat(outcome.status()).isEqualTo(1);
    }

    @Test
    void longRunsThatWaitForEachOtherKeepEveryRow() throws IOException {
        Path main = program("", "Experiment.report(\"n\", ++starts * Experiment.parameter(\"by\", 1.0));");

        List<String> rows = run(main, "--steps=1000 --seed=1 --runs=3 --threads=3 --set=by=2,-1e1")
                .out()
                .lines()
                .skip(1)
                .toList();

        assertThat(rows).hasSize(6 * 1_001);
        for (int line = 0; line < rows.size(); line++) {
            int run = line / 1_001;
            int step = line % 1_001;
            String figure = step == 0 ? "" : String.valueOf(step * (run < 3 ? 2 : -10));
            assertThat(rows.get(line))
                    .isEqualTo(run + "," + (1 + run % 3) + (run < 3 ? ",2," : ",-1e1,") + step + "," + figure + ",");
        }
    }

    @Test
    void theSummaryHasMeansForEachCombination() throws IOException {
        Path main = program("""
                if (Experiment.parameter("rock", false)) world.add(new Rock());
                else if (Experiment.parameter("size", 0) == 2) System.exit(1);
                """, "");

        assertThat(run(main, "--steps=4 --seed=9 --runs=2 --set=rock=TRUE,false --set=size=2 --format=json")
                        .out())
                .isEqualTo("""
                {"seed":9,"steps":4,"combinations":[\
                {"rock":"TRUE","size":"2","runs":2,"failed":0,"step":4,"Rock":1},\
                {"rock":"false","size":"2","runs":2,"failed":2,"step":null,"Rock":null}]}
                """);
    }

    @Test
    void aWrongValueOrNameGetsOneLineAndNoFile() throws IOException {
        Path main = program("Experiment.parameter(\"wolves\", 1); Experiment.parameter(\"rate\", 0.5);", "");

        run(main, "--steps=1 --seed=1 --runs=500 --set=wolves=1,2.5 -o", file)
                .assertRefused("wolves=2.5", "whole number");
        run(main, "--steps=1 --seed=1 --runs=500 --set=wolfs=1,2 -o", file).assertRefused("wolfs", "wolves and rate");
        run(main, "--steps=1 --seed=1 --set=rate=NaN").assertRefused("rate=NaN", "a number");
        assertThat(file.getParent()).isEmptyDirectory();
    }

    @Test
    void aParameterThatOnlySomeCombinationsReadIsNoTypo() throws IOException {
        Path main = program("if (Experiment.parameter(\"wet\", false)) Experiment.parameter(\"depth\", 1);", "");

        Outcome outcome = run(main, "--steps=0 --seed=1 --set=wet=false,true --set=depth=2");

        assertThat(outcome)
                .isEqualTo(new Outcome(0, "run,seed,wet,depth,step,error\n0,1,false,2,0,\n1,1,true,2,0,\n", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"depth\"", "\"DEPTH\".toLowerCase(Locale.ROOT)"})
    void aParameterThatOneRunInManyReadsIsNoTypo(String name) throws IOException {
        Path main = program("if (Experiment.parameter(\"n\", 0) == 2) Experiment.parameter(" + name + ", 1);", "");

        Outcome outcome = run(main, "--steps=0 --seed=1 --set=n=1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16 --set=depth=2");

        assertThat(outcome.out()).hasLineCount(17);
        assertThat(outcome.status()).isZero();
    }

    @Test
    void aMistypedNameIsRefusedBeforeAnyRunOrWindow() throws IOException {
        Path main = program("System.out.println(1);", "Experiment.parameter(\"wolves\", starts + 1);");
        work.type("Other", "class Other { int n = karst.actors.Experiment.parameter(\"wolfs\", 1); }");

        run(main, "--set=wolfs=2").assertRefused("wolfs", "which reads wolves");
        run(main, "--set=wolfs=2 --steps=1").assertRefused("wolfs", "which reads wolves");
        run(main, "--set=wolfs=2,3 --steps=1").assertRefused("wolfs", "which reads wolves");
    }

    @Test
    void aComputedNameThatNoRunReadsIsRefusedAndTheRowsAreKept() throws IOException {
        Path main = program("Experiment.parameter(\"wolves\" + starts, 1);", "");

        Outcome outcome = run(main, "--steps=0 --seed=1 --set=wolfs=1,2 -o", file);

        assertThat(outcome.err()).startsWith("karst: so far, --set 'wolfs'").endsWith("which reads wolves0\n");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(file).doesNotExist();
        assertThat(Files.readAllLines(file.resolveSibling("out.unfinished.csv")))
                .hasSize(3);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--set=a | is not NAME=VALUE",
                "--set==1 | is not NAME=VALUE",
                "--set=a=1,,2 | empty value",
                "--set=a=0,1,0,2 | a fraction has a point",
                "--set=a=1 --set=a=2 | names 'a' twice",
                "--runs=0 | is not from 1 to",
                "--runs=600000000 --set=a=1,2 | more than 1000000000 runs",
                "--runs=2 --seed=9223372036854775807 | leaves no room",
                "--runs=2 -o=out.png | does not end in .csv"
            })
    void badOptionsAreRefused(String options, String complaint) {
        run(Path.of("box-bug"), "--steps=1 --seed=1 " + options).assertRefused(complaint);
    }

    /** Saves a program whose world does nothing in a step but these statements, and then what its actors do. */
    private Path program(String setUp, String step) throws IOException {
        return work.type(
                "Main",
                "import karst.actors.Experiment; public class Main extends ActorWorld { static int starts;\n"
                        + "public static void main(String[] args) { Main world = new Main(); " + setUp
                        + " world.show(); } public void step() { " + step + " super.step(); } }");
    }

    private static Outcome run(Path main, String options, Object... more) {
        return karst(Stream.of(Stream.of("run", main), Stream.of(options.split(" ")), Stream.of(more))
                .flatMap(words -> words)
                .toArray());
    }
}
