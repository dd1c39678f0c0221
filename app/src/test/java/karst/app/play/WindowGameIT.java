package karst.app.play;

import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_D;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_Q;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_UP;
import static java.awt.event.KeyEvent.VK_W;
import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import karst.app.Karst;
import karst.app.testing.Project;
import karst.app.window.HuntTheWumpus;
import karst.wumpus.Direction;
import karst.wumpus.engine.State;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.testing.Hunt;
import karst.wumpus.ui.testing.Matches;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class WindowGameIT extends WindowTests {
    private static final int HOOD = 0x35916A;
    private static final int LIVING_FUR = 0x7D4BBF;
    private static final int DEAD_FUR = 0x76609C;
    private static final Map<Direction, Integer> ARROWS =
            Map.of(Direction.NORTH, VK_UP, Direction.EAST, VK_RIGHT, Direction.SOUTH, VK_DOWN, Direction.WEST, VK_LEFT);

    @ParameterizedTest
    @EnumSource
    void playsAWholeGameByKeyboard(Hunt hunt) throws Exception {
        Match match = Matches.dealt("standard", 2);
        State game = match.state();
        player = new Player(match);

        List<Direction> ways = hunt.ways(game);
        for (int turn = 0; turn < ways.size(); turn++) {
            if (turn == ways.size() - 1 && hunt.shoots()) {
                player.press(VK_SPACE);
            }
            player.press(ARROWS.get(ways.get(turn)));
        }

        player.awaitText(hunt.words(), hunt == Hunt.HIT ? "★" : "1 death");
        player.awaitRest();
        eventually(
                () -> assertThat(player.photograph("game-other")).contains(hunt == Hunt.HIT ? DEAD_FUR : LIVING_FUR));
        player.press(VK_Q);
        player.awaitEnd();
    }

    /** The game of the report, whose pictures these are. */
    @Test
    void winsByReasoningAndShowsNoWumpusUntilThen() throws Exception {
        player = new Player(Matches.dealt("standard", 6));
        eventually(() -> assertThat(player.photograph("game-start")).contains(HOOD));

        player.press(VK_W, VK_D, VK_S, VK_D, VK_W, VK_W, VK_A);
        player.awaitText("You smell the wumpus", "7 moves");
        player.awaitRest();
        assertThat(player.photograph("game-smell")).doesNotContain(LIVING_FUR, DEAD_FUR);

        player.press(VK_W, VK_SPACE);
        player.awaitText("Your bow is drawn");
        player.awaitRest();
        assertThat(player.photograph("game-aim")).doesNotContain(LIVING_FUR, DEAD_FUR);

        player.press(VK_D);
        player.awaitText("The wumpus is dead!", "★★★");
        player.awaitRest();
        eventually(() -> assertThat(player.photograph("game-won")).contains(DEAD_FUR));
    }

    @Test
    void playsAWholeGameByMouse() throws Exception {
        player = new Player(Matches.drawn(Matches.CAVE));
        int start = 8;
        Point before = player.pixelOf(start);

        player.drag(before, 60, 40);
        eventually(() -> assertThat(player.pixelOf(start).distance(before.x + 60, before.y + 40))
                .isLessThan(2));
        for (int step = 1; step <= 3; step++) {
            player.clickRoom(4 - step);
            player.awaitText(step + " move");
            player.awaitRest();
        }
        player.clickRoom(1);
        player.awaitText("Your bow is drawn");
        player.awaitRest();
        player.clickRoom(0);

        player.awaitText("The wumpus is dead!", "★★☆");
    }

    @Test
    void everyButtonWorksAndTheKeysStillDoAfterIt() throws Exception {
        player = new Player(Matches.drawn(Matches.CAVE));

        player.clickButton("Pause");
        player.press(VK_A);
        player.clickButton("Resume");
        player.clickButton("Help");
        player.press(VK_A, VK_ESCAPE, VK_W, VK_W);
        player.awaitText("There is no door to the north.", "1 move");

        player.clickButton("Replay");
        player.press(VK_SPACE);
        player.awaitText("Your bow is drawn", "0 moves", "5x3 rooms");
        player.clickButton("Lower bow");
        player.awaitText("The air is clean.");

        player.clickButton("New cave");
        player.awaitText("8x6 rooms");
        player.clickButton("Quit");
        player.awaitEnd();
    }

    @Test
    void closingTheWindowQuits() throws Exception {
        player = new Player(Matches.drawn(Matches.CAVE));

        Toolkit.getDefaultToolkit()
                .getSystemEventQueue()
                .postEvent(new WindowEvent(player.frame(), WindowEvent.WINDOW_CLOSING));

        player.awaitEnd();
    }

    /** The finished jar, whose libraries have been relocated. */
    @ParameterizedTest
    @ValueSource(classes = {Karst.class, HuntTheWumpus.class})
    void eachMainOpensTheWindowAndEndsQuietly(Class<?> main) throws Exception {
        Robot robot = new Robot();
        Rectangle screen = new Rectangle(Toolkit.getDefaultToolkit().getScreenSize());
        eventually(() ->
                assertThat(Player.coloursOf(robot.createScreenCapture(screen))).doesNotContain(HOOD));
        ProcessBuilder builder = new ProcessBuilder(
                Project.JAVA.toString(), "-cp", Project.JAR.toString(), main.getName(), "--seed", "7");
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        Process karst = builder.redirectErrorStream(true).start();
        try {
            eventually(() -> assertThat(Player.coloursOf(robot.createScreenCapture(screen)))
                    .contains(HOOD));
            robot.mouseMove(screen.width / 2, screen.height / 2);
            eventually(() -> {
                robot.keyPress(VK_Q);
                robot.keyRelease(VK_Q);
                assertThat(karst.waitFor(3, TimeUnit.SECONDS)).isTrue();
            });

            assertThat(karst.getInputStream()).isEmpty();
            assertThat(karst.exitValue()).isZero();
        } finally {
            karst.destroyForcibly();
        }
    }
}
