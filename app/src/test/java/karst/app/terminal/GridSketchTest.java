package karst.app.terminal;

import static karst.app.terminal.Games.PLAIN;
import static karst.app.terminal.Games.level;
import static karst.app.terminal.Games.press;
import static karst.app.terminal.Games.rooms;
import static karst.app.terminal.Games.text;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import karst.app.game.Input;
import karst.app.game.Session;
import karst.app.game.Sitting;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.GridCaves;
import karst.wumpus.cave.Lattice;
import karst.wumpus.engine.Level;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;

class GridSketchTest {
    private static final GridCave HALL = GridCaves.open(new Lattice(4, 2));

    /** The hall, with rock in place of its south-eastern room. */
    private static final GridCave CHIPPED =
            GridCaves.of(4, 2, place -> List.of(6, 14, 14, 8, 3, 11, 9, 0).get(place));

    @Test
    void warningsMarksAndThePointerAreShapes() {
        Sitting sitting = Games.in("standard", level(HALL, 0, 3, rooms(5), rooms(2)));

        assertThat(drawing(press(sitting, "dmsmmd"))).isEqualTo("""
                      0       1       2       3
                  ╭───────┬───────╮
                0 │         @ ~≡♪  [  ·  ]    ·
                  ╰       ┴       ╯
                1     ·       !       ·       ·

                """);
    }

    @Test
    void endShowsEverything() {
        Sitting sitting = Games.in("standard", level(CHIPPED, 0, 3, rooms(4), rooms(6)));

        assertThat(drawing(press(sitting, "dd d")))
                .contains("x_x", "→", " O ", "^B^", "░░░")
                .doesNotContain("·");
        assertThat(drawing(press(sitting, "rdd a"))).contains("W", "←", "zzz");
    }

    @Test
    void hazardsRockAndUnseenDoorsLookAlikeUntilTheEnd() {
        Session other = press(Games.in("standard", level(CHIPPED, 0, 3, rooms(6), rooms())), "mdsdd");
        Session one = press(Games.in("standard", level(HALL, 0, 7, rooms(3), rooms(6))), "mdsdd");

        assertThat(sketch(other)).isEqualTo(sketch(one));
    }

    @Test
    void roostIsRemembered() {
        Sitting sitting = Games.in("standard", level(HALL, 0, 7, rooms(), rooms(1)));

        assertThat(drawing(sitting.session())).doesNotContain("B");
        assertThat(drawing(press(sitting, "d"))).contains("^B^");
    }

    @Test
    void hintShowsItsRoomAndItsProof() {
        Session session = press(Games.in("standard", level(HALL, 0, 7, rooms(), rooms())), "h");

        assertThat(drawing(session)).contains("(  @  )", "»  ·  «");
    }

    @Test
    void drawnBowShowsTheWaysToShoot() {
        Session session = press(Games.in("standard", level(HALL, 0, 7, rooms(), rooms())), " ");

        assertThat(drawing(session)).contains("-@)", "→", "↓").doesNotContain("↑", "←");
    }

    @Test
    void textbookShowsFacingExitAndGoldButNotWhereTheArrowStruck() {
        Sitting sitting = Games.in("textbook", new Level(HALL, 4, 3, rooms(6), rooms(), 0, 1));

        assertThat(drawing(sitting.session())).contains("►", "exit").doesNotContain("$", "*");
        assertThat(drawing(press(sitting, "w"))).contains("▲", "*", "exit");
        assertThat(drawing(press(sitting, "g d"))).contains("$").doesNotContain("*", "x_x", "→");
        assertThat(drawing(press(sitting, "sc"))).contains("x_x", " O ");
    }

    @Test
    void largeCaveStandsStillUntilTheHunterNearsTheEdge() {
        Lattice lattice = new Lattice(120, 120);
        Sitting sitting =
                Games.in("standard", level(GridCaves.open(lattice), lattice.roomAt(100, 100), 0, rooms(), rooms()));
        Screen screen = new Screen();
        String ruler = rulerOf(screen, sitting.session());

        assertThat(text(screen, sitting.session(), PLAIN)).contains("▲", "►", "▼", "◄");
        assertThat(rulerOf(screen, press(sitting, "dd"))).isEqualTo(ruler);
        assertThat(rulerOf(screen, press(sitting, "dddd"))).contains("108");
        assertThat(rulerOf(screen, press(sitting, "m" + "d".repeat(30))))
                .contains("119")
                .doesNotContain("►");
    }

    @Test
    void arrowsLookAroundOnceTheGameIsDecided() {
        Sitting sitting = Games.in("standard", level(GridCaves.open(new Lattice(30, 2)), 0, 29, rooms(1), rooms()));
        Screen screen = new Screen();
        Session lost = press(sitting, "d");
        assertThat(text(screen, lost, PLAIN)).contains("Arrows look around").doesNotContain("\\W/");

        for (int step = 0; step < 30; step++) {
            screen.heed(Input.Key.EAST, lost);
        }

        assertThat(text(screen, lost, PLAIN)).contains("\\W/");
        assertThat(text(screen, press(sitting, "u"), PLAIN)).contains("@");
    }

    private static String rulerOf(Screen screen, Session session) {
        return screen.show(session, PLAIN).get(1).toString();
    }

    private static List<AttributedString> sketch(Session session) {
        Sketch sketch = new GridSketch(session, new Camera(), 40, 6);
        return sketch.lines(sketch.height());
    }

    private static String drawing(Session session) {
        return Games.drawing(new GridSketch(session, new Camera(), 40, 6));
    }
}
