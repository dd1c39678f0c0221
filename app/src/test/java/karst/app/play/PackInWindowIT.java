package karst.app.play;

import static java.awt.event.KeyEvent.VK_E;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F1;
import static java.awt.event.KeyEvent.VK_H;
import static java.awt.event.KeyEvent.VK_I;
import static java.awt.event.KeyEvent.VK_L;
import static java.awt.event.KeyEvent.VK_T;
import static karst.app.testing.Desk.onScreenThread;
import static karst.app.testing.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.util.List;
import karst.wumpus.Difficulty;
import karst.wumpus.engine.Hint;
import karst.wumpus.engine.HintProvider;
import karst.wumpus.ui.controller.GameController;
import karst.wumpus.ui.progress.Daily;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.testing.Matches;
import org.junit.jupiter.api.Test;

/** The pack, the daily, lessons and exploring, in a real window. */
class PackInWindowIT extends WindowTests {
    private static final int PROOF_BLUE = 0x7CCBFF;
    private static final int SAFE_GREEN = 0x6FE39A;

    @Test
    void aDailyIsWonByMouseWithAllStarsAndShared() throws Exception {
        GameController controller = new GameController(Matches.dealt("standard", 1));
        player = new Player(controller);
        player.press(VK_T);
        player.awaitText("daily 1, pack, easy", "7 left");

        while (!controller.view().isOver()) {
            playProvedMove(controller);
        }

        player.awaitSpoken("3 of 3 stars");
        player.photographAtRest("game-pack-won");
        player.clickButton("Share");
        eventually(() -> assertThat(
                        Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor))
                .isEqualTo("Wumpus daily 1: easy ★★★"));
        player.press(VK_I);
        player.photographAtRest("game-statistics");
        player.press(VK_ESCAPE, VK_ENTER);
        player.awaitText("daily 1, pack, normal");
    }

    @Test
    void aClueLightsItsRoomsAndTheCaveHoldsStillThroughAHintAndALoss() throws Exception {
        GameController controller = new GameController(Match.of(new Daily(Daily.FIRST_DAY, Difficulty.HARD).deal()));
        player = new Player(controller);
        Point corner = player.pixelOf(0);
        for (int move = 0; move < 4; move++) {
            playProvedMove(controller);
        }
        Hint hint = new HintProvider().hint(controller.view().journal());

        player.hover(player.pixelOf(hint.proof().get(0)));
        eventually(() -> assertThat(player.photograph("game-other")).contains(PROOF_BLUE));
        List<Integer> lairs = controller
                .view()
                .shown()
                .cave()
                .rooms()
                .filter(controller.view().shown()::hasPackWumpusIn)
                .filter(controller.view().visible()::isOnFrontier)
                .boxed()
                .toList();
        player.markRoom(lairs.get(1));
        player.press(VK_H, VK_H);
        player.awaitSpoken("Look at");
        assertThat(player.photographAtRest("game-other")).doesNotContain(SAFE_GREEN);
        player.press(VK_H);
        player.awaitSpoken(hint.reason());
        player.photographAtRest("game-pack");
        player.press(VK_F1);
        player.photographAtRest("game-pack-help");
        player.press(VK_ESCAPE);
        player.clickRoom(lairs.get(0));

        player.awaitText("eats you", "1 hint, 1 death");
        player.photographAtRest("game-pack-lost");
        assertThat(player.pixelOf(0)).isEqualTo(corner);
    }

    @Test
    void aSmallWindowHasTheLessonsAndExploring() throws Exception {
        player = new Player(Matches.dealt("standard", 6));
        onScreenThread(() -> {
            player.frame().setSize(480, 700);
            return true;
        });
        eventually(() -> assertThat(player.frame().getWidth()).isEqualTo(480));

        player.press(VK_E);
        player.awaitText("You smell the wumpus");
        player.photographAtRest("game-small");
        player.press(VK_L, VK_L, VK_L, VK_L);
        player.awaitText("lesson 4 of 5");
        player.photographAtRest("game-lesson");
    }

    /** A wumpus is marked first, so that the click shoots. */
    private void playProvedMove(GameController controller) throws Exception {
        player.awaitRest();
        int moves = controller.view().journal().played().size();
        Hint proved = new HintProvider().hint(controller.view().journal());
        if (proved.isShot()) {
            player.markRoom(proved.target());
        }
        player.clickRoom(proved.target());
        eventually(() -> assertThat(controller.view().journal().played().size()).isEqualTo(moves + 1));
    }
}
