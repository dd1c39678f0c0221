package karst.wumpus.standard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import karst.generate.Dice;
import karst.wumpus.PlainFairness;
import karst.wumpus.cave.Cave;
import karst.wumpus.engine.Level;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeductionsTest {

    @ParameterizedTest
    @CsvSource({"3, 3, 0", "4, 3, 0", "3, 4, 0", "3, 3, 1", "4, 3, 1", "4, 3, 2"})
    void candidatesAreThoseOfSomeLayoutOfTheUnseenDoors(int width, int height, int flights) {
        for (int seed = 0; seed < 600; seed++) {
            Dice dice = new Dice(seed);
            Level level = Positions.anyLevel(width, height, 0, dice);
            Set<Integer> visited = Positions.walk(level, flights, dice);
            Set<Integer> smelling = PlainFairness.withinTwoDoors(level.cave(), level.lair());
            Deductions deductions = new Deductions(Positions.chartOf(level, visited));

            List<Integer> expected = EveryLayout.candidates(level.grid(), visited, smelling);

            assertThat(level.cave()
                            .rooms()
                            .filter(deductions::mayHoldWumpus)
                            .boxed()
                            .toList())
                    .as("seed %d", seed)
                    .isEqualTo(expected)
                    .contains(level.lair());
            assertThat(deductions.suspects())
                    .as("seed %d", seed)
                    .containsExactlyInAnyOrderElementsOf(
                            Collections.disjoint(visited, smelling) ? List.of() : expected);
        }
    }

    @Property(tries = 500, seed = "1")
    void whatIsProvenAmongHazardsAndAfterFlightsIsTrue(@ForAll long seed, @ForAll @IntRange(max = 3) int flights) {
        Dice dice = new Dice(seed);
        Level level = Positions.anyLevel(5, 4, 2, dice);
        ExploredMap explored = Positions.chartOf(level, Positions.walk(level, flights, dice));
        level.bats().stream().limit(flights).forEach(explored::meetBatsIn);
        Deductions deductions = new Deductions(explored);

        assertThat(level.cave().rooms().filter(deductions::isSafe)).allMatch(level::isEmpty);
        assertThat(level.pits().stream()).noneMatch(deductions::isFreeOfPit);
        assertThat(deductions.mayHoldWumpus(level.lair())).isTrue();
        assertThat(deductions.provenLair()).isIn(Cave.NOWHERE, level.lair());
    }
}
