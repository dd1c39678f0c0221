package karst.wumpus.classic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigInteger;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.wumpus.cave.ReusableBfs;
import karst.wumpus.cave.TunnelCave;
import karst.wumpus.engine.State;
import karst.wumpus.games.Dealer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TunnelCavesTest {
    /** A line for each room, and a column for each cave. */
    private static final String TABLE = """
            2 5 8    | 20 2 3   | 2 3 20   | 6 10 16  | 1 1 5    | 5 4 8
            1 3 10   | 19 1 4   | 1 3 4    | 6 7 17   | 2 2 5    | 1 5 6
            2 4 12   | 1 4 5    | 1 2 4    | 7 8 18   | 3 3 6    | 2 6 7
            3 5 14   | 2 3 6    | 2 3 5    | 8 9 19   | 4 4 6    | 3 7 8
            1 4 6    | 3 6 7    | 4 6 7    | 9 10 20  | 1 2 7    | 8 9 12
            5 7 15   | 4 5 8    | 5 7 8    | 1 2 15   | 3 4 7    | 5 9 10
            6 8 17   | 5 8 9    | 5 6 8    | 2 3 11   | 5 6 10   | 6 10 11
            1 7 9    | 6 7 10   | 6 7 9    | 3 4 12   | 8 9 9    | 7 11 12
            8 10 18  | 7 10 11  | 8 10 11  | 4 5 13   | 8 8 10   | 12 13 16
            2 9 11   | 8 9 12   | 9 11 12  | 1 5 14   | 7 9 11   | 9 13 14
            10 12 19 | 9 12 13  | 9 10 12  | 7 16 20  | 10 13 14 | 10 14 15
            3 11 13  | 10 11 14 | 10 11 13 | 8 16 17  | 12 13 13 | 11 15 16
            12 14 20 | 11 14 15 | 12 14 15 | 9 17 18  | 11 12 12 | 16 17 20
            4 13 15  | 12 13 16 | 13 15 16 | 10 18 19 | 11 15 16 | 13 17 18
            6 14 16  | 13 16 17 | 13 14 16 | 6 19 20  | 14 17 18 | 14 18 19
            15 17 20 | 14 15 18 | 14 15 17 | 1 11 12  | 14 19 20 | 15 19 20
            7 16 18  | 15 18 19 | 16 18 19 | 2 12 13  | 15 17 17 | 1 4 20
            9 17 19  | 16 17 20 | 17 19 20 | 3 13 14  | 15 18 18 | 1 2 17
            11 18 20 | 2 17 20  | 17 18 20 | 4 14 15  | 16 19 19 | 2 3 18
            13 16 19 | 1 18 19  | 1 18 19  | 5 11 15  | 16 20 20 | 3 4 19
            """;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void yobsCaveIsThatOfTheTableAndAllOfAPiece(int number) {
        TunnelCave cave = TunnelCaves.yobs(number);
        List<List<Integer>> column = TABLE.lines()
                .map(line -> Stream.of(line.split("\\|")[number].strip().split(" "))
                        .map(Integer::valueOf)
                        .sorted()
                        .toList())
                .toList();

        assertThat(cave.rooms().mapToObj(cave::tunnels)).containsExactlyElementsOf(column);
        assertThat(cave.rooms())
                .allMatch(room -> new ReusableBfs(21).flood(room, cave::exits).count() == 20);
        assertThat(((State) Dealer.classic().cave(number).deal(1)).cave()).isSameAs(cave);
    }

    @ParameterizedTest
    @CsvSource({"0, 60", "1, 60", "2, 60", "3, 60", "4, 60", "5, 0"})
    void tunnelsRunBothWaysExceptInTheLattice(int number, int twoWay) {
        assertThat(countTwoWay(TunnelCaves.yobs(number))).isEqualTo(twoWay);
    }

    @Test
    void onlyTheDendriteHasLoopsAndDoubledTunnels() {
        IntFunction<TunnelCave> cave = TunnelCaves::yobs;

        assertThat(IntStream.range(0, 6).filter(number -> hasSelfLoop(cave.apply(number))))
                .containsExactly(4);
        assertThat(IntStream.range(0, 6)
                        .filter(number -> cave.apply(number)
                                .rooms()
                                .anyMatch(room -> cave.apply(number).exits(room).size() < 3)))
                .containsExactly(4);
    }

    @Property(tries = 80, seed = "3")
    void randomCaveHasItsRoomsItsTunnelsAndATwoWayRing(
            @ForAll long seed,
            @ForAll @IntRange(min = 10, max = 250) int rooms,
            @ForAll @IntRange(min = 2, max = 25) int asked) {
        int tunnels = Math.min(asked, rooms - rooms / 4);
        TunnelCave cave = random(rooms, tunnels, seed);

        assertThat(cave.rooms())
                .containsExactlyElementsOf(
                        IntStream.rangeClosed(1, rooms).boxed().toList());
        assertThat(cave.rooms().mapToObj(cave::exits))
                .allSatisfy(exits -> assertThat(exits).hasSize(tunnels).isSorted());
        assertThat(IntStream.range(1, rooms)
                        .filter(stride -> BigInteger.valueOf(stride)
                                .gcd(BigInteger.valueOf(rooms))
                                .equals(BigInteger.ONE)))
                .anyMatch(stride -> cave.rooms().allMatch(room -> {
                    int next = (room - 1 + stride) % rooms + 1;
                    return cave.exits(room).contains(next) && cave.exits(next).contains(room);
                }));
    }

    @Test
    void randomCavesHaveOneWayTunnelsSomeReturnsAndAtTimesALoop() {
        List<TunnelCave> caves =
                IntStream.range(0, 200).mapToObj(seed -> random(20, 3, seed)).toList();

        assertThat(caves).allMatch(cave -> countTwoWay(cave) < 60).anyMatch(TunnelCavesTest::hasSelfLoop);
        // The ring has 40 ends, and mere luck would pair one or two more.
        assertThat(caves.stream()
                        .mapToLong(TunnelCavesTest::countTwoWay)
                        .average()
                        .orElseThrow())
                .isBetween(45.0, 52.0);
    }

    @ParameterizedTest
    @CsvSource({"9, 3, 10 to 250", "251, 3, 10 to 250", "20, 1, 2 to 25", "100, 26, 2 to 25", "10, 9, at most 8"})
    void randomCavePastALimitIsRefused(int rooms, int tunnels, String limit) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> random(rooms, tunnels, 1))
                .withMessageContaining(limit);
    }

    private static TunnelCave random(int rooms, int tunnels, long seed) {
        return (TunnelCave) ((State) Dealer.classic().randomCave(rooms, tunnels).deal(seed)).cave();
    }

    private static boolean hasSelfLoop(TunnelCave cave) {
        return cave.rooms().anyMatch(room -> cave.exits(room).contains(room));
    }

    private static long countTwoWay(TunnelCave cave) {
        return cave.rooms()
                .mapToLong(room -> cave.tunnels(room).stream()
                        .filter(end -> cave.tunnels(end).contains(room))
                        .count())
                .sum();
    }
}
