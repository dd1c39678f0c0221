package karst.wumpus.cave;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import karst.generate.Dice;
import karst.maze.ChunkedMaze;
import karst.wumpus.Direction;
import karst.wumpus.Drawn;
import karst.wumpus.engine.Level;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class GridCavesTest {

    @Test
    void largestPieceOfAMapBecomesTheCave() {
        GridCave cave = GridCaves.of(Drawn.map("""
                ..#..
                ###.#
                .#...
                """));

        assertThat(cave.rooms()).containsExactly(3, 4, 8, 12, 13, 14);
        assertThat(cave.doors(13)).containsExactly(Direction.NORTH, Direction.EAST, Direction.WEST);
        assertThat(cave.exits(4)).containsExactly(3);
    }

    @Test
    void mapWithoutNeighbouringCellsIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GridCaves.of(Drawn.map(".#\n#.")))
                .withMessage("no two open cells are neighbours");
    }

    @Test
    void giantMapIsRefusedByItsSize() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GridCaves.of(new ChunkedMaze(60_000_000, 60_000_000)))
                .withMessageContaining("60000000x60000000");
    }

    @Test
    void doorWithOneSideOrOffTheGridIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GridCaves.of(2, 1, room -> room == 0 ? DoorMask.of(Direction.EAST) : 0))
                .withMessage("room 0,0 has a door with no other side");
        assertThatIllegalArgumentException().isThrownBy(() -> GridCaves.of(2, 2, room -> DoorMask.ALL));
    }

    @Test
    void gridWithoutDoorsIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GridCaves.of(2, 2, room -> 0))
                .withMessage("it has no doors");
    }

    @Property(tries = 60, seed = "6")
    void dugCaveJoinsEveryRoomByTwoWayDoorsAndDijkstraCountsThem(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 14) int width,
            @ForAll @IntRange(min = 2, max = 14) int height) {
        GridCave cave = GridCaves.dig(new Lattice(width, height), new Dice(seed));
        Level level = new Level(cave, 0, width, RoomSet.EMPTY, RoomSet.EMPTY, Cave.NOWHERE, 1);
        ReusableBfs search = new ReusableBfs(cave.places());

        assertThat(search.flood(width, cave::exits)).hasSize(width * height);
        assertThat(cave.rooms())
                .allMatch(room -> cave.exits(room).stream()
                        .allMatch(next -> cave.exits(next).contains(room)))
                .allMatch(room -> level.doorsFromLair(room) == search.stepsTo(room));
    }
}
