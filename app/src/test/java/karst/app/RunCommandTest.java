package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import karst.app.testing.Coursework;
import karst.app.testing.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunCommandTest {
    private Coursework work;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        work = new Coursework(folder);
    }

    @Test
    void printsTheWorldInEachFormat() throws IOException {
        Path main = work.runner("Main", """
                world.setGrid(new BoundedGrid<>(2, 3));
                world.add(new Location(1, 1), new Bug());
                world.setMessage("Hello");
                System.out.print("caf\\u00e9");
                """);

        assertThat(run(main, 2, "text").out())
                .startsWith("café\nAfter 2 steps: 2 occupants in a grid of 3x2.\nHello\n\n.B.\n.F.\n\nclass")
                .containsPattern("actor.Bug +0 +1 +45 +#ff0000\n");
        assertThat(run(main, 2, "csv")).isEqualTo(new Outcome(0, """
                class,row,col,direction,color
                info.gridworld.actor.Bug,0,1,45,#ff0000
                info.gridworld.actor.Flower,1,1,0,#f20000
                """, "café\n"));
        assertThat(run(main, 0, "json")).isEqualTo(new Outcome(0, """
                {"seed":1,"steps":0,"width":3,"height":2,"message":"Hello","occupants":[\
                {"class":"info.gridworld.actor.Bug","row":1,"col":1,"direction":0,"color":"#ff0000"}]}
                """, "café\n"));
    }

    @Test
    void occupantsNeedNotBeActorsNorTheGridSmall() throws IOException {
        Path main = work.type("Main", """
                class Tile { public int getDirection() { return 90; } }
                public class Main { public static void main(String... args) {
                    World<Object> world = new World<>(new UnboundedGrid<>());
                    world.add(new Location(2_000_000_000, 0), new Tile());
                    world.add(new Location(-5, 7), Color.GREEN);
                    world.add(new Location(0, 0), "text");
                    world.show();
                } }
                """);

        assertThat(run(main, 1, "csv").out().lines().skip(1))
                .containsExactly("java.awt.Color,-5,7,,#00ff00", "java.lang.String,0,0,,", "Tile,2000000000,0,90,");
        assertThat(run(main, 1, "text").out()).startsWith("After 1 step: 3 occupants in an unbounded grid.\n\nclass");
        assertThat(run(main, 1, "json").out()).contains("\"width\":null,\"height\":null");
    }

    @Test
    void everyWayOfDrawingFollowsTheSeed() throws IOException {
        Path main = work.actor("""
                DoubleSupplier math = Math::random, strict = StrictMath::random;
                Supplier<Random> fresh = Random::new, local = java.util.concurrent.ThreadLocalRandom::current;
                Supplier<SplittableRandom> splittable = SplittableRandom::new;
                LongSupplier bound = java.util.concurrent.ThreadLocalRandom.current()::nextLong;
                Consumer<List<Integer>> shuffle = Collections::shuffle;
                Supplier<java.util.random.RandomGenerator> usual = java.util.random.RandomGenerator::getDefault;
                var pooled = new java.util.concurrent.CompletableFuture<Double>();
                java.util.concurrent.ForkJoinPool.commonPool().execute(() -> pooled.complete(Math.random()));
                while (!pooled.isDone()) Thread.yield();
                List<Integer> one = new ArrayList<>(), two = new ArrayList<>();
                for (int i = 0; i < 20; i++) { one.add(i); two.add(i); }
                Collections.shuffle(one);
                shuffle.accept(two);
                for (Object draw : List.of(Math.random(), StrictMath.random(), new Random().nextLong(),
                        new Random() {}.nextLong(), new SplittableRandom().nextLong(), splittable.get().nextLong(),
                        java.util.concurrent.ThreadLocalRandom.current().nextLong(5, Long.MAX_VALUE),
                        math.getAsDouble(), strict.getAsDouble(), fresh.get().nextLong(), local.get().nextGaussian(),
                        bound.getAsLong(), one, two, usual.get().nextLong(),
                        java.util.random.RandomGenerator.getDefault().nextLong(),
                        java.util.random.RandomGenerator.of("Random").nextLong(),
                        java.util.random.RandomGenerator.JumpableGenerator.of("Xoshiro256PlusPlus").nextLong(),
                        java.util.random.RandomGeneratorFactory.getDefault().create().nextLong(), pooled.join())) {
                    System.out.println(draw);
                }
                """);

        Outcome first = karst("run", main, "--steps", 2, "--seed", 7, "--format", "csv");
        Outcome other = karst("run", main, "--steps", 2, "--seed", 8, "--format", "csv");

        assertThat(karst("run", main, "--steps", 2, "--seed", 7, "--format", "csv"))
                .isEqualTo(first);
        assertThat(first.err().lines())
                .hasSize(40)
                .doesNotHaveDuplicates()
                .doesNotContainAnyElementsOf(other.err().lines().toList());
    }

    @Test
    void setOfTheProgramsOwnObjectsHasARepeatableOrder() throws IOException {
        Path main = work.runner("Main", """
                class Ant extends Bug { Ant(int n) { setDirection(n); } }
                class Named { public int hashCode() { return 7; } }
                Set<Actor> ants = new HashSet<>();
                for (int n = 0; n < 50; n++) ants.add(n % 2 == 0 ? new Ant(n) : new Ant(n) {});
                ants.forEach(ant -> System.out.println(ant.getDirection()));
                System.out.println("own " + new Named() {}.hashCode());
                """);

        Outcome first = run(main, 0, "csv");

        assertThat(first.err()).hasLineCount(51).endsWith("own 7\n");
        assertThat(run(main, 0, "csv")).isEqualTo(first);
    }

    @Test
    void aProgramsOwnSeedIsKept() throws IOException {
        Path main = work.runner("Main", "System.out.println(new Random(42).nextInt());");

        assertThat(run(main, 0, "csv").err()).isEqualTo(new java.util.Random(42).nextInt() + "\n");
    }

    @Test
    void aDrawnSeedIsToldAndRepeatsTheRun() {
        Outcome drawn = karst("run", "crab", "--steps", 9);

        assertThat(drawn.err()).matches("karst: this run is --seed \\d+\n");
        assertThat(karst("run", "crab", "--steps", 9, "--seed", drawn.err().replaceAll("\\D", "")))
                .isEqualTo(new Outcome(0, drawn.out(), ""));
    }

    @ParameterizedTest
    @CsvSource({
        "box-bug, BoxBug",
        "chameleon, ChameleonCritter",
        "crab, CrabCritter",
        "jumping, karst.actors.JumpingCritter",
        "life, LifeCell"
    })
    void examplesRun(String example, String occupant) {
        Outcome outcome = run(example, 30, "csv");

        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.out()).contains("\n" + occupant + ",");
    }

    /** Each is the second line of an act, from its third turn on. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            turn /= 0;                                         | threw ArithmeticException in Pupil.java:2: / by zero
            moveTo(new Location(-1, 0));                       | threw IllegalArgumentException in Pupil.java:2:
            javax.swing.JOptionPane.showInputDialog("Name?");  | asked for a dialog or a window in Pupil.java:2, but
            new Runnable() { public void run() { run(); } }.run(); | threw StackOverflowError in Pupil.java:2
            """)
    void anExceptionNamesStepActorAndLine(String statement, String explanation) throws IOException {
        assertFailed(
                run(work.actor("if (turn >= 3) {\n" + statement + "\n}"), 5, "json"),
                "step 3: Pupil at 2,3 " + explanation);
    }

    @Test
    void anEndlessStepIsStoppedAndNamed() throws IOException {
        Path main = work.actor("\nwhile (turn == 2) {}\n");

        assertFailed(
                karst("run", main, "--steps", 5, "--seed", 1, "--timeout", 2),
                "step 2: Pupil at 2,3 is still running in Pupil.java:2 after 2 s");
    }

    @Test
    void aGetterThatFailsIsTheProgramsFault() throws IOException {
        Path main = work.runner("Main", "world.add(new Rock() {\npublic Color getColor() { throw new Error(); } });");

        assertFailed(run(main, 1, "json"), "after step 1: the program threw Error in Main.java:2");
    }

    @Test
    void aMainThatFailsOrNeverEndsIsNamed() throws IOException {
        assertFailed(
                run(work.runner("Main", "\nargs[0].length();"), 1, "json"),
                "main threw ArrayIndexOutOfBoundsException in Main.java:2");
        Path endless = work.runner("Main", "world.show();\nwhile (args != null) world.step();\n");
        assertFailed(
                karst("run", endless, "--steps", 1, "--seed", 1, "--timeout", 2),
                "main is still running in Main.java:2 after 2 s");
    }

    @Test
    void aMainMustShowAWorld() throws IOException {
        assertFailed(
                run(work.runner("Main", "if (args != null) return;"), 1, "json"), "main ended without showing a world");
    }

    @Test
    void theLastWorldIsSteppedAsMainLeftIt() throws IOException {
        Path main = work.runner("Main", "new ActorWorld().show(); world.show(); world.add(new Rock());");

        Outcome outcome = run(main, 1, "csv");

        assertThat(outcome.out()).contains("Rock");
        assertThat(outcome.err()).isEqualTo("karst: the program shows 2 worlds; the last is stepped\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Thread.sleep(1)", "java.util.concurrent.TimeUnit.MILLISECONDS.sleep(1)", "Own.sleep(1)"})
    void steppingTakesOverFromAMainThatAnimates(String sleep) throws IOException {
        work.type("Own", "class Own extends Thread {}");
        Path main = work.runner("Main", """
                Thread.sleep(1); world.add(new Location(9, 0), new Bug()); world.show();
                while (args != null) { %s; world.step(); }
                """.formatted(sleep));

        Outcome outcome = run(main, 3, "csv");

        assertThat(outcome.out()).contains("Bug,6,0");
        assertThat(outcome.err()).startsWith("karst: main sleeps in Main.java:2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"javax.swing.SwingUtilities.invokeLater(show);", "new Thread(show).start();"})
    void anotherThreadMayShowTheWorld(String handOver) throws IOException {
        Path main = work.runner(
                "Main",
                "Runnable show = () -> { world.add(new Rock()); world.show(); };" + handOver
                        + "if (args != null) return;");

        assertThat(run(main, 1, "csv").out()).contains("Rock");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"System.exit(0);", "Runtime.getRuntime().halt(0);", "IntConsumer e = System::exit; e.accept(0);"
            })
    void exitEndsOnlyTheRun(String exit) throws IOException {
        Outcome outcome = run(work.actor("if (turn == 3) { " + exit + " } setDirection(turn);"), 9, "json");

        assertThat(outcome.status()).isZero();
        assertThat(outcome.out()).contains("\"steps\":3", "\"direction\":2");
        assertThat(outcome.err()).startsWith("karst: step 3: the program called System.exit(0)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"javax.swing.SwingUtilities.invokeLater(ask);", "new Thread(ask).start();"})
    void aFailureOnAnotherThreadIsNamed(String handOver) throws IOException {
        Path main = work.runner(
                "Main", "Runnable ask = () ->\nnew javax.swing.JFrame();\n" + handOver + "if (args != null) return;");

        assertFailed(
                run(main, 1, "json"), "another thread of the program asked for a dialog or a window in Main.java:2");
    }

    @Test
    void anotherExitStatusIsAFailure() throws IOException {
        assertFailed(run(work.actor("System.exit(4);"), 9, "json"), "step 1: the program called System.exit(4)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            crabs --steps 1                 | did you mean crab?
            tetris --steps 1                | the examples are box-bug, chameleon, crab, expedition
            Missing.java --steps 1          | Missing.java: no such file
            pom.xml --steps 1               | neither a .java file nor a folder
            crab --steps -1                 | --steps -1 is not 0 or more
            crab --steps many               | --steps 'many' is not a whole number
            crab --steps 1 --timeout 0      | --timeout '0' is not a number of seconds
            crab --steps 1 --main Lobster   | choose CrabRunner
            crab --ui window                | --steps
            """)
    void badUsageGetsOneLine(String arguments, String cause) {
        karst((Object[]) ("run " + arguments).split(" ")).assertRefused(cause);
    }

    private static Outcome run(Object program, int steps, String format) {
        return karst("run", program, "--steps", steps, "--seed", 1, "--format", format);
    }

    private static void assertFailed(Outcome outcome, String beginning) {
        assertThat(outcome.err()).startsWith("karst: " + beginning).hasLineCount(1);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.status()).isEqualTo(1);
    }
}
