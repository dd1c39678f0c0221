package karst.wumpus.ui.view;

import static karst.wumpus.ui.controller.Input.Key.BOW;
import static karst.wumpus.ui.controller.Input.Key.EAST;
import static karst.wumpus.ui.controller.Input.Key.GRAB;
import static karst.wumpus.ui.controller.Input.Key.NORTH;
import static karst.wumpus.ui.controller.Input.Key.SOUTH;
import static karst.wumpus.ui.controller.Input.Key.WEST;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import karst.wumpus.Command;
import karst.wumpus.cave.Cave;
import karst.wumpus.ui.controller.GameController;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.save.Match;
import karst.wumpus.ui.testing.Matches;
import org.junit.jupiter.api.Test;

class VisibleCaveTest {
    private final Match standard = Matches.drawn(Matches.CAVE);

    @Test
    void hazardsAreHiddenUntilTheGameIsDecided() {
        VisibleCave playing = after(standard, NORTH, EAST);
        VisibleCave lost = after(standard, NORTH, EAST, SOUTH);

        assertThat(featuresOf(playing)).isEmpty();
        assertThat(playing.lair()).isEqualTo(Cave.NOWHERE);
        assertThat(playing.warningsIn(4)).containsExactly(Warning.DRAUGHT);
        assertThat(playing.smells(1)).isFalse();
        assertThat(featuresOf(lost)).containsExactly("0 WUMPUS", "9 PIT", "10 BATS");
        assertThat(lost.smells(1)).isTrue();
    }

    @Test
    void batsAreKnownOnceTheyHaveCarriedTheHunter() {
        assertThat(featuresOf(after(standard, NORTH, WEST, WEST, SOUTH, WEST, SOUTH)))
                .containsExactly("10 BATS");
    }

    @Test
    void wumpusThatHasComeForTheHunterLeavesItsLair() {
        assertThat(featuresOf(after(standard, BOW, NORTH))).startsWith("0 LAIR", "8 WUMPUS");
    }

    @Test
    void deadWumpusAndGoldShowOnlyInVisitedSquares() {
        VisibleCave shot = after(Matches.textbook(), BOW, NORTH);

        assertThat(shot.isWumpusAlive()).isFalse();
        assertThat(shot.arrowPath()).containsExactly(12);
        assertThat(featuresOf(shot)).containsExactly("12 EXIT");
        assertThat(featuresOf(after(Matches.textbook(), BOW, NORTH, NORTH, NORTH, EAST)))
                .containsExactly("4 DEAD_WUMPUS", "5 GOLD", "12 EXIT");
        assertThat(featuresOf(after(Matches.textbook(), BOW, NORTH, NORTH, NORTH, EAST, GRAB)))
                .containsExactly("4 DEAD_WUMPUS", "12 EXIT");
    }

    @Test
    void crookedArrowThatMissesShowsNoNewTunnelAndMakesOldSmellsStale() {
        VisibleCave visible = after(
                Matches.classic(), new Input.Order(Command.move(2)), new Input.Order(Command.shoot(List.of(1, 5, 6))));

        assertThat(visible.arrowPath()).containsExactly(2, 1, 5);
        assertThat(visible.exitsOf(5)).isEmpty();
        assertThat(visible.cave().rooms().filter(visible::isOnMap)).containsExactly(1, 2, 3, 5, 8, 10);
        assertThat(visible.cave().rooms().filter(visible::isSmellStale)).containsExactly(1);
    }

    private static VisibleCave after(Match match, Input... inputs) {
        GameController controller = new GameController(match);
        List.of(inputs).forEach(controller::apply);
        return controller.view().visible();
    }

    private static List<String> featuresOf(VisibleCave visible) {
        return visible.cave()
                .rooms()
                .boxed()
                .flatMap(room -> Stream.of(Feature.values())
                        .filter(feature -> visible.has(room, feature))
                        .map(feature -> room + " " + feature))
                .toList();
    }
}
