package karst.editor.paint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import karst.maze.Area;
import karst.maze.ChunkedMaze;
import karst.view.map.Areas;

/**
 * A downsampled part of a maze: one tone for each square of 2<sup>shift</sup> cells on a side. It costs those squares
 * and the stored chunks, never the cells: from afar it counts what is stored, and reads only mixed chunks.
 *
 * <p>The tones of mixed squares keep well clear of those of uniform ones, so one stored cell shows from any distance.
 * A computed background is not computed from afar, but shown in one middle tone.
 */
final class MazeRaster {
    static final int OPEN = 0;
    static final int WALL = 250;

    /** Stored cells over a background, from too far to read them. */
    static final int EDITED = 255;

    private static final int UNKNOWN = WALL / 2;
    private static final int LEAST_CONTRAST = 70;
    private static final int CHUNK_SHIFT = 6;
    private static final int MOST_CHUNKS_READ = 1 << 14;
    private static final int MOST_CHUNKS_COMPUTED = 1 << 10;
    private static final int MOST_ISOLATED = 200;

    private final ChunkedMaze maze;
    private final boolean computed;
    private final int shift;

    /** In squares. */
    private final Area grid;

    private final byte[] tones;
    private final List<Area> isolatedCells = new ArrayList<>();

    MazeRaster(ChunkedMaze maze, Area area, int shift) {
        this.maze = maze;
        this.computed = maze.getBackground().isPresent();
        this.shift = shift;
        this.grid = Areas.coarse(area, shift);
        this.tones = new byte[(int) Areas.cells(grid)];
        if (shift == 0) {
            readCells();
        } else {
            downsample(area);
        }
    }

    /** Returns the rows and columns of its squares. */
    Area grid() {
        return grid;
    }

    /** Returns the tone of a square, counted row by row. */
    int tone(int index) {
        return Byte.toUnsignedInt(tones[index]);
    }

    /** Returns where stored cells lie so few and so alone that the eye would miss them, unless that is everywhere. */
    List<Area> isolatedCells() {
        return isolatedCells;
    }

    private void readCells() {
        int width = Areas.width(grid);
        int index = 0;
        for (int row = grid.top(); row <= grid.bottom(); row++) {
            long open = 0;
            for (int col = 0; col < width; col++) {
                open = col % Long.SIZE == 0 ? maze.getOpenBits(row, grid.left() + col) : open >>> 1;
                tones[index++] = (byte) ((~open & 1) * WALL);
            }
        }
    }

    private void downsample(Area area) {
        int coarse = Math.max(shift, CHUNK_SHIFT);
        int top = area.top() >> coarse;
        int left = area.left() >> coarse;
        long[][] counts = maze.countStoredCells(Areas.first(area), Areas.last(area), 1 << coarse);
        boolean reads =
                shift < CHUNK_SHIFT && mixedChunks(counts) <= (computed ? MOST_CHUNKS_COMPUTED : MOST_CHUNKS_READ);
        Arrays.fill(tones, (byte) (computed ? UNKNOWN : maze.getDefaultValue() ? OPEN : WALL));
        for (int row = 0; row < counts.length; row++) {
            for (int col = 0; col < counts[row].length; col++) {
                if (counts[row][col] != 0) {
                    shade(Areas.square(maze, top + row, left + col, coarse), counts[row][col], reads);
                }
            }
        }
        IsolatedCells.in(counts, 4L << (2 * shift), MOST_ISOLATED)
                .forEach(
                        at -> isolatedCells.add(pinpoint(Areas.square(maze, top + at.row(), left + at.col(), coarse))));
    }

    /** Counts the chunks that are neither empty nor full. */
    private static long mixedChunks(long[][] counts) {
        return Arrays.stream(counts)
                .flatMapToLong(Arrays::stream)
                .filter(count -> count != 0 && count != Long.SIZE * Long.SIZE)
                .count();
    }

    private void shade(Area block, long stored, boolean reads) {
        long cells = Areas.cells(block);
        if (reads && stored < cells) {
            readChunk(block);
            return;
        }
        int tone = computed ? EDITED : toneOf(maze.getDefaultValue() ? stored : cells - stored, cells);
        int first = Math.max(grid.left(), block.left() >> shift);
        int last = Math.min(grid.right(), block.right() >> shift);
        int bottom = Math.min(grid.bottom(), block.bottom() >> shift);
        for (int row = Math.max(grid.top(), block.top() >> shift); row <= bottom; row++) {
            Arrays.fill(tones, indexOf(row, first), indexOf(row, last) + 1, (byte) tone);
        }
    }

    private void readChunk(Area chunk) {
        long[] open = new long[Areas.height(chunk)];
        Arrays.setAll(open, line -> maze.getOpenBits(chunk.top() + line, chunk.left()));
        int side = 1 << shift;
        int first = Math.max(grid.left(), chunk.left() >> shift);
        int last = Math.min(grid.right(), chunk.right() >> shift);
        int bottom = Math.min(grid.bottom(), chunk.bottom() >> shift);
        for (int row = Math.max(grid.top(), chunk.top() >> shift); row <= bottom; row++) {
            int firstLine = (row << shift) - chunk.top();
            int lines = Math.min(side, open.length - firstLine);
            for (int col = first; col <= last; col++) {
                long mask = ((1L << side) - 1) << ((col << shift) - chunk.left());
                int cells = lines * Math.min(side, chunk.right() - (col << shift) + 1);
                int walls = cells;
                for (int line = firstLine; line < firstLine + lines; line++) {
                    walls -= Long.bitCount(open[line] & mask);
                }
                tones[indexOf(row, col)] = (byte) toneOf(walls, cells);
            }
        }
    }

    /** Narrows a block down to one of its stored cells, if it is larger than a square. */
    private Area pinpoint(Area block) {
        return shift >= CHUNK_SHIFT
                ? block
                : IsolatedCells.cellIn(maze, block)
                        .map(cell -> Area.between(cell, cell))
                        .orElse(block);
    }

    private int indexOf(int row, int col) {
        return (row - grid.top()) * Areas.width(grid) + (col - grid.left());
    }

    private static int toneOf(long walls, long cells) {
        if (walls == 0 || walls == cells) {
            return walls == 0 ? OPEN : WALL;
        }
        return LEAST_CONTRAST + (int) ((WALL - 2 * LEAST_CONTRAST) * ((float) walls / cells));
    }
}
