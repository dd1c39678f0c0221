package karst.wumpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.LongStream;
import karst.generate.Dice;
import karst.maze.Cell;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DealTest {

    @Property(tries = 400, seed = "1")
    void caveIsConnectedAndSmellsAsBreadthFirstSearchSays(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 9) int width,
            @ForAll @IntRange(min = 1, max = 9) int height) {
        Assume.that(width * height >= 4);
        Game game = Game.deal(width, height, new Dice(seed));

        Map<Cell, Integer> doorsAway = flood(game.cave(), game.lair());

        assertThat(doorsAway).hasSize(width * height);
        doorsAway.forEach((room, doors) -> assertThat(game.smells(room)).isEqualTo(doors <= 2));
        assertThat(doorsAway.get(game.hunter().room())).isGreaterThan(2);
    }

    @Test
    void defaultCaveHasASpanningTreeAndSevenLoops() {
        Cave cave = Game.deal(8, 6, new Dice(3)).cave();

        int doorEnds = flood(cave, new Cell(0, 0)).keySet().stream()
                .mapToInt(room -> cave.doors(room).size())
                .sum();

        assertThat(doorEnds / 2).isEqualTo(47 + 7);
    }

    @Test
    void seedDecidesTheGameAndAnyRoomCanBeTheLair() {
        assertThat(describe(5)).isEqualTo(describe(5)).isNotEqualTo(describe(6));
        assertThat(LongStream.range(0, 600)
                        .mapToObj(seed -> Game.deal(8, 6, new Dice(seed)).lair())
                        .distinct())
                .hasSize(48);
    }

    @Test
    void longWalkInTheLargestCaveRemembersExactlyItsRooms() {
        Dice dice = new Dice(9);
        Game game = Game.deal(1_000, 1_000, dice);
        Set<Cell> seen = new HashSet<>(Set.of(game.hunter().room()));
        for (int step = 0; step < 20_000; step++) {
            Direction way = dice.pick(game.cave().doors(game.hunter().room()));
            game = game.play(new Command.Move(way)).game();
            seen.add(game.hunter().room());
        }

        assertThat(game.cave().vertices().stream().map(Cave::roomOf).filter(game::hasVisited))
                .hasSizeGreaterThan(100)
                .containsExactlyInAnyOrderElementsOf(seen);
    }

    @ParameterizedTest
    @CsvSource({"1,1,small", "3,1,small", "0,9,small", "-2,-2,small", "1001,1,large", "65536,65536,large"})
    void impossibleSizeIsRefusedByName(int width, int height, String fault) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Game.deal(width, height, new Dice(1)))
                .withMessageContaining(width + "x" + height + " rooms is too " + fault);
    }

    private static List<Object> describe(long seed) {
        Game game = Game.deal(8, 6, new Dice(seed));
        return List.of(game.hunter().room(), flood(game.cave(), game.lair()));
    }

    private static Map<Cell, Integer> flood(Cave cave, Cell source) {
        Map<Cell, Integer> doorsAway = new HashMap<>(Map.of(source, 0));
        Queue<Cell> queue = new ArrayDeque<>(List.of(source));
        while (!queue.isEmpty()) {
            Cell room = queue.remove();
            for (Direction way : cave.doors(room)) {
                if (doorsAway.putIfAbsent(way.from(room), doorsAway.get(room) + 1) == null) {
                    queue.add(way.from(room));
                }
            }
        }
        return doorsAway;
    }
}
