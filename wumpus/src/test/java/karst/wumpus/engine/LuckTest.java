package karst.wumpus.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import karst.generate.Dice;
import karst.wumpus.Command;
import karst.wumpus.Direction;
import karst.wumpus.Drawn;
import karst.wumpus.Play;
import karst.wumpus.Status;
import karst.wumpus.games.Dealer;
import org.junit.jupiter.api.Test;

/** A player is told how many pits and roosts there are, and what follows from that is no luck. */
class LuckTest {
    private static final Command EAST = Command.move(Direction.EAST);

    private final HintProvider hints = new HintProvider();

    @Test
    void aDraughtThatTheOnlyPitExplainsWarnsOfNothingElse() {
        String cave = """
                H-o-o-o-o-W
                | |
                o-P-o-o-o-o
                """;

        assertThat(hints.odds(after(cave, "SNE"), EAST)).isEmpty();
        assertThat(hints.odds(after(cave, "E"), EAST)).isPresent();
    }

    @Test
    void aSecondPitCouldBeThere() {
        Journal journal = after("""
                H-o-o-o-o-W
                | |     |
                o-P-o-o-o-P
                """, "SNE");

        assertThat(hints.odds(journal, EAST)).isPresent();
    }

    @Test
    void theCountsProveSomeMovesAndNeverOneThatHarms() {
        for (Dealer dealer : List.of(
                Dealer.standard().size(5, 4).pits(1).bats(1),
                Dealer.standard().pits(3).bats(2),
                Dealer.classic().pits(1).bats(1))) {
            int proved = 0;
            for (int seed = 0; seed < 150; seed++) {
                proved += provedByCounts(new Journal((State) dealer.deal(seed)), new Dice(seed));
            }
            assertThat(proved).isPositive();
        }
    }

    /** Wanders wherever it survives, and checks each move on the way that only the counts prove. */
    private int provedByCounts(Journal start, Dice dice) {
        Journal journal = start;
        Adviser adviser = start.state().rules().adviser(start.state().percept());
        int proved = 0;
        for (int tries = 0; tries < 150; tries++) {
            State state = journal.state();
            Command command = anyCommand(state, dice);
            Journal next = journal.play(command);
            if (adviser.odds(command).isPresent()
                    && hints.odds(journal, command).isEmpty()) {
                assertThat(next.state().status())
                        .isEqualTo(command.verb() == Command.Verb.SHOOT ? Status.WON : Status.PLAYING);
                assertThat(next.state().first(Event.Carried.class)).isEmpty();
                proved++;
            }
            if (!next.state().isOver()) {
                adviser.observe(command, next.state().percept());
                journal = next;
            }
        }
        return proved;
    }

    private static Command anyCommand(State state, Dice dice) {
        if (state.rules().controls() == Rules.Controls.NUMBERS) {
            return Command.move(dice.pick(state.percept().exits()));
        }
        Direction door = dice.pick(state.percept().doors());
        return dice.nextInt(3) == 0 ? Command.shoot(door) : Command.move(door);
    }

    private static Journal after(String cave, String steps) {
        return Play.journal(Drawn.standard(cave), Drawn.steps(steps));
    }
}
