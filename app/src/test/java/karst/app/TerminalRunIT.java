package karst.app;

import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import karst.app.testing.Tmux;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uses {@code karst run} in a real terminal without a display, as a student in an online workspace would. */
class TerminalRunIT {
    private static final String COLOUR = "\\[[34]([0-7]|8;5;\\d+)m";

    @TempDir
    Path folder;

    private Tmux terminal;

    @BeforeEach
    void openTerminal() throws Exception {
        Project.needs(Tmux.isInstalled(), "tmux");
        terminal = new Tmux(folder);
    }

    @AfterEach
    void closeTerminal() throws Exception {
        if (terminal != null) {
            terminal.run("kill-server");
        }
    }

    @Test
    void stepsToWhereARunWithoutAScreenEndsThenRunsAndStops() throws Exception {
        start("", "crab", "");
        terminal.await("Step 0", "CrabCritter");
        terminal.type("s".repeat(12));
        terminal.await("Step 12");

        List<String> headless = Project.briefKarst("run", "crab", "--seed=1", "--steps=12", "--format=csv");
        List<String> rows = Outcome.of(new ProcessBuilder(headless))
                .out()
                .lines()
                .filter(row -> row.startsWith("CrabCritter"))
                .toList();
        assertThat(rows).isNotEmpty().allSatisfy(row -> {
            String[] fields = row.split(",");
            int column = 4 + 3 * Integer.parseInt(fields[2]);
            eventually(() -> assertThat(terminal.screen().lines())
                    .anyMatch(line -> line.startsWith(" " + fields[1] + " ") && line.startsWith("C", column)));
        });
        assertThat(terminal.screenWithColours()).containsPattern(COLOUR);

        terminal.type("++++++ ");
        eventually(() -> assertThat(terminal.screen()).containsPattern("Step \\d{3,} · running · full speed"));
        terminal.type(" -");
        terminal.await("stopped · 50/s");
        terminal.press("q");
        assertRestored(0);
    }

    @Test
    void failuresAreNamedAndResetCompilesAgain() throws Exception {
        startMain("""
                world.add(new Location(2, 3), new Bug() { int turns; public void act() {
                    System.out.println("turn " + ++turns + " \\033[2J");
                    if (turns == 1) setDirection(1 / 0);
                    while (true) { }
                }});
                """);
        terminal.await("Step 0");
        terminal.press("s");
        terminal.await("Step 1 failed in the Bug at (2, 3), on Main.java:6", "turn 1 \\u001b[2J");
        terminal.press("Space");
        terminal.await("Step 2 has not come back", "Main.java:7");
        terminal.press("Space");
        terminal.await("has been ended");

        writeMain("world.add(new Bgu());\nint side = \"\";");
        terminal.press("r");
        terminal.await("does not compile", "Main.java:4", "Main.java:5", "2 errors");
        writeMain("world.add(null);");
        terminal.press("r");
        terminal.await("Main threw NullPointerException in Main.java:4");
        writeMain("world.setMessage(\"mended\"); world.add(new Bug() { public void act() { for (;;) { } } });");
        terminal.press("r");
        terminal.await("mended", "Step 0", "B↑");
        assertThat(terminal.screen()).doesNotContain("turn 1", "threw");

        terminal.press("s");
        terminal.await("stuck");
        terminal.press("C-c");
        assertRestored(130);
        assertThat(terminal.screen()).contains("turn 1", "turn 2", "karst: Step 1 has not come back");
    }

    @Test
    void programReadsLinesBeforeAndAfterItShowsItsWorld() throws Exception {
        startMain("""
                java.util.Scanner in = new java.util.Scanner(System.in);
                System.out.print("Name? ");
                world.setMessage("Hello, " + in.nextLine());
                world.show();
                while (in.hasNextLine()) world.setMessage("Heard " + in.nextLine() + ".");
                System.exit(3);
                """);
        terminal.await("Name?");
        terminal.enter("first");
        terminal.await("Hello, first", "sends your line");
        terminal.type("quiz\u007Ft\r");
        terminal.await("Heard quit.");
        terminal.type("\ts");
        terminal.await("Step 1");

        terminal.press("C-r");
        eventually(() -> assertThat(terminal.screen()).contains("Name? █").doesNotContain(" quit\n"));
        terminal.enter("second");
        terminal.await("Hello, second");
        terminal.press("C-d");
        assertRestored(1);
        assertThat(terminal.screen()).contains("System.exit(3)");
    }

