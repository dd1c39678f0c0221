package karst.classroom.grade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static karst.classroom.result.WorldDifference.NOTHING;
import static karst.classroom.result.WorldDifference.WALL;

import info.gridworld.world.World;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import karst.actors.MazeGrid;
import karst.classroom.result.WorldDifference;
import karst.maze.ChunkedMaze;
import karst.runner.headless.WorldState;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;

/**
 * All that is compared of a world at one step. Walls seldom change, so while they do not, one snapshot after another
 * has the very same {@link WallSnapshot}, which is neither written nor compared again.
 *
 * @param occupants its occupants
 * @param walls its walls
 * @param message its message, or empty
 */
record WorldSnapshot(OccupantSnapshot occupants, WallSnapshot walls, String message) {
    private static final int LONGEST_MESSAGE_SHOWN = 120;

    /** Takes one snapshot after another of a running world. */
    static final class Reader {
        private final Set<WorldAspect> ignored;
        private @Nullable ChunkedMaze maze;
        private long version;
        private WallSnapshot walls = WallSnapshot.NONE;

        Reader(Set<WorldAspect> ignored) {
            this.ignored = ignored;
        }

        /** Looks at the world. This calls the program's code. */
        WorldSnapshot read(World<?> world) {
            ChunkedMaze now = !ignored.contains(WorldAspect.WALLS) && world.getGrid() instanceof MazeGrid<?> grid
                    ? grid.getMaze()
                    : null;
            if (now == null) {
                walls = WallSnapshot.NONE;
            } else if (!now.equals(maze) || now.getVersion() != version) {
                walls = WallSnapshot.of(now);
                version = now.getVersion();
            }
            maze = now;
            String message = ignored.contains(WorldAspect.MESSAGE) ? null : WorldState.messageOf(world);
            // As it would be read back from a trace, even with half a surrogate pair in it.
            String text = new String(Objects.requireNonNullElse(message, "").getBytes(UTF_8), UTF_8);
            return new WorldSnapshot(OccupantSnapshot.of(world, ignored), walls, text);
        }

        /** Tells whether the world that was read last has a wall in a cell, even one of a computed background. */
        boolean isWall(int row, int col) {
            return maze != null && row < maze.getHeight() && col < maze.getWidth() && !maze.isOpen(row, col);
        }
    }

    static WorldSnapshot readFrom(DataInput in, WallSnapshot wallsBefore) throws IOException {
        OccupantSnapshot occupants = OccupantSnapshot.readFrom(in);
        WallSnapshot walls = in.readBoolean() ? wallsBefore : WallSnapshot.readFrom(in);
        byte[] message = new byte[in.readInt()];
        in.readFully(message);
        return new WorldSnapshot(occupants, walls, new String(message, UTF_8));
    }

    void writeTo(DataOutput out, WallSnapshot wallsBefore) throws IOException {
        occupants.writeTo(out);
        out.writeBoolean(walls.equals(wallsBefore));
        if (!walls.equals(wallsBefore)) {
            walls.writeTo(out);
        }
        byte[] bytes = message.getBytes(UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    /**
     * Returns the first cell, row by row, that is not as expected; or else the message, if that is not.
     *
     * @param source what has just taken this snapshot
     * @param wallsMatch whether that is known already
     */
    Optional<WorldDifference> differenceFrom(WorldSnapshot expected, Reader source, boolean wallsMatch) {
        Optional<WorldDifference> wall = wallsMatch
                ? Optional.empty()
                : walls.firstDifferenceFrom(expected.walls)
                        .map(cell -> source.isWall(cell.row(), cell.col())
                                ? new WorldDifference(cell.row(), cell.col(), NOTHING, WALL)
                                : new WorldDifference(cell.row(), cell.col(), WALL, NOTHING));
        Optional<WorldDifference> text = message.equals(expected.message)
                ? Optional.empty()
                : Optional.of(new WorldDifference(null, null, expected.describeMessage(), describeMessage()));
        return Stream.of(occupants.differenceFrom(expected.occupants), wall, text)
                .flatMap(Optional::stream)
                .reduce(WorldDifference::first);
    }

    private String describeMessage() {
        return message.isEmpty()
                ? "no message"
                : "the message '" + Texts.shortened(message, LONGEST_MESSAGE_SHOWN) + "'";
    }
}
