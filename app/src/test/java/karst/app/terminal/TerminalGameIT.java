package karst.app.terminal;

import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import karst.app.testing.Hunt;
import karst.app.testing.Project;
import karst.generate.Dice;
import karst.wumpus.Direction;
import karst.wumpus.Game;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TerminalGameIT {
    private static final Game GAME = Game.deal(8, 6, new Dice(3));
    private static final Map<Direction, List<String>> KEYS = Map.of(
            Direction.NORTH, List.of("w", "Up", "W"),
            Direction.EAST, List.of("d", "Right", "D"),
            Direction.SOUTH, List.of("s", "Down", "S"),
            Direction.WEST, List.of("a", "Left", "A"));
    private static final String RED = "\u001b[31m";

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

    @ParameterizedTest
    @EnumSource
    void playsAWholeGame(Hunt hunt) throws Exception {
        start("");
        assertThat(terminal.screen()).containsOnlyOnce("─────").contains("@").doesNotContain("~", "x_x", "\\W/");

        play(hunt);

        terminal.await(hunt.words(), "Score " + hunt.score(GAME), hunt == Hunt.HIT ? "x_x" : "\\W/");
        assertThat(terminal.screen()).as("no room is unknown").doesNotContain("·");
        assertThat(terminal.screenWithColours()).contains(RED);
        terminal.press("q");
        assertRestored(0);
        assertThat(terminal.screen()).contains(hunt.words(), "karst play --size 8x6 --seed 3");
    }

    @Test
    void survivesBeingResized() throws Exception {
        start("");

        terminal.run("resize-window", "-x", "20", "-y", "5");
        terminal.await("Enlarge");
        terminal.run("resize-window", "-x", "40", "-y", "14");
        terminal.await("@", "H help");
        terminal.run("resize-window", "-x", "120", "-y", "40");
        eventually(() ->
                assertThat(terminal.screen().lines().findFirst().orElseThrow()).hasSize(119));

        play(Hunt.HIT);
        terminal.await(Hunt.HIT.words());
    }

    @Test
    void otherKeysNeitherMoveNorSuspend() throws Exception {
        start("");

        for (String key : List.of("F2", "F4", "F5", "Home", "C-z", "C-\\", "é", "Enter", "M-w", "h")) {
            terminal.press(key);
        }
        terminal.await("How to hunt", "Score 0");
        terminal.press("Escape");

        terminal.await("The air is clean.", "Score 0");
    }

    @ParameterizedTest
    @CsvSource({"C-c,130", "C-d,0", "kill,143"})
    void anyExitGivesTheTerminalBack(String how, int status) throws Exception {
        start("");

        if (how.equals("kill")) {
            long shell = Long.parseLong(
                    terminal.run("display-message", "-p", "#{pane_pid}").strip());
            ProcessHandle.of(shell)
                    .orElseThrow()
                    .descendants()
                    .filter(TerminalGameIT::isJava)
                    .forEach(ProcessHandle::destroy);
        } else {
            terminal.press(how);
        }

        assertRestored(status);
    }

    @Test
    void plainTerminalGetsNoColourAndNoBoxCharacters() throws Exception {
        start("NO_COLOR=1 LC_ALL=C");

        play(Hunt.HIT);

        terminal.await(Hunt.HIT.words(), "+-----+");
        assertThat(terminal.screenWithColours()).matches("\\p{ASCII}*").doesNotContainPattern("\\[[34][0-7]m");
    }

    @Test
    void terminalThatCannotMoveItsCursorGetsLines() throws Exception {
        launch("TERM=dumb");
        terminal.await("You are in row 5, column 1.");

        terminal.enter("quit");

        terminal.await("You leave the cave.", "status 0");
    }

    private void start(String environment) throws Exception {
        launch(environment);
        terminal.await("Hunt the Wumpus", "The air is clean.", "Q quit");
    }

    /** A script of its own notes the terminal's modes, since an interactive shell might mend them. */
    private void launch(String environment) throws Exception {
        String karst = Project.karst("--seed", "3").stream()
                .map(word -> "'" + word + "'")
                .collect(Collectors.joining(" "));
        Path script = Files.writeString(folder.resolve("play.sh"), """
                cd "$(dirname "$0")"
                trap : INT
                stty -g >before
                %s %s
                status=$?
                stty -g >after
                echo "status $status"
                """.formatted(environment, karst));
        terminal.enter("sh '" + script + "'");
    }

    private void play(Hunt hunt) throws Exception {
        List<Direction> ways = hunt.ways(GAME);
        for (int turn = 0; turn < ways.size(); turn++) {
            if (turn == ways.size() - 1 && hunt.shoots()) {
                terminal.press("Space");
                terminal.await("Your bow is drawn", "~-@)~");
            }
            terminal.press(KEYS.get(ways.get(turn)).get(turn % 3));
        }
    }

    private void assertRestored(int status) throws Exception {
        terminal.await("status " + status);
        assertThat(folder.resolve("after")).hasSameTextualContentAs(folder.resolve("before"));
        assertThat(terminal.run("display-message", "-p", "alternate #{alternate_on}, cursor #{cursor_flag}"))
                .isEqualTo("alternate 0, cursor 1\n");
        assertThat(terminal.screen()).doesNotContain("Exception", "fault", "WARNING");
    }

    private static boolean isJava(ProcessHandle process) {
        return process.info().command().orElse("").endsWith("java");
    }
}
