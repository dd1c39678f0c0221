package karst.wumpus.standard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import karst.wumpus.Agent;
import karst.wumpus.Command;
import karst.wumpus.Difficulty;
import karst.wumpus.Direction;
import karst.wumpus.Drawn;
import karst.wumpus.Game;
import karst.wumpus.PlainFairness;
import karst.wumpus.Play;
import karst.wumpus.Status;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.State;
import karst.wumpus.games.Dealer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DescentRulesTest {

    @ParameterizedTest
    @EnumSource
    void everyLevelIsFair(Difficulty difficulty) {
        for (int seed = 0; seed < 15; seed++) {
            List<Difficulty> verdicts = levelsOf(Dealer.descent().difficulty(difficulty), seed).stream()
                    .map(level -> new PlainFairness(level).verdict().orElseThrow())
                    .toList();

            assertThat(verdicts).hasSize(10).startsWith(Difficulty.EASY);
            assertThat(verdicts.subList(1, 10))
                    .hasSameElementsAs(
                            difficulty == Difficulty.NORMAL
                                    ? List.of(Difficulty.EASY, Difficulty.HARD)
                                    : List.of(difficulty));
        }
    }

    @Test
    void cavesGrowAndBringOneNewHazardAtATime() {
        List<Level> levels = levelsOf(Dealer.descent(), 1);

        assertThat(levels.stream().map(level -> level.cave().places()).toList())
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(levels.stream()
                        .map(level -> (level.pits().isEmpty() ? "" : "P")
                                + (level.bats().isEmpty() ? "" : "B"))
                        .toList())
                .isSorted()
                .containsOnly("", "P", "PB");
    }

    @Test
    void eachLevelTakesTheLogicAgentMoreMovesThanTheLast() {
        int[] moves = new int[10];
        for (int seed = 0; seed < 400; seed++) {
            Agent agent = Dealer.logicAgent();

            Game end = Play.out(Dealer.descent().deal(seed), percept -> {
                moves[percept.level() - 1]++;
                return agent.act(percept);
            });

            assertThat(end.status()).as("seed %d", seed).isEqualTo(Status.WON);
        }
        assertThat(moves).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void killLeadsDownWithTheScoreANewArrowAndNoMemory() {
        State opening = State.opening(new DescentRules(), List.of(Drawn.level("H-o-o-W"), Drawn.level("W-o-o-o-H")), 0);

        State below = Play.all(opening, Drawn.steps("EE")).play(Command.shoot(Direction.EAST));

        assertThat(below.status()).isEqualTo(Status.PLAYING);
        assertThat(below.percept().level()).isEqualTo(2);
        assertThat(below.percept().arrows()).isOne();
        assertThat(below.score()).isEqualTo(997);
        assertThat(below.memory().visited().stream()).containsExactly(4);
        assertThat(Play.all(below, Drawn.steps("WWW"))
                        .play(Command.shoot(Direction.WEST))
                        .score())
                .isEqualTo(1_993);
        assertThat(below.play(Command.shoot(Direction.WEST)).status()).isEqualTo(Status.LOST);
    }

    private static List<Level> levelsOf(Dealer dealer, long seed) {
        return ((State) dealer.deal(seed)).levels();
    }
}
