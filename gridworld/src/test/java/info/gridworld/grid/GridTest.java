package info.gridworld.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridTest {
    private static final Location ORIGIN = new Location(0, 0);

    @ParameterizedTest
    @CsvSource({"22,-1,0", "-22,-1,0", "23,-1,1", "-23,-1,-1", "359,-1,0", "450,0,1", "-2147483648,1,-1"})
    void adjacentLocationIsAtTheNearestEighth(int direction, int row, int col) {
        assertThat(ORIGIN.getAdjacentLocation(direction)).isEqualTo(new Location(row, col));
    }

    @Test
    void locationsCompareAndHashAsTheContractSays() {
        assertThat(new Location(Integer.MIN_VALUE, 9).compareTo(new Location(5, 0)))
                .isEqualTo(-1);
        assertThat(new Location(1, 9).compareTo(new Location(1, 0))).isOne();
        assertThat(new Location(2, -3)).isEqualTo(new Location(2, -3) {}).hasToString("(2, -3)");
        assertThat(new Location(2, -3).hashCode()).isEqualTo(7_471);
    }

    @Test
    void unboundedGridListsInTheOrderOfAHashMap() {
        Grid<String> grid = new UnboundedGrid<>();
        for (int[] cell : new int[][] {{0, 0}, {0, 1}, {1, 0}, {-1, -1}, {2, 2}, {5, -3}}) {
            grid.put(new Location(cell[0], cell[1]), "x");
        }

        assertThat(grid.getOccupiedLocations()).hasToString("[(0, 0), (0, 1), (2, 2), (1, 0), (-1, -1), (5, -3)]");
        assertThat(grid.isValid(null)).isTrue();
        assertThatNullPointerException().isThrownBy(() -> grid.get(null));
    }

    @Test
    void boundedGridRefusesTheCellBeforeTheOccupant() {
        Grid<String> grid = new BoundedGrid<>(2, 3);

        assertThatIllegalArgumentException().isThrownBy(() -> grid.put(new Location(2, 0), null));
        assertThatNullPointerException().isThrownBy(() -> grid.put(ORIGIN, null));
        assertThatNullPointerException().isThrownBy(() -> grid.remove(null));
        assertThatIllegalArgumentException().isThrownBy(() -> new BoundedGrid<>(0, 1));
        assertThat(grid.put(new Location(1, 0), "c")).isNull();
        grid.put(new Location(0, 1), "x");
        assertThat(grid.put(new Location(0, 1), "ab")).isEqualTo("x");
        assertThat(grid).hasToString("{(0, 1)=ab, (1, 0)=c}");
    }

    @Property(tries = 100, seed = "1")
    void shortCutsGiveWhatAskingEveryCellGives(@ForAll long seed) {
        Random random = new Random(seed);
        Grid<Integer> plain = new BoundedGrid<>(4, 5);
        Grid<Integer> asked = new BoundedGrid<>(4, 5) {
            @Override
            public Integer get(Location loc) {
                return super.get(loc);
            }
        };
        for (int count = 0; count < 12; count++) {
            Location cell = new Location(random.nextInt(4), random.nextInt(5));
            plain.put(cell, count);
            asked.put(cell, count);
        }
        Location centre = new Location(random.nextInt(6) - 1, random.nextInt(7) - 1);

        assertThat(plain.getOccupiedLocations()).isEqualTo(asked.getOccupiedLocations());
        assertThat(plain.getNeighbors(centre)).isEqualTo(asked.getNeighbors(centre));
        assertThat(plain.getEmptyAdjacentLocations(centre)).isEqualTo(asked.getEmptyAdjacentLocations(centre));
    }

    @Test
    void everyOverrideIsHeard() {
        Grid<String> painted = new BoundedGrid<>(1, 3) {
            @Override
            public String get(Location loc) {
                return loc.getCol() == 2 ? "wall" : super.get(loc);
            }
        };
        Grid<String> lonely = new BoundedGrid<>(1, 3) {
            @Override
            public ArrayList<Location> getValidAdjacentLocations(Location loc) {
                return new ArrayList<>(List.of(new Location(0, 2)));
            }
        };
        Location stuck = new Location(0, 0) {
            @Override
            public Location getAdjacentLocation(int direction) {
                return new Location(9, 9);
            }
        };

        assertThat(painted).hasToString("{(0, 2)=wall}");
        assertThat(painted.remove(new Location(0, 2))).isEqualTo("wall");
        assertThat(lonely.getEmptyAdjacentLocations(ORIGIN)).containsExactly(new Location(0, 2));
        assertThat(new BoundedGrid<>(2, 2).getEmptyAdjacentLocations(stuck)).isEmpty();
    }
}