    @Test
    void keysAndClicksReachEachOfSeveralWorlds() throws Exception {
        startMain("""
                world.setMessage("the first"); world.show();
                new World<String>() {
                    String heard = "";
                    public boolean keyPressed(String key, Location at) {
                        setMessage(heard += "[" + key + "]");
                        if (key.equals("X")) System.exit(0);
                        return false;
                    }
                    public boolean locationClicked(Location at) { add(at, "2048"); return true; }
                }.show();
                """);
        terminal.await("World 2 of 2", "go to the program");
        terminal.type("qA ");
        for (String key : List.of("Down", "Down", "Right", "Enter")) {
            terminal.press(key);
        }
        terminal.await("[Q][shift A][SPACE][DOWN][DOWN][RIGHT][ENTER]", "2048", "(1, 1) String");
        terminal.type("\tw");
        terminal.await("World 1 of 2", "the first");
        terminal.press("w");
        terminal.await("World 2 of 2", "go to the program");

        terminal.press("x");
        assertRestored(0);
        assertThat(terminal.screen()).doesNotContain("karst:");
    }

    @Test
    void gameHearsKeysByPollingAndThroughADispatcher() throws Exception {
        startMain("""
                world.add(new Location(5, 5), new Actor() { public void act() {
                    if (karst.actors.GameKit.isKeyDown("LEFT")) world.setMessage("went left");
                }});
                java.awt.KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(event -> {
                    System.out.println(javax.swing.KeyStroke.getKeyStrokeForEvent(event));
                    return false;
                });
                karst.actors.GameKit.setSpeed(20);
                karst.actors.GameKit.start();
                """);
        terminal.await("running · 20/s", "go to the program");
        terminal.press("Left");
        terminal.press("k");
        terminal.await("went left", "pressed LEFT", "released LEFT", "typed k", "released K");
    }

    @Test
    void giantGridFollowsTheTerminalsSizeWithoutColourOrUnicode() throws Exception {
        writeMain("""
                world.setGrid(new BoundedGrid<Actor>(1_000_000, 1_000_000));
                world.add(new Location(500_000, 700_000), new Bug());
                world.add(new Location(999_999, 999_999), new Rock());
                """);
        start("NO_COLOR=1 LC_ALL=C", folder, "--ui terminal");
        terminal.await("500000", "700000", "B^", "Part of a grid of 1000000x1000000");
        assertThat(terminal.screenWithColours()).doesNotContainPattern(COLOUR).matches("\\p{ASCII}*");
        terminal.press("z");
        terminal.await("Overview");
        terminal.type("nn");
        terminal.await("(999999, 999999) Rock");

        terminal.run("resize-window", "-x", "20", "-y", "5");
        terminal.await("Enlarge");
        terminal.press("z");
        terminal.run("resize-window", "-x", "120", "-y", "50");
        terminal.await(" 999960 ", " 999999 ", "q quit");
    }

    @Test
    void withoutATerminalTheWorldIsPrinted() throws Exception {
        start("", "box-bug", "< /dev/null");
        assertRestored(0);
        assertThat(terminal.screen()).contains("is only printed", "BoxBug");

        start("", "box-bug", "--ui terminal > '" + folder.resolve("out") + "'");
        assertRestored(2);
        assertThat(terminal.screen()).contains("--ui terminal needs a terminal");
    }

    private void startMain(String statements) throws Exception {
        writeMain(statements);
        start("", folder, "");
    }

    /** The statements begin on line 4. */
    private void writeMain(String statements) throws IOException {
        Files.writeString(folder.resolve("Main.java"), """
                import info.gridworld.actor.*; import info.gridworld.grid.*; import info.gridworld.world.*;
                public class Main { public static void main(String[] args) {
                    ActorWorld world = new ActorWorld();
                    %s
                    world.show();
                }}
                """.formatted(statements));
    }

    private void start(String environment, Object program, String more) throws Exception {
        String karst = "'" + String.join("' '", Project.briefKarst("run", program.toString(), "--seed", "1")) + "'";
        Path script = Files.writeString(folder.resolve("run.sh"), """
                trap : INT
                clear
                before=$(stty -g)
                env %s %s %s
                status=$?
                [ "$(stty -g)" = "$before" ] && echo "restored with status $status"
                """.formatted(environment, karst, more));
        terminal.enter("sh '" + script + "'");
    }

    private void assertRestored(int status) throws Exception {
        terminal.await("restored with status " + status);
        assertThat(terminal.run("display", "-p", "#{alternate_on} #{cursor_flag}")
                        .strip())
                .isEqualTo("0 1");
    }
}
