package karst.crowd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.MazeException;
import karst.memory.MemoryBudget;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A crowd keeps to its finder's memory budget. */
class CrowdMemoryTest {
    private final MemoryBudget budget = MemoryBudget.ofBytes(8 << 20);

    /** In the small maze each unit has a field of all of it, and in the large one an itinerary. */
    @ParameterizedTest
    @ValueSource(ints = {90, 1_000})
    void tooManyGoalsAreRefusedUntilSomeUnitsAreStopped(int side) {
        Crowd crowd = crowdOn(side, budget);
        for (Cell cell : new Area(0, 0, 2, 89).cells()) {
            crowd.add(cell).goTo(new Cell(80 + cell.row(), cell.col()));
        }

        assertThatThrownBy(() -> tick(crowd, 50))
                .isInstanceOf(MazeException.class)
                .hasMessageStartingWith("this crowd needs more memory than is left of 8 MB");
        List<Cell> before = cellsOf(crowd);
        assertThatThrownBy(crowd::tick).isInstanceOf(MazeException.class);
        assertThat(cellsOf(crowd)).isEqualTo(before);

        crowd.units().stream().skip(10).forEach(Unit::stop);
        tick(crowd, 200);
        assertThat(crowd.units().subList(0, 10)).allMatch(unit -> unit.status() == Unit.Status.ARRIVED);
        assertThat(budget.reservedBytes()).isLessThan(budget.bytes() / 2);
    }

    @Test
    void tooManyUnitsFarApartAreRefused() {
        Crowd crowd = crowdOn(1_000_000, budget);

        assertThatThrownBy(() -> new Area(0, 0, 99, 99)
                        .cells()
                        .forEach(cell -> crowd.add(new Cell(100 * cell.row(), 100 * cell.col()))))
                .isInstanceOf(MazeException.class);
        assertThat(crowd.units()).hasSizeBetween(500, 1_500);
    }

    @Test
    void aLongMarchTakesTheSameStepsInLessMemory() {
        Crowd frugal = crowdOn(1_000_000, budget);
        Crowd lavish = crowdOn(1_000_000, MemoryBudget.ofBytes(1 << 30));
        for (Crowd crowd : List.of(frugal, lavish)) {
            new Area(0, 0, 14, 14).cells().forEach(crowd::add);
            crowd.units().stream().limit(10).forEach(unit -> unit.goTo(new Cell(5_000, 5_000 + unit.col())));
        }

        for (int tick = 0; tick < 3_000; tick++) {
            frugal.tick();
            lavish.tick();
        }

        assertThat(cellsOf(frugal)).isEqualTo(cellsOf(lavish));
    }

    private static Crowd crowdOn(int side, MemoryBudget memory) {
        PathOptions options = PathOptions.DEFAULT.withMemory(memory);
        return Crowd.on(PathFinder.on(new ChunkedMaze(side, side, true), Moves.EIGHT, options), 1);
    }

    private static void tick(Crowd crowd, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            crowd.tick();
        }
    }

    private static List<Cell> cellsOf(Crowd crowd) {
        return crowd.units().stream().map(Unit::cell).toList();
    }
}
