package karst.wumpus.classic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import karst.wumpus.Command;
import karst.wumpus.Drawn;
import karst.wumpus.Play;
import karst.wumpus.Status;
import karst.wumpus.Tally;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.Journal;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.State;
import karst.wumpus.games.Dealer;
import org.junit.jupiter.api.Test;

class ClassicChanceTest {
    private static final int TRIALS = 8_000;
    private static final List<Integer> ROOMS =
            IntStream.rangeClosed(1, 20).boxed().toList();

    private static <T> Tally<T> tally(State opening, Command command, Function<State, T> outcome) {
        return new Tally<>(
                TRIALS,
                chance -> outcome.apply(Drawn.withChance(opening, chance).play(command)));
    }

    private static <T> Tally<T> deals(Function<Level, T> outcome) {
        Dealer dealer = Dealer.classic();
        return new Tally<>(TRIALS, seed -> outcome.apply(((State) dealer.deal(seed)).level()));
    }

    @Test
    void everyRoomIsAsLikelyAsTheNextAtTheSetUp() {
        deals(Level::start).isEvenOver(ROOMS);
        deals(Level::lair).isEvenOver(ROOMS);
        for (int room : List.of(1, 11, 20)) {
            deals(level -> level.pits().contains(room)).hasShare(true, 0.1);
            deals(level -> level.bats().contains(room)).hasShare(true, 0.1);
        }
    }

    @Test
    void startMayBeNextToTheWumpus() {
        deals(level -> level.cave().exits(level.start()).contains(level.lair())).hasShare(true, 3.0 / 19);
    }

    @Test
    void walkingInOnTheWumpusIsFatalOneTimeInFour() {
        State opening = Drawn.classic(0, 1, 2, List.of(), List.of());

        tally(opening, Command.move(2), State::status).hasShare(Status.LOST, 0.25);
        tally(opening, Command.move(2), state -> state.wumpus().room()).isEvenOver(List.of(1, 2, 3, 10));
    }

    @Test
    void missSendsTheWumpusDownAnyTunnelOrLeavesItWhateverIsThere() {
        State opening = Drawn.classic(0, 1, 20, List.of(13), List.of(16));

        tally(opening, Drawn.shot(2), state -> state.wumpus().room()).isEvenOver(List.of(13, 16, 19, 20));
        tally(opening, Drawn.shot(2), state -> state.wumpus().isAlive()).hasShare(true, 1);
    }

    @Test
    void missNextToTheWumpusIsFatalOneTimeInFour() {
        tally(Drawn.classic(0, 1, 2, List.of(), List.of()), Drawn.shot(5), State::status)
                .hasShare(Status.LOST, 0.25);
    }

    @Test
    void doubledTunnelCountsTwiceForTheWumpus() {
        tally(
                        Drawn.classic(4, 1, 8, List.of(), List.of()),
                        Drawn.shot(5),
                        state -> state.wumpus().room())
                .hasShare(9, 0.5);
    }

    @Test
    void secondWakingIsIndependentOfTheFirst() {
        State opening = Drawn.classic(0, 1, 20, List.of(), List.of());

        tally(
                        opening,
                        Drawn.shot(2),
                        first -> first.wumpus().room() == 20
                                && first.play(Drawn.shot(2)).wumpus().room() == 20)
                .hasShare(true, 1.0 / 16);
    }

    @Test
    void batsDropTheHunterInAnyRoomTheirOwnIncluded() {
        State opening = Drawn.classic(0, 1, 20, List.of(), List.of(2));

        tally(
                        opening,
                        Command.move(2),
                        state -> state.first(Event.Carried.class).orElseThrow().to())
                .isEvenOver(ROOMS);
    }

    @Test
    void arrivalIsCheckedAgainAfterAFlight() {
        State opening = Drawn.classic(0, 1, 20, List.of(7, 8), List.of(2, 3));

        tally(
                        opening,
                        Command.move(2),
                        state -> state.events().get(state.events().size() - 1))
                .hasShare(Event.Death.FELL_INTO_PIT, 2.0 / 18)
                .hasShare(Event.Death.WALKED_INTO_WUMPUS, 0.25 / 18);
        tally(opening, Command.move(2), state -> state.hunter().room())
                .hasShare(2, 0)
                .hasShare(3, 0);
    }

    @Test
    void arrowWithNoTunnelTakesARandomOneAndCarriesOn() {
        State opening = Drawn.classic(0, 1, 20, List.of(), List.of());
        Function<State, List<Integer>> path =
                state -> state.first(Event.ArrowFlew.class).orElseThrow().path();

        tally(opening, Drawn.shot(13), path).isEvenOver(List.of(List.of(1, 2), List.of(1, 5), List.of(1, 8)));
        tally(opening, Drawn.shot(13, 3), path)
                .hasShare(List.of(1, 2, 3), 1.0 / 3)
                .hasShare(List.of(1, 5, 4), 1.0 / 9)
                .hasShare(List.of(1, 8, 1), 1.0 / 9);
    }

    @Test
    void sameSetUpRestoresThePlacesAndArrowsButNotTheLuck() {
        State opening = Drawn.classic(0, 1, 20, List.of(7, 8), List.of(3, 4));

        new Tally<>(TRIALS, chance -> {
                    Journal first = Play.journal(Drawn.withChance(opening, chance), Drawn.shot(2));
                    State again = first.again().state();
                    assertThat(List.of(again.level(), again.hunter(), again.wumpus()))
                            .isEqualTo(List.of(opening.level(), opening.hunter(), opening.wumpus()));
                    return again.play(Drawn.shot(2))
                            .wumpus()
                            .equals(first.state().wumpus());
                })
                .hasShare(true, 0.25);
    }
}
