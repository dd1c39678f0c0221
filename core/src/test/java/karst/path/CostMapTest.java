package karst.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Random;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.MazeException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class CostMapTest {
    private static final double[] COSTS = {0, -0.0, 0.25, 1, 1, 1, 2, 255, 256, 1e12, Double.POSITIVE_INFINITY};

    @Property(tries = 100, seed = "14", shrinking = ShrinkingMode.OFF)
    void behavesAsAnArrayDoes(@ForAll long seed) {
        Random random = new Random(seed);
        int width = 1 + random.nextInt(70);
        int height = 1 + random.nextInt(70);
        CostMap map = new CostMap(width, height);
        double[] plain = new double[width * height];
        Arrays.fill(plain, 1);

        for (int edit = 0; edit < 12; edit++) {
            double cost = COSTS[random.nextInt(COSTS.length)];
            Cell corner = new Cell(random.nextInt(height), random.nextInt(width));
            Cell opposite = new Cell(random.nextInt(height), random.nextInt(width));
            Area area = switch (random.nextInt(5)) {
                case 0 -> new Area(0, 0, height - 1, width - 1);
                case 1, 2 -> Area.between(corner, corner);
                default -> Area.between(corner, opposite);
            };
            CostMap before = CostMap.copyOf(map);
            double[] plainBefore = plain.clone();
            map.set(area.top(), area.left(), cost);
            map.fill(new Cell(area.bottom(), area.left()), new Cell(area.top(), area.right()), cost);
            for (int row = area.top(); row <= area.bottom(); row++) {
                Arrays.fill(plain, row * width + area.left(), row * width + area.right() + 1, Math.abs(cost));
            }
            assertHolds(map, plain);
            assertHolds(before, plainBefore);
        }
    }

    private static void assertHolds(CostMap map, double[] plain) {
        double[] listed = new double[plain.length];
        Arrays.fill(listed, 1);
        for (Area area : map.storedAreas()) {
            boolean holdsAny = false;
            for (int row = area.top(); row <= area.bottom(); row++) {
                for (int col = area.left(); col <= area.right(); col++) {
                    listed[row * map.getWidth() + col] = map.get(row, col);
                    holdsAny |= map.get(row, col) != 1;
                }
            }
            assertThat(holdsAny).isTrue();
        }
        assertThat(Arrays.equals(listed, plain)).isTrue();
        assertThat(map.getLeastCost()).isEqualTo(Arrays.stream(plain).min().orElseThrow());
    }

    @Test
    void thinFillOfAFractionIsRefusedBeforeItFillsTheHeap() {
        CostMap map = new CostMap(60_000_000, 60_000_000);

        // At eight bytes for each cell of the squares that it crosses, this is 1.5 GB.
        assertThatThrownBy(() -> map.fill(new Cell(0, 0), new Cell(0, 6_000_000), 2.5))
                .hasMessageContaining("raise java -Xmx");
        assertThat(map.getStoredBytes()).isZero();
    }

    @Test
    void storedBytesFollowTheFormOfEachSquare() {
        CostMap map = new CostMap(64, 64);
        assertThat(map.getStoredBytes()).isZero();

        map.set(0, 0, 2);
        assertThat(map.getStoredBytes()).isBetween(1_024L, 1_200L);
        map.set(0, 1, 2.5);
        assertThat(map.getStoredBytes()).isBetween(8_192L, 8_400L);
        assertThat(CostMap.copyOf(map).getStoredBytes()).isEqualTo(map.getStoredBytes());
        map.fill(new Cell(0, 0), new Cell(31, 31), 3);
        assertThat(map.getStoredBytes()).isBetween(1L, 200L);
    }

    @Test
    void memoryIsGivenBackAsCellsAreRestored() {
        CostMap map = new CostMap(1_000_000, 1_000_000);
        for (int cell = 0; cell < 100_000; cell++) {
            map.set(cell, cell, 2.5);
            map.set(cell, cell, 1);
        }
        assertThat(map.getStoredBytes()).isZero();

        map.fill(new Cell(0, 0), new Cell(31, 63), 5);
        map.set(0, 0, 7);
        long before = map.getStoredBytes();
        for (int col : new int[] {1, 40}) {
            map.set(1, col, Double.POSITIVE_INFINITY);
            map.set(1, col, 5);
        }
        assertThat(map.getStoredBytes()).isEqualTo(before);
    }

    @Property(tries = 20, seed = "16", shrinking = ShrinkingMode.OFF)
    void squaresComeAndGoInAnyOrder(@ForAll long seed) {
        Random random = new Random(seed);
        CostMap map = new CostMap(32 * 20, 32 * 20);
        double[] plain = new double[400];
        Arrays.fill(plain, 1);

        for (int edit = 0; edit < 4_000; edit++) {
            int square = random.nextInt(400);
            plain[square] = random.nextInt(2_000) > edit ? COSTS[random.nextInt(COSTS.length)] : 1;
            map.set(square / 20 * 32, square % 20 * 32, plain[square]);
            int asked = random.nextInt(400);
            assertThat(map.get(asked / 20 * 32, asked % 20 * 32) == plain[asked])
                    .isTrue();
        }
        assertThat(map.storedAreas())
                .hasSize((int) Arrays.stream(plain).filter(cost -> cost != 1).count());
    }

    @Test
    void aGiantMapStoresOnlyWhatIsSetAndRefusesAGiantFill() {
        int last = Integer.MAX_VALUE - 1;
        CostMap map = new CostMap(last + 1, last + 1);
        map.fill(new Cell(last, last), new Cell(last - 1, last - 1), 0.5);

        assertThatThrownBy(() -> map.fill(new Cell(0, 0), new Cell(last, last), 2))
                .isInstanceOf(MazeException.class);
        assertThat(map.storedAreas()).containsExactly(new Area(last - 30, last - 30, last, last));
        assertThat(map.get(0, 0)).isEqualTo(1);

        map.fill(new Cell(0, 0), new Cell(last, last), 1);
        assertThat(map.storedAreas()).isEmpty();
    }

    @Test
    void refusesWhatIsNoCost() {
        CostMap map = new CostMap(2, 2);

        for (double cost : new double[] {-1, Double.NaN, 2e12, Double.NEGATIVE_INFINITY}) {
            assertThatThrownBy(() -> map.set(0, 1, cost)).hasMessageStartingWith("cell (0, 1) costs " + cost);
        }
        assertThatThrownBy(() -> map.get(0, 2)).hasMessage("column 2 is outside 0 to 1");
    }
}
