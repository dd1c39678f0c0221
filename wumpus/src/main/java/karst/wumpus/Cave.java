package karst.wumpus;

import java.util.Arrays;
import java.util.List;
import karst.generate.Backtracker;
import karst.generate.Dice;
import karst.generate.Loops;
import karst.graph.Graph;
import karst.graph.ShortestPaths;
import karst.graph.Vertex;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.Maze;

/**
 * Rooms on a grid, and the two-way doors between them. Every room can be reached. Immutable.
 *
 * <p>The cave is held in a maze: room (row, col) is its cell (2 row + 1, 2 col + 1), and a door is the open cell
 * between two of those. The rooms are also the vertices of a graph, in which each door has weight 1.
 */
public final class Cave {
    private static final int LONGEST_SIDE = 1_000;

    /** The hunter starts outside the smell, and so three doors or more from the wumpus. */
    private static final int FEWEST_ROOMS = 4;

    /** The heap that a room needs while its cave is dug and searched. */
    private static final int BYTES_PER_ROOM = 240;

    /** In a cave without loops no smell can be traced from two sides; with many, it stops feeling like a cave. */
    private static final double SHARE_OF_WALLS_OPENED = 0.2;

    private final Maze maze;
    private final Graph graph = new Graph();

    /** Row by row. */
    private final Vertex[] rooms;

    /** Takes over a maze whose sides are odd. */
    Cave(Maze maze) {
        this.maze = maze;
        this.rooms = new Vertex[width() * height()];
        Arrays.setAll(rooms, index -> new Vertex(index % width(), index / width()));
        for (Vertex vertex : rooms) {
            graph.addVertex(vertex);
        }
        for (Vertex vertex : rooms) {
            Cell room = roomOf(vertex);
            for (Direction way : List.of(Direction.EAST, Direction.SOUTH)) {
                if (hasDoor(room, way)) {
                    graph.addBiEdge(vertex, vertexOf(way.from(room)));
                }
            }
        }
    }

    /** Digs a spanning tree, and then some loops. */
    static Cave dig(int width, int height, Dice dice) {
        checkSize(width, height);
        ChunkedMaze maze = Backtracker.dig(2 * width + 1, 2 * height + 1, dice);
        Loops.open(maze, SHARE_OF_WALLS_OPENED, dice);
        return new Cave(maze);
    }

    private static void checkSize(int width, int height) {
        String cave = "a cave of " + width + "x" + height + " rooms ";
        if (width > LONGEST_SIDE || height > LONGEST_SIDE) {
            throw new IllegalArgumentException(cave + "is too large: a side may be at most " + LONGEST_SIDE);
        }
        if (width < 1 || height < 1 || width * height < FEWEST_ROOMS) {
            throw new IllegalArgumentException(cave + "is too small: it takes " + FEWEST_ROOMS
                    + " rooms, such as 2x2, to start outside the smell");
        }
        long bytes = (long) width * height * BYTES_PER_ROOM;
        if (bytes > Runtime.getRuntime().maxMemory()) {
            throw new IllegalArgumentException(
                    cave + "does not fit in Java's heap: give it more, as in JDK_JAVA_OPTIONS=-Xmx"
                            + ((bytes >> 26) + 1) * 64 + "m");
        }
    }

    /** Returns the number of rooms from west to east. */
    public int width() {
        return maze.getWidth() / 2;
    }

    /** Returns the number of rooms from north to south. */
    public int height() {
        return maze.getHeight() / 2;
    }

    /** Tells whether the cave has this room. */
    public boolean contains(Cell room) {
        return room.row() >= 0 && room.row() < height() && room.col() >= 0 && room.col() < width();
    }

    /** Tells whether a door leads this way from a room. A place outside the cave has none. */
    public boolean hasDoor(Cell room, Direction way) {
        return contains(room) && maze.isOpen(2 * room.row() + 1 + way.rowStep(), 2 * room.col() + 1 + way.colStep());
    }

    /** Returns a room's doors, clockwise from north. */
    public List<Direction> doors(Cell room) {
        return Arrays.stream(Direction.values())
                .filter(way -> hasDoor(room, way))
                .toList();
    }

    List<Vertex> vertices() {
        return Arrays.asList(rooms);
    }

    int indexOf(Cell room) {
        return room.row() * width() + room.col();
    }

    Vertex vertexOf(Cell room) {
        return rooms[indexOf(room)];
    }

    static Cell roomOf(Vertex vertex) {
        return new Cell(vertex.getY(), vertex.getX());
    }

    ShortestPaths pathsFrom(Vertex room) {
        return graph.shortestPathsFrom(room);
    }
}
