package karst.wumpus.textbook;

import static karst.wumpus.Command.CLIMB;
import static karst.wumpus.Command.FORWARD;
import static karst.wumpus.Command.GRAB;
import static karst.wumpus.Command.LEFT;
import static karst.wumpus.Command.RIGHT;
import static karst.wumpus.Command.SHOOT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.maze.Cell;
import karst.wumpus.Command;
import karst.wumpus.Direction;
import karst.wumpus.Drawn;
import karst.wumpus.Percept;
import karst.wumpus.Play;
import karst.wumpus.Sense;
import karst.wumpus.Status;
import karst.wumpus.Tally;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.State;
import karst.wumpus.games.Dealer;
import org.junit.jupiter.api.Test;

class TextbookRulesTest {
    private static final State BOOK = Drawn.textbook("""
            . . . P
            W G P .
            . . . .
            . . P .
            """);
    private static final Command[] TO_THE_GOLD = {FORWARD, LEFT, FORWARD, FORWARD};

    private static List<Sense> sensesAfter(State state, Command... commands) {
        return Play.all(state, commands).percept().senses();
    }

    @Test
    void agentStartsAtTheBottomLeftFacingEastWithOneArrow() {
        Percept first = Dealer.textbook().deal(1).percept();

        assertThat(List.of(first.width(), first.height(), first.room(), first.facing(), first.arrows(), first.score()))
                .containsExactly(4, 4, new Cell(3, 0), Direction.EAST, 1, 0);
    }

    @Test
    void bookExampleIsSensedAsTheBookSays() {
        assertThat(sensesAfter(BOOK)).isEmpty();
        assertThat(sensesAfter(BOOK, FORWARD)).containsExactly(Sense.BREEZE);
        assertThat(sensesAfter(BOOK, LEFT, FORWARD)).containsExactly(Sense.STENCH);
        assertThat(sensesAfter(BOOK, FORWARD, LEFT, FORWARD)).isEmpty();
        assertThat(sensesAfter(BOOK, TO_THE_GOLD)).containsExactly(Sense.STENCH, Sense.BREEZE, Sense.GLITTER);
    }

    @Test
    void climbingOutWithTheGoldScoresAThousandLessTheActions() {
        State rich = Play.all(Play.all(BOOK, TO_THE_GOLD), GRAB);
        State out = Play.all(rich, RIGHT, RIGHT, FORWARD, FORWARD, RIGHT, FORWARD, CLIMB);

        assertThat(rich.percept().senses()).doesNotContain(Sense.GLITTER);
        assertThat(out.status()).isEqualTo(Status.WON);
        assertThat(out.score()).isEqualTo(988);
    }

    @Test
    void climbingOutWithoutGoldEndsTheGame() {
        State out = Play.all(BOOK, GRAB, CLIMB);

        assertThat(out.status()).isEqualTo(Status.LEFT);
        assertThat(out.score()).isEqualTo(-2);
    }

    @Test
    void climbingElsewhereOnlyCostsAPoint() {
        State inside = Play.all(BOOK, FORWARD, CLIMB);

        assertThat(inside.status()).isEqualTo(Status.PLAYING);
        assertThat(inside.score()).isEqualTo(-2);
    }

    @Test
    void bumpIsFeltOnceAndMovesNobody() {
        State bumped = Play.all(BOOK, RIGHT, FORWARD);

        assertThat(bumped.percept().senses()).containsExactly(Sense.BUMP);
        assertThat(bumped.percept().room()).isEqualTo(new Cell(3, 0));
        assertThat(bumped.score()).isEqualTo(-2);
        assertThat(sensesAfter(bumped, LEFT)).isEmpty();
    }

    @Test
    void pitAndLiveWumpusKill() {
        assertThat(List.of(Play.all(BOOK, FORWARD, FORWARD), Play.all(BOOK, LEFT, FORWARD, FORWARD)))
                .extracting(State::status, State::score)
                .containsExactly(tuple(Status.LOST, -1_002), tuple(Status.LOST, -1_003));
    }

    @Test
    void screamIsHeardOnceFromAfarAndTheDeadWumpusOnlyStinks() {
        State shot = Play.all(BOOK, LEFT, SHOOT);
        State onTop = Play.all(shot, FORWARD, FORWARD);

        assertThat(shot.percept().senses()).containsExactly(Sense.SCREAM);
        assertThat(shot.score()).isEqualTo(-12);
        assertThat(onTop.status()).isEqualTo(Status.PLAYING);
        assertThat(onTop.percept().senses()).containsExactly(Sense.STENCH);
    }

    @Test
    void arrowFliesOverPitsUntilTheWumpusOrTheWall() {
        assertThat(Drawn.textbook(". P W G").play(SHOOT).events())
                .containsExactly(new Event.ArrowFlew(List.of(0, 1, 2)), Event.Plain.WUMPUS_SLAIN);
        assertThat(BOOK.play(SHOOT).events())
                .containsExactly(new Event.ArrowFlew(List.of(12, 13, 14, 15)), Event.Plain.MISSED);
    }

    @Test
    void secondShotDoesNothingAndTheWumpusStaysPut() {
        State state = Play.all(BOOK, SHOOT, LEFT, SHOOT);

        assertThat(state.wumpus()).isEqualTo(BOOK.wumpus());
        assertThat(state.score()).isEqualTo(-13);
        assertThat(state.percept().arrows()).isZero();
    }

    @Test
    void pitUnderADeadWumpusStillKills() {
        assertThat(Play.all(Drawn.textbook(". WPG"), SHOOT, FORWARD).events()).endsWith(Event.Death.FELL_INTO_PIT);
    }

    @Test
    void bumpAndScreamComeAfterTheOtherPercepts() {
        State state = Play.all(Drawn.textbook(". G WP"), FORWARD);

        assertThat(sensesAfter(state, SHOOT)).containsExactly(Sense.STENCH, Sense.BREEZE, Sense.GLITTER, Sense.SCREAM);
        assertThat(sensesAfter(state, LEFT, FORWARD))
                .containsExactly(Sense.STENCH, Sense.BREEZE, Sense.GLITTER, Sense.BUMP);
    }

    @Test
    void commandsOfOtherRulesAreRefused() {
        assertThat(Stream.of(Command.move(Direction.EAST), Command.shoot(Direction.EAST), Command.move(2)))
                .allMatch(command -> BOOK.play(command).error().isPresent());
    }

    @Test
    void wumpusGoldAndPitsArePlacedIndependentlyOffTheStart() {
        List<Level> levels = IntStream.range(0, 15_000)
                .mapToObj(seed -> ((State) Dealer.textbook().deal(seed)).level())
                .toList();
        List<Integer> others =
                IntStream.range(0, 16).filter(square -> square != 12).boxed().toList();

        tally(levels, Level::lair).isEvenOver(others);
        tally(levels, Level::gold).isEvenOver(others);
        others.forEach(
                square -> tally(levels, level -> level.pits().contains(square)).hasShare(true, 0.2));
        tally(levels, level -> level.pits().contains(12)).hasShare(true, 0);
        tally(levels, level -> level.pits().isEmpty()).hasShare(true, Math.pow(0.8, 15));
        tally(levels, level -> level.lair() == level.gold() && level.pits().contains(level.gold()))
                .hasShare(true, 0.2 / 15);
    }

    private static <T> Tally<T> tally(List<Level> levels, Function<Level, T> outcome) {
        return new Tally<>(levels.size(), index -> outcome.apply(levels.get(index)));
    }

    @Test
    void worldOfOneSquareIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Dealer.textbook().size(1, 1).deal(1))
                .withMessageContaining("no square for the wumpus");
    }
}
