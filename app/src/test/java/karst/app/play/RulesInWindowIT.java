package karst.app.play;

import static java.awt.event.KeyEvent.VK_C;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_H;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_U;
import static java.awt.event.KeyEvent.VK_W;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import karst.wumpus.deal.GameId;
import karst.wumpus.ui.controller.GameController;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.testing.Matches;
import karst.wumpus.ui.view.GameViewState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Hints, the other rules and the menus, in a real window. The pictures of the manual come from here. */
class RulesInWindowIT extends WindowTests {
    private static final int SURE = 0x6FE39A;
    private static final int LIVING_FUR = 0x7D4BBF;
    private static final int PROOF = 0x7CCBFF;

    @Test
    void hintLightsItsProofAndALossShowsWhatWasMissed() throws Exception {
        player = new Player(hinted("S1-P2B1D2-XDD", 35));

        player.markRoom(35);
        player.clickButton("Hint");
        player.awaitSpoken("Look at");
        player.press(VK_H, VK_H);
        player.awaitSpoken("is safe");
        assertThat(player.photographAtRest("game-hint")).contains(SURE, PROOF);

        player.clickRoom(35);
        player.awaitSpoken("What you missed");
        assertThat(player.photographAtRest("game-lost")).contains(SURE, PROOF);
        player.clickButton("Undo");
        player.awaitText("1 death");
    }

    @Test
    void aHintToShootIsNotGreenAndAPitShowsUnderTheWumpus() throws Exception {
        GameController controller = new GameController(Match.of(GameId.read("S1-D2-533J1PK", Optional.empty())));
        while (!controller.apply(Input.Key.ANSWER).hint().orElseThrow().isShot()) {
            controller.apply(Input.Key.ENTER);
        }
        player = new Player(controller);
        assertThat(player.photographAtRest("game-shot")).contains(PROOF).doesNotContain(SURE);
        player.leave();

        controller = new GameController(Match.of(GameId.read("T1-9MNWFEC", Optional.empty())));
        player = new Player(controller);
        player.press(VK_C);
        player.awaitText("You climb out");
        assertThat(player.photographAtRest("game-reveal")).contains(LIVING_FUR);
        player.leave();

        player = new Player(Match.of(GameId.read("C1-4MAP2V0", Optional.empty())));
        player.photographAtRest("game-badge");
    }

    @Test
    void crookedArrowIsAimedByClickingRooms() throws Exception {
        player = new Player(Matches.classic());

        for (int room : List.of(8, 9, 10, 1)) {
            player.clickRoom(room);
            player.awaitSpoken("You are in room " + room + ".");
        }
        player.clickButton("Draw bow");
        for (int room : List.of(2, 10, 11)) {
            player.clickRoom(room);
            player.awaitText(room + " _");
        }
        player.photographAtRest("game-classic");
        player.clickButton("Shoot");

        player.awaitText("The wumpus is dead!", "★");
    }

    @Test
    void textbookGoldIsGrabbedAndCarriedOut() throws Exception {
        player = new Player(Matches.textbook());

        for (int room : List.of(13, 12, 8, 9, 5)) {
            player.clickRoom(room);
            player.awaitSpoken("You are in room " + room / 4 + "," + room % 4);
        }
        player.awaitText("Something glitters!");
        player.photographAtRest("game-textbook");
        player.clickButton("Grab");
        player.awaitText("You have the gold!");
        player.clickRoom(12);
        player.awaitSpoken("You are in room 3,0");
        player.press(VK_C);

        player.awaitText("You climb out with the gold!");
    }

    @Test
    void descentWaitsAfterALevelAndThenGoesDown() throws Exception {
        GameController controller = new GameController(Matches.dealt("descent", 2));
        while (controller.view().mode() != GameViewState.Mode.CLEARED
                || controller.view().shown().depth() < 6) {
            controller.apply(Input.Key.ANSWER);
            controller.apply(Input.Key.ENTER);
        }
        player = new Player(
                controller.view().match().with(controller.view().journal().undo()));

        player.press(VK_H, VK_H, VK_H, VK_ENTER);
        player.awaitText("A shaft leads further down.", "level 7 of 10");
        player.photographAtRest("game-descent");
        player.clickButton("Go down");

        player.awaitText("level 8 of 10");
    }

    @Test
    void menusSaveOpenCopyAndDeal(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("game.json");
        player = new Player(Matches.drawn(Matches.CAVE));
        player.press(VK_W);
        player.awaitText("1 move");

        player.pressWith(VK_CONTROL, VK_S);
        player.choose(file);
        player.awaitSpoken("Saved as game.json.");
        player.clickMenu("New", "Classic rules");
        player.awaitText("classic, 20 rooms");
        player.clickMenu("Game", "Copy this game's ID");
        player.awaitSpoken("Copied C1-");
        assertThat(Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor))
                .asString()
                .startsWith("C1-");

        player.clickMenu("Game", "Open...");
        player.choose(Files.writeString(
                folder.resolve("cut.json"), Files.readString(file).substring(0, 99)));
        player.awaitSpoken("cut.json is damaged");
        player.awaitText("classic, 20 rooms");
        player.clickMenu("Game", "Open...");
        player.choose(file);
        player.awaitText("standard, 5x3 rooms", "1 move");
        player.awaitFrame();
        player.press(VK_U);
        player.awaitText("0 moves");
    }

    @Test
    void unfinishedGameIsOffered() throws Exception {
        GameController controller = new GameController(Matches.dealt("standard", 1));
        controller.offer(hinted(Matches.dealt("classic", 6).id(), 3));
        player = new Player(controller);

        player.photographAtRest("game-offer");
        player.clickButton("Go on");
        player.clickButton("Undo");

        player.awaitText("classic, 20 rooms", "2 moves");
    }

    private static Match hinted(String id, int moves) {
        GameController controller = new GameController(Match.of(GameId.read(id, Optional.empty())));
        for (int move = 0; move < moves; move++) {
            controller.apply(Input.Key.ANSWER);
            controller.apply(Input.Key.ENTER);
        }
        return controller.view().match();
    }
}
