package karst.classroom.grade;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.EditVisitor;

/**
 * The walls of a maze at one step, for comparing. Time and memory follow the maze's fills and stored chunks, never its
 * area. Of a computed background it holds only the first chunk, which tells one background from another.
 */
final class WallSnapshot {
    static final WallSnapshot NONE = new WallSnapshot(1, 1, true);

    private static final int SIDE = Long.SIZE;

    private final ChunkedMaze walls;
    private final List<Area> fills = new ArrayList<>();
    private final List<Cell> chunks = new ArrayList<>();

    private WallSnapshot(int width, int height, boolean isOpen) {
        walls = new ChunkedMaze(width, height, isOpen);
    }

    static WallSnapshot of(ChunkedMaze maze) {
        WallSnapshot snapshot = new WallSnapshot(maze.getWidth(), maze.getHeight(), maze.getDefaultValue());
        maze.describeTo(new EditVisitor<RuntimeException>() {
            @Override
            public void fill(Area area) {
                snapshot.fill(area);
            }

            @Override
            public void flip(int top, int left, long[] words) {
                snapshot.flip(top, left, words);
            }
        });
        maze.getBackground().ifPresent(background -> snapshot.flip(0, 0, background.chunkAt(0, 0)));
        return snapshot;
    }

    private void fill(Area area) {
        fills.add(area);
        walls.fill(new Cell(area.top(), area.left()), new Cell(area.bottom(), area.right()), !walls.getDefaultValue());
    }

    private void flip(int top, int left, long[] words) {
        chunks.add(new Cell(top, left));
        for (int row = 0; row < SIDE; row++) {
            walls.setOpenBits(top + row, left, walls.getOpenBits(top + row, left) ^ words[row]);
        }
    }

    static WallSnapshot readFrom(DataInput in) throws IOException {
        WallSnapshot snapshot = new WallSnapshot(in.readInt(), in.readInt(), in.readBoolean());
        for (int left = in.readInt(); left > 0; left--) {
            snapshot.fill(new Area(in.readInt(), in.readInt(), in.readInt(), in.readInt()));
        }
        for (int left = in.readInt(); left > 0; left--) {
            Cell chunk = new Cell(in.readInt(), in.readInt());
            snapshot.chunks.add(chunk);
            for (int row = 0; row < SIDE; row++) {
                snapshot.walls.setOpenBits(chunk.row() + row, chunk.col(), in.readLong());
            }
        }
        return snapshot;
    }

    void writeTo(DataOutput out) throws IOException {
        writeInts(out, walls.getWidth(), walls.getHeight());
        out.writeBoolean(walls.getDefaultValue());
        out.writeInt(fills.size());
        for (Area area : fills) {
            writeInts(out, area.top(), area.left(), area.bottom(), area.right());
        }
        out.writeInt(chunks.size());
        for (Cell chunk : chunks) {
            writeInts(out, chunk.row(), chunk.col());
            for (int row = 0; row < SIDE; row++) {
                out.writeLong(walls.getOpenBits(chunk.row() + row, chunk.col()));
            }
        }
    }

    private static void writeInts(DataOutput out, int... values) throws IOException {
        for (int value : values) {
            out.writeInt(value);
        }
    }

    /** Returns the first cell, row by row, that is a wall in just one of two mazes. A cell outside a maze is none. */
    Optional<Cell> firstDifferenceFrom(WallSnapshot other) {
        return Stream.concat(edges(), other.edges())
                .<Cell>mapMulti((start, differing) -> {
                    long bits = wallBits(start) ^ other.wallBits(start);
                    if (bits != 0) {
                        differing.accept(new Cell(start.row(), start.col() + Long.numberOfTrailingZeros(bits)));
                    }
                })
                .min(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::col));
    }

    /**
     * Returns where the runs of 64 cells begin that cover each chunk, the row and column just past it, and the corners
     * of each rectangle. Two mazes cannot begin to differ anywhere else, since there each cell follows from its
     * neighbours to the north, west and north-west.
     */
    private Stream<Cell> edges() {
        Stream<Cell> corners = Stream.concat(
                        fills.stream(), Stream.of(new Area(0, 0, walls.getHeight() - 1, walls.getWidth() - 1)))
                .flatMap(area -> Stream.of(
                        new Cell(area.top(), area.left()),
                        new Cell(area.top(), area.right() + 1),
                        new Cell(area.bottom() + 1, area.left()),
                        new Cell(area.bottom() + 1, area.right() + 1)));
        Stream<Cell> rows = chunks.stream()
                .flatMap(chunk -> IntStream.rangeClosed(0, SIDE)
                        .boxed()
                        .flatMap(row -> Stream.of(
                                new Cell(chunk.row() + row, chunk.col()),
                                new Cell(chunk.row() + row, chunk.col() + SIDE))));
        return Stream.concat(corners, rows);
    }

    private long wallBits(Cell start) {
        long cellsInside = (long) walls.getWidth() - start.col();
        if (start.row() < 0 || start.col() < 0 || start.row() >= walls.getHeight() || cellsInside <= 0) {
            return 0;
        }
        return ~walls.getOpenBits(start.row(), start.col()) & (cellsInside >= SIDE ? -1L : (1L << cellsInside) - 1);
    }
}
