package karst.wumpus.desktop.terminal;

import static karst.wumpus.desktop.terminal.Games.level;
import static karst.wumpus.desktop.terminal.Games.press;
import static karst.wumpus.desktop.terminal.Games.rooms;
import static karst.wumpus.desktop.terminal.Games.settings;
import static karst.wumpus.desktop.terminal.Games.words;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.TunnelCave;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.Option;
import karst.wumpus.ui.controller.GameController;
import karst.wumpus.ui.view.GameViewState;
import org.junit.jupiter.api.Test;

class TunnelDiagramTest {
    private static final Cave DODECAHEDRON =
            Games.dealt(settings("classic"), 1).view().shown().cave();

    @Test
    void showsTheExitsAndNotesEachRoomVisited() {
        GameController controller = Games.in("classic", level(DODECAHEDRON, 1, 20, rooms(3, 10), rooms(5)));

        String shown = words(drawing(press(controller, "2\r3m10")));

        assertThat(shown).contains("Room 2 @ ≡2", "│ 1 ♪ │ │ 3 ! │ │ [10] │", "1 ♪ → 2 5 8", "20 ·");
    }

    @Test
    void unseenHazardsLeaveNoTrace() {
        GameViewState one = press(Games.in("classic", level(DODECAHEDRON, 1, 20, rooms(3), rooms(14))), "2\r 3 4 ");
        GameViewState other = press(Games.in("classic", level(DODECAHEDRON, 1, 4, rooms(10), rooms(9))), "2\r 3 4 ");

        assertThat(new TunnelDiagram(one, 80, 16).lines(16)).isEqualTo(new TunnelDiagram(other, 80, 16).lines(16));
    }

    @Test
    void aimTellsWhatIsKnownOfEachTunnel() {
        GameController controller = Games.in("classic", level(DODECAHEDRON, 1, 20, rooms(), rooms()));

        assertThat(drawing(press(controller, "2\r 1 7 6 "))).contains("Aim: 2 → 1 x→ 7 ?→ 6", "{1}", "{7}", "-@)");
    }

    @Test
    void missPutsOldSmellsOutOfDate() {
        GameController controller =
                Games.in("classic", new Level(DODECAHEDRON, 1, 5, rooms(), rooms(), Cave.NOWHERE, 2));

        assertThat(words(drawing(press(controller, "2\r")))).contains("1 ~ → 2 5 8");
        assertThat(words(drawing(press(controller, " 3\r")))).contains("1 ? → 2 5 8");
    }

    @Test
    void endShowsEveryRoomAndTheShot() {
        GameController controller = Games.in("classic", level(DODECAHEDRON, 1, 3, rooms(19), rooms(16)));

        assertThat(words(drawing(press(controller, " 2 3\r"))))
                .contains("Shot: 1 → 2 → 3", "3 x_x", "19 O", "16 ^B^", "→ 13 16 19");
    }

    @Test
    void namesAndOneWayTunnelsAppearAsTheyAreFound() {
        Cave ring = new TunnelCave(
                Map.of(1, List.of(2), 2, List.of(3), 3, List.of(1, 4), 4, List.of(3)), Map.of(1, "Porch", 3, "Sump"));
        GameController controller = Games.in("classic", level(ring, 1, 4, rooms(), rooms()));

        assertThat(drawing(controller.view())).contains("Porch").doesNotContain("Sump", "↓");
        assertThat(drawing(press(controller, "2\r"))).contains("Sump", "2↓");
    }

    @Test
    void largestCaveListsEveryExitAndAtTheEndEveryHazard() {
        GameController controller = Games.dealt(
                settings("classic")
                        .with(Option.CAVE, Option.RANDOM_CAVE)
                        .with(Option.ROOMS, 250)
                        .with(Option.TUNNELS, 25),
                2);
        GameViewState start = controller.view();
        List<Integer> exits = start.shown().cave().exits(start.shown().hunter().room());
        assertThat(words(drawing(start)).split(" ", -1))
                .containsAll(exits.stream().map(String::valueOf).toList());

        Games.followHints(controller);

        assertThat(drawing(controller.view())).containsAnyOf("x_x", "\\W/").contains(" O ", "^B^");
    }

    @Test
    void shortNotebookLooksUpATypedRoom() {
        GameController controller = Games.in("classic", level(DODECAHEDRON, 1, 20, rooms(), rooms()));
        GameViewState walked = press(controller, "2\r3\r4\r14\r15\r6\r7\r");

        assertThat(words(Games.drawing(new TunnelDiagram(walked, 30, 9))))
                .contains("5 more")
                .doesNotContain("4 13 15");
        assertThat(words(Games.drawing(new TunnelDiagram(press(controller, "14"), 30, 9))))
                .contains("[14] → 4 13 15");
    }

    private static String drawing(GameViewState view) {
        return Games.drawing(new TunnelDiagram(view, 80, 16));
    }
}
