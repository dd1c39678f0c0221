package karst.wumpus.desktop.terminal;

import static karst.wumpus.desktop.terminal.Games.PLAIN;
import static karst.wumpus.desktop.terminal.Games.level;
import static karst.wumpus.desktop.terminal.Games.press;
import static karst.wumpus.desktop.terminal.Games.rooms;
import static karst.wumpus.desktop.terminal.Games.text;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.GridCaves;
import karst.wumpus.cave.Lattice;
import karst.wumpus.engine.Level;
import karst.wumpus.ui.controller.GameController;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.view.GameViewState;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;

class GridDiagramTest {
    private static final GridCave HALL = GridCaves.open(new Lattice(4, 2));

    /** The hall, with rock in place of its south-eastern room. */
    private static final GridCave CHIPPED =
            GridCaves.of(4, 2, place -> List.of(6, 14, 14, 8, 3, 11, 9, 0).get(place));

    @Test
    void warningsMarksAndThePointerAreShapes() {
        GameController controller = Games.in("standard", level(HALL, 0, 3, rooms(5), rooms(2)));

        assertThat(drawing(press(controller, "dmsmmd"))).isEqualTo("""
                      0       1       2       3
                  ╭───────┬───────╮
                0 │         @ ~≡♪  [  ·  ]    ·
                  ╰       ┴       ╯
                1     ·       !       ·       ·

                """);
    }

    @Test
    void endShowsEverything() {
        GameController controller = Games.in("standard", level(CHIPPED, 0, 3, rooms(4), rooms(6)));

        assertThat(drawing(press(controller, "dd d")))
                .contains("x_x", "→", " O ", "^B^", "░░░")
                .doesNotContain("·");
        assertThat(drawing(press(controller, "rd s"))).contains("W", "↓", "zzz");
    }

    @Test
    void hazardsRockAndUnseenDoorsLookAlikeUntilTheEnd() {
        GameViewState other = press(Games.in("standard", level(CHIPPED, 0, 3, rooms(6), rooms())), "mdsdd");
        GameViewState one = press(Games.in("standard", level(HALL, 0, 7, rooms(3), rooms(6))), "mdsdd");

        assertThat(diagram(other)).isEqualTo(diagram(one));
    }

    @Test
    void roostIsRemembered() {
        GameController controller = Games.in("standard", level(HALL, 0, 7, rooms(), rooms(1)));

        assertThat(drawing(controller.view())).doesNotContain("B");
        assertThat(drawing(press(controller, "d"))).contains("^B^");
    }

    @Test
    void hintShowsItsRoomAndItsProof() {
        GameViewState view = press(Games.in("standard", level(HALL, 0, 7, rooms(), rooms())), "hhh");

        assertThat(drawing(view)).contains("(  @  )", "»  ·  «");
    }

    @Test
    void drawnBowShowsTheWaysToShoot() {
        GameViewState view = press(Games.in("standard", level(HALL, 0, 7, rooms(), rooms())), " ");

        assertThat(drawing(view)).contains("-@)", "→", "↓").doesNotContain("↑", "←");
    }

    @Test
    void textbookShowsFacingExitAndGoldButNotWhereTheArrowStruck() {
        GameController controller = Games.in("textbook", new Level(HALL, 4, 3, rooms(6), rooms(), 0, 1));

        assertThat(drawing(controller.view())).contains("►", "exit").doesNotContain("$", "*");
        assertThat(drawing(press(controller, "w"))).contains("▲", "*", "exit");
        assertThat(drawing(press(controller, "g d"))).contains("$").doesNotContain("*", "x_x", "→");
        assertThat(drawing(press(controller, "sc"))).contains("x_x", " O ");
    }

    @Test
    void largeCaveStandsStillUntilTheHunterNearsTheEdge() {
        Lattice lattice = new Lattice(120, 120);
        GameController controller =
                Games.in("standard", level(GridCaves.open(lattice), lattice.roomAt(100, 100), 0, rooms(), rooms()));
        ScreenLayout screen = new ScreenLayout();
        String ruler = rulerOf(screen, controller.view());

        assertThat(text(screen, controller.view(), PLAIN)).contains("▲", "►", "▼", "◄");
        assertThat(rulerOf(screen, press(controller, "dd"))).isEqualTo(ruler);
        assertThat(rulerOf(screen, press(controller, "dddd"))).contains("108");
        assertThat(rulerOf(screen, press(controller, "m" + "d".repeat(30))))
                .contains("119")
                .doesNotContain("►");
    }

    @Test
    void arrowsLookAroundOnceTheGameIsDecided() {
        GameController controller =
                Games.in("standard", level(GridCaves.open(new Lattice(30, 2)), 0, 29, rooms(1), rooms()));
        ScreenLayout screen = new ScreenLayout();
        GameViewState lost = press(controller, "d");
        assertThat(text(screen, lost, PLAIN)).contains("Arrows look around").doesNotContain("\\W/");

        for (int step = 0; step < 30; step++) {
            screen.beforeInput(Input.Key.EAST, lost);
        }

        assertThat(text(screen, lost, PLAIN)).contains("\\W/");
        assertThat(text(screen, press(controller, "u"), PLAIN)).contains("@");
    }

    private static String rulerOf(ScreenLayout screen, GameViewState view) {
        return screen.show(view, PLAIN).get(1).toString();
    }

    private static List<AttributedString> diagram(GameViewState view) {
        CaveDiagram diagram = new GridDiagram(view, new GridViewport(), 40, 6);
        return diagram.lines(diagram.height());
    }

    private static String drawing(GameViewState view) {
        return Games.drawing(new GridDiagram(view, new GridViewport(), 40, 6));
    }
}
