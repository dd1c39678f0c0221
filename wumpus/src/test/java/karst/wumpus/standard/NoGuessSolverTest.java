package karst.wumpus.standard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import karst.generate.Dice;
import karst.maze.Cell;
import karst.wumpus.Difficulty;
import karst.wumpus.Drawn;
import karst.wumpus.PlainFairness;
import karst.wumpus.cave.Lattice;
import karst.wumpus.engine.Level;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NoGuessSolverTest {

    @Test
    void caveThatRuleOneSolvesIsEasy() {
        check("""
                H o o
                | | |
                o-o W
                  | |
                o-o-o
                """, Optional.of(Difficulty.EASY), new Cell(1, 2));
    }

    @Test
    void caveThatNeedsCrossBearingsIsHard() {
        check("""
                H o-o
                | |
                o-o-W
                | | |
                o-o-o
                """, Optional.of(Difficulty.HARD), new Cell(1, 2));
    }

    @Test
    void caveThatLeavesTwoCandidatesIsUnfair() {
        check("""
                H-o-o
                | |
                o-o-o
                  |
                W-o-o
                """, Optional.empty(), new Cell(2, 0), new Cell(2, 2));
    }

    @Test
    void caveThatLeavesThreeCandidatesIsUnfair() {
        check("""
                H o o
                | | |
                o-o-o
                  | |
                o-W o
                """, Optional.empty(), new Cell(0, 1), new Cell(1, 2), new Cell(2, 1));
    }

    private static void check(String picture, Optional<Difficulty> verdict, Cell... candidates) {
        Level level = Drawn.level(picture);
        Lattice lattice = level.grid().lattice();
        PlainFairness plain = new PlainFairness(level);

        assertThat(new NoGuessSolver(level).verdict()).isEqualTo(verdict);
        assertThat(plain.verdict()).isEqualTo(verdict);
        assertThat(plain.candidates()).map(lattice::cellOf).containsExactly(candidates);
        assertThat(new Deductions(Positions.chartOf(level, plain.visited())).suspects())
                .map(lattice::cellOf)
                .containsExactlyInAnyOrder(candidates);
    }

    @ParameterizedTest
    @ValueSource(strings = {"H-o-W", "o-H-W", "H-o-P-o-o-W", "H-o-B-o-o-W"})
    void smellyStartOrHazardInTheWayIsUnfair(String picture) {
        assertThat(new NoGuessSolver(Drawn.level(picture)).verdict()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"3, 3, 0", "6, 5, 0", "6, 5, 1", "7, 4, 2"})
    void verdictOnAnyLevelIsThatOfTheDefinition(int width, int height, int hazards) {
        Set<Optional<Difficulty>> verdicts = new HashSet<>();
        for (int seed = 0; seed < 600; seed++) {
            Level level = Positions.anyLevel(width, height, hazards, new Dice(seed));
            Optional<Difficulty> verdict = new PlainFairness(level).verdict();

            assertThat(new NoGuessSolver(level).verdict()).as("seed %d", seed).isEqualTo(verdict);
            verdicts.add(verdict);
        }
        assertThat(verdicts).hasSize(3);
    }
}
