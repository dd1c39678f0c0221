package karst.app.game;

import static karst.app.game.Input.BACK;
import static karst.app.game.Input.BOW;
import static karst.app.game.Input.EAST;
import static karst.app.game.Input.HELP;
import static karst.app.game.Input.NEW_CAVE;
import static karst.app.game.Input.NORTH;
import static karst.app.game.Input.PAUSE;
import static karst.app.game.Input.REPLAY;
import static org.assertj.core.api.Assertions.assertThat;

import karst.app.cli.Size;
import karst.maze.Cell;
import karst.wumpus.Status;
import org.junit.jupiter.api.Test;

/** In this cave the hunter starts at (1, 3), with doors to the north and the west. */
class SessionTest {
    private final Session start = Session.begin(Deal.of(new Size(8, 6), 7));

    @Test
    void spaceArmsTheNextDirectionAndSpaceAgainDisarms() {
        assertThat(after(BOW, NORTH).game().status()).isEqualTo(Status.LOST);
        assertThat(after(BOW, NORTH).armed()).isFalse();
        assertThat(after(BOW, BOW, NORTH).game().hunter().room()).isEqualTo(new Cell(0, 3));
        assertThat(after(BOW, BACK, NORTH).game().hunter().room()).isEqualTo(new Cell(0, 3));
    }

    @Test
    void aimingAtAWallKeepsTheBowDrawn() {
        Session session = after(BOW, EAST);

        assertThat(session.armed()).isTrue();
        assertThat(session.game()).isSameAs(start.game());
        assertThat(Narrator.headline(session)).isEqualTo("There is no door to the east.");
    }

    @Test
    void nothingMovesBehindThePauseOrTheHelp() {
        assertThat(after(PAUSE, NORTH, PAUSE)).isEqualTo(start);
        assertThat(after(HELP, NORTH, BOW)).isEqualTo(start);
    }

    @Test
    void keysThatArriveAfterTheEndChangeNothing() {
        Session lost = after(BOW, NORTH);

        assertThat(lost.after(NORTH).after(BOW).after(BACK)).isSameAs(lost);
    }

    @Test
    void replayIsTheSameCaveAndNewCavesFollowFromTheSeed() {
        assertThat(after(NORTH, BOW, REPLAY)).isEqualTo(start);
        assertThat(after(NEW_CAVE).deal().seed())
                .isEqualTo(after(NORTH, NEW_CAVE).deal().seed())
                .isNotIn(7L, after(NEW_CAVE, NEW_CAVE).deal().seed());
    }

    private Session after(Input... inputs) {
        Session session = start;
        for (Input input : inputs) {
            session = session.after(input);
        }
        return session;
    }
}
