package karst.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import karst.app.testing.Coursework;
import karst.app.testing.Jdks;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code karst run} on programs that use the language and library of Java 25. */
class RunJava25IT {
    private Coursework work;
    private Path java;

    @BeforeEach
    void findJava(@TempDir Path folder) throws IOException {
        java = Jdks.newest(25).resolve("bin/java");
        work = new Coursework(folder);
    }

    @Test
    void compactSourceFileRunsAndItsConsoleIsCaptured() throws Exception {
        Path main = work.type("Tiny", """
                class Hopper extends Bug {}
                String name = "field";
                void main() {
                    IO.print(name);
                    IO.println();
                    List.of(1, 2).forEach(IO::println);
                    IO.println(IO.readln("Name? "));
                    Function<String, String> ask = IO::readln;
                    IO.println(ask.apply("Age? "));
                    var world = new ActorWorld();
                    world.add(new Location(5, 5), new Hopper());
                    world.show();
                }
                """);

        assertThat(run(main, "--steps=0", "--seed=1"))
                .isEqualTo(new Outcome(
                        0,
                        "class,row,col,direction,color\nTiny$Hopper,5,5,0,#ff0000\n",
                        "field\n1\n2\nName? null\nAge? null\n"));
        assertThat(run(work.folder(), "--steps=0", "--seed=1", "--runs=2"))
                .isEqualTo(new Outcome(
                        0,
                        "run,seed,step,Tiny$Hopper,error\n0,1,0,1,\n1,2,0,1,\n",
                        "field\n1\n2\nName? null\nAge? null\n"));
    }

    @Test
    void steppingTakesOverAtASleepForADuration() throws Exception {
        Path main = work.runner("Main", """
                Thread.sleep(java.time.Duration.ofMillis(-1)); world.add(new Location(9, 0), new Bug()); world.show();
                while (args != null) { Thread.sleep(java.time.Duration.ofMillis(1)); world.step(); }
                """);

        Outcome outcome = run(main, "--steps=3", "--seed=1");

        assertThat(outcome.out()).contains("Bug,6,0");
        assertThat(outcome.err()).startsWith("karst: main sleeps in Main.java:2");
    }

    @Test
    void generatorsFollowTheSeedOnAnyKindOfThread() throws Exception {
        Path main = work.type("Main", """
                void main() throws Exception {
                    Runnable draw = () -> IO.println(RandomGenerator.getDefault().nextLong());
                    draw.run();
                    Thread.startVirtualThread(draw).join();
                    var done = new Semaphore(0);
                    ForkJoinPool.commonPool().execute(() -> { draw.run(); done.release(); });
                    done.acquire();
                    IO.println(RandomGeneratorFactory.of("Xoshiro256PlusPlus").create().nextLong());
                    RandomGenerator.of("SecureRandom").nextLong();
                    new ActorWorld().show();
                }
                """);

        Outcome first = run(main, "--steps=0", "--seed=1");

        assertThat(run(main, "--steps=0", "--seed=1")).isEqualTo(first);
        assertThat(first.err().lines())
                .hasSize(4)
                .doesNotContainAnyElementsOf(
                        run(main, "--steps=0", "--seed=2").err().lines().toList());
    }

    @Test
    void failureOnAVirtualThreadFailsTheRun() throws Exception {
        Path main = work.runner("Main", "Thread.startVirtualThread(() ->\nargs[0].length()).join();");

        Outcome outcome = run(main, "--steps=1", "--seed=1");

        assertThat(outcome.err())
                .contains("karst: another thread of the program threw ArrayIndexOutOfBoundsException in Main.java:2");
        assertThat(outcome.status()).isOne();
    }

    @Test
    void switchOnPatternsFindsTheProgramsOwnGridInAMap() throws Exception {
        Path map = work.save("cave.txt", "####\n#..#\n####\n");
        Path main = work.type("Main", """
                static class Board extends BoundedGrid<Actor> { Board() { super(9, 9); } }
                void main() {
                    var world = new ActorWorld(new Board());
                    IO.println(switch (world.getGrid()) {
                        case UnboundedGrid<Actor> endless -> -1;
                        case Board board -> board.getNumCols();
                        default -> 0;
                    });
                    world.show();
                }
                """);

        assertThat(run(main, "--steps=0", "--seed=1", "--map=" + map).err()).isEqualTo("4\n");
    }

    @Test
    void whatASubmissionPrintsStaysOutOfTheRows() throws Exception {
        Path runner = work.runner("Runner", "world.add(new Location(2, 3), new Pupil());");
        work.type("class/a", """
                public class Pupil extends Actor { public void act() {
                    IO.println("b.java,fine");
                    try { IO.class.getMethod("println", Object.class).invoke(null, "c.java,fine"); }
                    catch (ReflectiveOperationException failure) { throw new Error(failure); }
                } }
                """);

        assertThat(run(runner, "--each=" + work.folder().resolve("class"), "--steps=1", "--seed=1"))
                .isEqualTo(new Outcome(
                        0,
                        "submission,result,step,row,col,expected,found,detail\na.java,fine,,,,,,\n",
                        "karst: 1 submission: 1 fine\n"));
    }

    private Outcome run(Path program, String... options) throws Exception {
        List<String> command = Project.briefKarst("run", program.toString(), "--format=csv");
        command.set(0, java.toString());
        command.addAll(List.of(options));
        return Outcome.of(new ProcessBuilder(command));
    }
}
