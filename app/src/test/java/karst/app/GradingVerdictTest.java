package karst.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import karst.app.testing.Coursework;
import karst.app.testing.Outcome;
import karst.generate.Dice;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is compared with the solution, and who is blamed for a failure. */
class GradingVerdictTest {
    private static final String WALL = "((karst.actors.MazeGrid<Actor>) getGrid()).setWall(new Location(1, 2), true);";
    private static final String MESSAGE = "Runner.shown.setMessage(\"built\");";

    @TempDir
    Path folder;

    private Coursework work;

    @BeforeEach
    void setTheTask() throws IOException {
        work = new Coursework(folder);
        work.runner("Runner", "world.add(new Location(5, 5), new Pupil());");
    }

    @Test
    void wallsMessageAndColourAreComparedUnlessIgnored() throws IOException {
        work.type("Runner", """
                public class Runner { static ActorWorld shown; public static void main(String[] args) {
                    shown = new ActorWorld(new karst.actors.MazeGrid<>(new karst.maze.ChunkedMaze(9, 9)));
                    shown.add(new Location(5, 5), new Pupil());
                    shown.show();
                } }
                """);
        pupil("solution/Pupil", WALL + MESSAGE);
        pupil("class/a", "");
        pupil("class/b", WALL);
        pupil("class/c", WALL + MESSAGE + "setColor(Color.GREEN);");
        pupil("class/d", "if (getDirection() == 0) new Rock().putSelfInGrid(getGrid(), new Location(1, 2));");

        assertThat(rows(compare()))
                .containsExactly(
                        "a.java,differs,1,1,2,a wall,nothing,\"step 1: expected a wall at 1,2 but found nothing\"",
                        "b.java,differs,1,,,the message 'built',no message,"
                                + "step 1: expected the message 'built' but found no message",
                        "c.java,differs,1,5,5,Pupil facing 0 in #ff0000,Pupil facing 0 in #00ff00,\"step 1: expected"
                                + " Pupil facing 0 in #ff0000 at 5,5 but found Pupil facing 0 in #00ff00\"",
                        "d.java,differs,1,1,2,a wall,Rock facing 0 in #000000,"
                                + "\"step 1: expected a wall at 1,2 but found Rock facing 0 in #000000\"");
        assertThat(results(compare("--ignore", "color"))).containsExactly("differs", "differs", "fine", "differs");
        assertThat(results(compare("--ignore", "colour,walls,message")))
                .containsExactly("fine", "fine", "fine", "differs");
    }

    @Test
    void severalRunsFindWhatTheFirstSeedMisses() throws IOException {
        long seed = LongStream.range(2, 9)
                .filter(each -> new Dice(each).nextDouble() < 0.5 != new Dice(1).nextDouble() < 0.5)
                .findFirst()
                .orElseThrow();
        pupil("solution/Pupil", "if (Math.random() < 0.5) turn();");
        pupil("class/a", "if (Math.random() < 0.5) turn();");
        pupil("class/b", new Dice(1).nextDouble() < 0.5 ? "turn();" : "");

        assertThat(rows(compare("--runs", seed)))
                .satisfiesExactly(
                        row -> assertThat(row).isEqualTo("a.java,fine,,,,,,"),
                        row -> assertThat(row).contains("b.java,differs,1,", "--seed " + seed + ", step 1: expected"));
    }

    @Test
    void runnersAssertionsAreOn() throws IOException {
        work.runner("Runner", "Pupil pupil = new Pupil(); pupil.act();\nassert pupil.getDirection() == 45 : \"turn\";");
        pupil("class/a", "turn();");
        pupil("class/b", "");

        assertThat(rows(grade()))
                .containsExactly(
                        "a.java,fine,,,,,,", "b.java,exception,,,,,,main threw AssertionError in Runner.java:2: turn");
    }

    @Test
    void oldClassWithALibrarysNameIsLeftOut() throws IOException {
        pupil("class/a/Pupil", "");
        work.save("class/a/Location.java", "public class Location { int x; }");
        pupil("class/b/Pupil", "\nmvoe();");
        work.save("class/b/Location.java", "public class Location { int x; }");

        assertThat(rows(grade()))
                .containsExactly(
                        "a,fine,,,,,,\"Location.java is left out, since it hides a library's class\"",
                        "b,compile error,,,,,,Pupil.java:2: cannot find symbol: method mvoe()");
    }

    @Test
    void librarysClassNeverStandsInForOneThatWasSet() throws IOException {
        work.runner("Runner", "world.add(new Location(5, 5), new Pupil()); world.add(new Location(1, 1), new Rock());");
        pupil("solution/Pupil", "");
        work.type("solution/Rock", "public class Rock extends info.gridworld.actor.Rock {}");
        pupil("class/a/Pupil", "");
        work.type("class/a/Rock", "public class Rock extends Actor { int size = \"large\"; }");

        assertThat(results(compare())).containsExactly("compile error");
    }

    @Test
    void runnersMisspeltMethodIsTheTeachersFault() throws IOException {
        pupil("class/a", "");
        work.runner("Runner", "\nworld.ad(new Location(5, 5), new Pupil());");
        assertThat(grade()).isEqualTo(blamed("Runner.java:2: ActorWorld has no method ad"));

        // One student who lacks a method may have forgotten it.
        work.runner("Runner", "\nnew Pupil().trun();");
        assertThat(results(grade())).containsExactly("compile error");

        pupil("class/b", "turn();");
        assertThat(grade()).isEqualTo(blamed("Runner.java:2: cannot find symbol: method trun()"));
    }

    private static Outcome blamed(String error) {
        return new Outcome(1, "", "karst: the runner compiles with no submission: " + error + "\n");
    }

    private void pupil(String file, String act) throws IOException {
        work.type(file, "public class Pupil extends Bug { public void act() { " + act + " } }");
    }

    private Outcome compare(Object... options) {
        return grade(Stream.concat(Stream.of("--expect", folder.resolve("solution")), Arrays.stream(options))
                .toArray());
    }

    private Outcome grade(Object... options) {
        Stream<Object> usual = Stream.of(
                "run", folder.resolve("Runner.java"), "--each", folder.resolve("class"), "--steps", 1, "--seed", 1);
        return InProcess.karst(Stream.concat(usual, Arrays.stream(options)).toArray());
    }

    private static List<String> rows(Outcome outcome) {
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome.out().lines().skip(1).toList();
    }

    private static List<String> results(Outcome outcome) {
        return rows(outcome).stream().map(row -> row.split(",", -1)[1]).toList();
    }
}
