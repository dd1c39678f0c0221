package karst.app.play;

import static karst.app.testing.Eventually.eventually;
import static karst.wumpus.desktop.terminal.Games.dealt;
import static karst.wumpus.desktop.terminal.Games.settings;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import karst.app.testing.Project;
import karst.app.testing.Tmux;
import karst.wumpus.Status;
import karst.wumpus.desktop.storage.SaveDirectory;
import karst.wumpus.desktop.terminal.Games;
import karst.wumpus.ui.controller.GameController;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.wording.Narrator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TerminalGameIT {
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

    /** The same keys go to a twin of the game, which tells what the screen should come to. */
    @ParameterizedTest
    @CsvSource({"standard,4,' s'", "descent,2,' d'", "classic,5,' d\r d\r d\r d\r d\r'", "textbook,3,www"})
    void losesAndWinsAWholeGame(String rules, long seed, String fatal) throws Exception {
        GameController twin = dealt(settings(rules), seed);
        start("--rules", rules, "--seed", String.valueOf(seed));
        assertThat(terminal.screen()).contains("@", twin.view().match().id()).doesNotContain("x_x", "\\W/");

        terminal.type(fatal);
        GameViewState lost = Games.press(twin, fatal);
        assertThat(lost.shown().status()).isEqualTo(Status.LOST);
        awaitScreenOf(lost);
        assertThat(terminal.screenWithColours()).containsPattern(COLOUR);

        String undoing = "u".repeat(lost.journal().played().size());
        Games.press(twin, undoing);
        terminal.type(undoing + Games.followHints(twin));
        GameViewState won = twin.view();
        assertThat(won.shown().status()).isEqualTo(Status.WON);
        terminal.await(
                Narrator.verdict(won),
                won.isScored() ? "1 death, score " + won.journal().score() : "1 of 3 stars");

        terminal.press("q");
        assertRestored(0);
        assertThat(terminal.screen())
                .contains(
                        Narrator.verdict(won), "karst play --id " + won.match().id())
                .doesNotContain("--resume");
    }

    @Test
    void gameWithItsMarkIsResumedAfterCtrlC() throws Exception {
        GameController twin = dealt(settings("standard"), 3);
        start("--seed", "3");
        terminal.type("hhh\rm");
        terminal.press("Up");
        terminal.type("mh");
        awaitScreenOf(Games.press(twin, "hhh\rmwmh"));

        terminal.press("C-c");
        assertRestored(130);
        assertThat(terminal.screen()).contains("karst --resume");

        launch("");
        terminal.await("You left this game after 1 move. Resume it?", "!");
        terminal.type("\rh");
        twin.apply(Input.Key.BACK);
        awaitScreenOf(Games.press(twin, "h"));
        terminal.press("C-d");
        assertRestored(0);
    }

    @Test
    void killedGameGivesTheTerminalBackAndIsKept() throws Exception {
        ProcessHandle game = startAndMove();

        game.destroy();

        assertRestored(143);
        assertThat(shelved()).isPresent();
    }

    @Test
    void gameInAClosedTerminalEndsAndIsKept() throws Exception {
        terminal.run("set-option", "-g", "exit-empty", "off");
        ProcessHandle game = startAndMove();

        terminal.run("kill-session");

        eventually(() -> assertThat(game.info().command()).as("it has ended").isEmpty());
        assertThat(shelved()).isPresent();
    }

    @Test
    void survivesResizesAndStrayKeys() throws Exception {
        start("--seed", "3");

        for (String key : List.of("F2", "F4", "F5", "Home", "C-z", "C-\\", "é", "Enter", "Tab", "M-w", "?")) {
            terminal.press(key);
        }
        terminal.await("Esc back", "0 moves");
        terminal.run("resize-window", "-x", "20", "-y", "5");
        terminal.await("Enlarge");
        terminal.run("resize-window", "-x", "30", "-y", "10");
        terminal.await("Tab more 1/");
        terminal.press("Tab");
        terminal.await("Tab more 2/");
        terminal.press("Escape");
        terminal.await("@", "? help");
        terminal.run("resize-window", "-x", "120", "-y", "40");
        eventually(() ->
                assertThat(terminal.screen().lines().findFirst().orElseThrow()).hasSize(119));
    }

    @Test
    void agentIsWatchedOnAPlainTerminal() throws Exception {
        launch("NO_COLOR=1 LC_ALL=C", "--seed", "3", "--agent", "logic");

        terminal.await("Agent logic", "The agent plays move", "+-------");
        terminal.press("p");

        terminal.await("Paused");
        assertThat(terminal.screenWithColours()).matches("\\p{ASCII}*").doesNotContainPattern(COLOUR);
    }

    @ParameterizedTest
    @ValueSource(strings = {"xterm-kitty", "no-such-terminal", "'no such/name'", "''"})
    void unknownTerminalIsTakenForXterm(String type) throws Exception {
        launch("TERM=" + type, "--seed", "3");
        awaitScreenOf(dealt(settings("standard"), 3).view());
        assertThat(terminal.run("display-message", "-p", "#{alternate_on}")).isEqualTo("1\n");

        terminal.press("q");

        assertRestored(0);
    }

    @Test
    void terminalThatCannotMoveItsCursorGetsLines() throws Exception {
        launch("TERM=dumb", "--seed", "3");
        terminal.await("You are in room");

        terminal.enter("quit");

        terminal.await("You leave the cave.", "status 0");
    }

    private void start(String... args) throws Exception {
        launch("", args);
        terminal.await("? help");
    }

    /** Returns the game's process just after a move, which has most likely not been saved yet. */
    private ProcessHandle startAndMove() throws Exception {
        start("--seed", "3");
        long shell = Long.parseLong(
                terminal.run("display-message", "-p", "#{pane_pid}").strip());
        ProcessHandle game = ProcessHandle.of(shell)
                .orElseThrow()
                .descendants()
                .filter(TerminalGameIT::isJava)
                .findFirst()
                .orElseThrow();
        terminal.type("hhh\r");
        terminal.await("1 move");
        return game;
    }

    /** A script of its own notes the terminal's modes, since an interactive shell might mend them. */
    private void launch(String environment, String... args) throws Exception {
        String karst =
                Project.briefKarst(args).stream().map(word -> "'" + word + "'").collect(Collectors.joining(" "));
        Path timeline = Files.writeString(folder.resolve("play.sh"), """
                cd "$(dirname "$0")"
                export XDG_STATE_HOME="$PWD/state"
                trap : INT
                stty -g >before
                %s %s
                status=$?
                stty -g >after
                echo "status $status"
                """.formatted(environment, karst));
        terminal.enter("sh '" + timeline + "'");
    }

    private Optional<Match> shelved() {
        return new SaveDirectory(folder.resolve("state/karst/unfinished")).latest(complaint -> {});
    }

    private void awaitScreenOf(GameViewState view) throws Exception {
        eventually(() -> assertThat(terminal.screen()).isEqualTo(Games.text(view) + "\n"));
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
