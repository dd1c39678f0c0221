package karst.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.EnumSource.Mode.EXCLUDE;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import karst.maze.ChunkedMaze;
import karst.maze.DimensionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class GeneratorTest {
    private record Order(int width, int height, long seed) {
        ChunkedMaze from(Generator kind) {
            return kind.generate(width, height, seed);
        }
    }

    /** Every tiny size, long strips both ways, and sizes by chance on both sides of a chunk's. */
    private static List<Order> orders() {
        Dice dice = new Dice(1);
        List<Order> orders = new ArrayList<>();
        for (int side = 3; side <= 10; side++) {
            for (int other = 3; other <= 10; other++) {
                orders.add(new Order(side, other, dice.nextLong()));
            }
            orders.add(new Order(side, 700, dice.nextLong()));
            orders.add(new Order(700, side, dice.nextLong()));
        }
        for (int count = 0; count < 40; count++) {
            orders.add(new Order(3 + dice.nextInt(140), 3 + dice.nextInt(140), dice.nextLong()));
        }
        return orders;
    }

    static Stream<Generator> perfectKinds() {
        return Stream.of(Generator.values()).filter(Generator::isPerfect);
    }

    @ParameterizedTest
    @MethodSource("perfectKinds")
    void perfectMazeIsATreeThroughEveryRoom(Generator kind) {
        for (Order order : orders()) {
            ChunkedMaze maze = order.from(kind);

            int rooms = 0;
            for (int row = 1; row < order.height - 1; row += 2) {
                for (int col = 1; col < order.width - 1; col += 2) {
                    rooms += maze.isOpen(row, col) ? 1 : 0;
                }
            }
            MazeMetrics survey = MazeMetrics.of(maze);
            assertThat(rooms).as("%s", order).isEqualTo(((order.width - 1) / 2) * ((order.height - 1) / 2));
            assertThat(survey).as("%s", order).isEqualTo(new MazeMetrics(2 * rooms - 1, 1, 0, survey.deadEnds()));
        }
    }

    static Stream<Generator> otherKinds() {
        return Stream.of(Generator.values()).filter(kind -> !kind.isPerfect());
    }

    @ParameterizedTest
    @MethodSource("otherKinds")
    void levelIsOneRegionWalledAllRound(Generator kind) {
        for (Order order : orders()) {
            assertThat(MazeMetrics.of(order.from(kind)).regions())
                    .as("%s", order)
                    .isOne();
        }
    }

    @ParameterizedTest
    @CsvSource({"CAVE, 0.5, 0.65", "DUNGEON, 0.2, 0.35"})
    void levelHasSpaceAndLoops(Generator kind, double least, double most) {
        MazeMetrics survey = MazeMetrics.of(kind.generate(400, 400, 1));

        assertThat(survey.regions()).isOne();
        assertThat(survey.open() / 160_000.0).isBetween(least, most);
        assertThat(survey.loops()).isPositive();
    }

    @Test
    void noCorridorOfADungeonLeadsNowhere() {
        assertThat(MazeMetrics.of(Generator.DUNGEON.generate(400, 400, 2)).deadEnds())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "BACKTRACKER, 10.0", "KRUSKAL, 30.6", "PRIM, 35.5", "WILSON, 29.3", "ELLER, 29.6",
        "HUNT_AND_KILL, 9.4", "SIDEWINDER, 27.7", "BINARY_TREE, 25.0", "DIVISION, 26.9", "ENDLESS, 10.2"
    })
    void deadEndsHaveTheirKnownShareOfTheRooms(Generator kind, double percent) {
        int deadEnds = MazeMetrics.of(kind.generate(601, 601, 1)).deadEnds();

        assertThat(100.0 * deadEnds / (300 * 300)).isCloseTo(percent, within(0.4));
    }

    @ParameterizedTest
    @EnumSource
    void seedDecidesEverything(Generator kind) {
        String first = MazeMetrics.drawing(kind.generate(41, 21, 7));

        assertThat(MazeMetrics.drawing(kind.generate(41, 21, 7))).isEqualTo(first);
        assertThat(MazeMetrics.drawing(kind.generate(41, 21, 8))).isNotEqualTo(first);
    }

    @Test
    void evenSideLeavesAThickerLastWall() {
        assertThat(MazeMetrics.drawing(Generator.KRUSKAL.generate(6, 4, 1))).isEqualTo("""
                ######
                #...##
                ######
                ######
                """);
    }

    @ParameterizedTest
    @EnumSource
    void sideWithNoRoomIsRefused(Generator kind) {
        for (Order order : List.of(new Order(2, 9, 0), new Order(9, 0, 0), new Order(-5, -5, 0))) {
            assertThatThrownBy(() -> order.from(kind))
                    .isInstanceOf(DimensionException.class)
                    .hasMessageContaining("3 or more");
        }
    }

    @ParameterizedTest
    @EnumSource(mode = EXCLUDE, names = "ENDLESS")
    void tooManyCellsAreRefused(Generator kind) {
        for (int side : new int[] {32_769, Integer.MAX_VALUE}) {
            assertThatThrownBy(() -> kind.generate(side, side, 0))
                    .isInstanceOf(DimensionException.class)
                    .hasMessageContaining("at most 1073741824");
        }
    }

    @Test
    void workTooLargeForTheHeapIsRefusedWithTheRemedy() {
        assertThatThrownBy(() ->
                        GeneratorLimits.check(101, 101, Runtime.getRuntime().maxMemory()))
                .isInstanceOf(DimensionException.class)
                .hasMessageContainingAll("101 x 101", "heap", "-Xmx");
    }

    @Test
    void kindsAreSpelledAsTheCommandSpellsThem() {
        assertThat(Generator.HUNT_AND_KILL).hasToString("hunt-and-kill");
    }
}
