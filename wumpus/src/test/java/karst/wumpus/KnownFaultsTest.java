package karst.wumpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import karst.generate.Dice;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.ReusableBfs;
import karst.wumpus.cave.TunnelCave;
import karst.wumpus.deal.RandomAgent;
import karst.wumpus.engine.Journal;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.State;
import karst.wumpus.games.Dealer;
import org.junit.jupiter.api.Test;

/** The ways in which other versions of the game have let their players down. */
class KnownFaultsTest {

    @Test
    void noStandardCaveForcesAGuess() {
        for (int seed = 0; seed < 200; seed++) {
            Level level = ((State) Dealer.standard().deal(seed)).level();

            assertThat(new PlainFairness(level).verdict()).as("seed %d", seed).isPresent();
        }
    }

    @Test
    void noRoomShowsAnExitTwice() {
        assertThat(Drawn.classic(4, 8, 1, List.of(), List.of()).percept().exits())
                .containsExactly(8, 9);
        for (int room = 1; room <= 20; room++) {
            assertThat(Drawn.classic(4, room, room % 20 + 1, List.of(), List.of())
                            .percept()
                            .exits())
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void noCaveIsInTwoPieces() {
        Map<Integer, List<Integer>> pairs = Map.of(1, List.of(2), 2, List.of(1), 3, List.of(4), 4, List.of(3));
        assertThatIllegalArgumentException().isThrownBy(() -> new TunnelCave(pairs, Map.of()));
        assertThatIllegalArgumentException().isThrownBy(() -> Drawn.level("H-o o-W"));

        for (Dealer dealer : Play.everyKind()) {
            for (int seed = 0; seed < 10; seed++) {
                Level level = ((State) dealer.deal(seed)).level();
                Cave cave = level.cave();
                assertThat(new ReusableBfs(cave.places())
                                .flood(level.start(), cave::exits)
                                .count())
                        .as(dealer.idOf(seed))
                        .isEqualTo(cave.rooms().count());
            }
        }
    }

    @Test
    void moreHazardsThanRoomsAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Dealer.classic().pits(10).bats(9).deal(1))
                .withMessageContaining("need 21 rooms, and the cave has 20");
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> Dealer.standard().pits(1_000_000).bats(1_000_000).deal(1))
                .withMessageContaining("there is no fair game");
    }

    @Test
    void batsInEveryOtherRoomStillLetGo() {
        Dealer dealer = Dealer.classic().pits(0).bats(18);
        for (int seed = 0; seed < 100; seed++) {
            State state = (State) dealer.deal(seed);

            State after = state.play(Command.move(state.percept().exits().get(0)));

            assertThat(after.isOver()
                            || !after.level().bats().contains(after.hunter().room()))
                    .isTrue();
        }
    }

    @Test
    void aWrongAnswerCostsNoTurn() {
        Dice dice = new Dice(1);
        int refusals = 0;
        for (Dealer dealer : Play.everyKind()) {
            State before = (State) dealer.deal(3);
            for (int tries = 0; tries < 100; tries++) {
                State after = before.play(Play.anything(dice));
                if (after.error().isPresent()) {
                    refusals++;
                    assertThat(after).isEqualTo(before.refusing(after.error().get()));
                }
            }
        }
        assertThat(refusals).isGreaterThan(1_000);
    }

    @Test
    void aHunterWhoIsEatenAfterAMissDoesNotPlayOn() {
        State opening = Drawn.classic(0, 1, 2, List.of(), List.of());
        State eaten = IntStream.range(0, 100)
                .mapToObj(chance -> Drawn.withChance(opening, chance).play(Drawn.shot(5)))
                .filter(state -> state.wumpus().room() == 1)
                .findFirst()
                .orElseThrow();

        assertThat(eaten.status()).isEqualTo(Status.LOST);
        for (Command command : List.of(Command.move(5), Drawn.shot(2), Command.QUIT)) {
            assertThat(eaten.play(command)).isEqualTo(eaten.refusing("the game is over"));
        }
    }

    @Test
    void aReplayAgreesWithTheGame() {
        for (Dealer dealer : Play.everyKind()) {
            for (int seed = 0; seed < 15; seed++) {
                List<Journal> moments = Play.erratically(dealer, seed);
                Journal last = moments.get(moments.size() - 1);

                State replay = Play.all(
                        (State) Dealer.fromId(dealer.idOf(seed)),
                        last.played().since(0).toArray(Command[]::new));

                assertThat(summaryOf(replay)).as(dealer.idOf(seed)).isEqualTo(summaryOf(last.state()));
            }
        }
    }

    private static List<Object> summaryOf(State state) {
        return List.of(state.percept().toString(), state.depth(), state.wumpus().room(), state.chance());
    }

    @Test
    void ourAgentsAlwaysGiveAnActionAndComeToAnEnd() {
        for (Dealer dealer : Play.everyKind()) {
            for (int seed = 0; seed < 100; seed++) {
                assertThat(Play.out(dealer.deal(seed), Dealer.logicAgent()).status())
                        .isNotEqualTo(Status.QUIT);
                assertThat(Play.out(dealer.deal(seed), new RandomAgent(seed)).status())
                        .isNotEqualTo(Status.QUIT);
            }
        }
    }
}
