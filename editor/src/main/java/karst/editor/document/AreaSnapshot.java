package karst.editor.document;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import karst.maze.Area;
import karst.maze.ChunkedMaze;
import karst.maze.EditVisitor;
import karst.view.map.Areas;

/**
 * A copy of a rectangle of a maze, for undo. A small one is kept as its cells, 64 to a word. A large one is kept as the
 * maze keeps it, as fills and the words that differ from them, so it costs what was stored there and not its area.
 */
final class AreaSnapshot {
    private static final long MOST_CELLS_COPIED = 1 << 20;
    private static final int BYTES_OF_OVERHEAD = 160;
    private static final int BYTES_PER_FILL = 64;

    private final ChunkedMaze maze;
    private final Area area;
    private final List<Fill> fills = new ArrayList<>();

    /** Pairs: a row and column as one number, and the 64 cells from there on. */
    private long[] words = new long[2];

    private int used;

    private record Fill(Area area, boolean open) {}

    /** Over a computed background no fill can bring cells back, so there it always costs the area. */
    AreaSnapshot(ChunkedMaze maze, Area area) {
        this.maze = maze;
        this.area = area;
        if (Areas.cells(area) <= MOST_CELLS_COPIED || maze.getBackground().isPresent()) {
            keepEveryWord();
        } else {
            fills.add(new Fill(area, maze.getDefaultValue()));
            maze.describeTo(new StoredPart());
        }
    }

    /** Puts the cells back. Those around the rectangle must be as they were when it was taken. */
    void restore() {
        for (Fill fill : fills) {
            maze.fill(Areas.first(fill.area()), Areas.last(fill.area()), fill.open());
        }
        for (int at = 0; at < used; at += 2) {
            maze.setOpenBits((int) (words[at] >>> Integer.SIZE), (int) words[at], words[at + 1]);
        }
    }

    long bytes() {
        return BYTES_OF_OVERHEAD + (long) BYTES_PER_FILL * fills.size() + (long) Long.BYTES * words.length;
    }

    private void keepEveryWord() {
        for (int row = area.top(); row <= area.bottom(); row++) {
            for (long col = area.left(); col <= area.right(); col += Long.SIZE) {
                keepWord(row, (int) col);
            }
        }
    }

    private void keepWord(int row, int col) {
        if (used == words.length) {
            words = Arrays.copyOf(words, 2 * used);
        }
        words[used++] = (long) row << Integer.SIZE | col;
        words[used++] = maze.getOpenBits(row, col);
    }

    private final class StoredPart implements EditVisitor<RuntimeException> {
        @Override
        public void fill(Area filled) {
            filled.overlap(area).ifPresent(part -> fills.add(new Fill(part, !maze.getDefaultValue())));
        }

        @Override
        public void flip(int top, int left, long[] flipped) {
            if (left > area.right() || left + (Long.SIZE - 1) < area.left()) {
                return;
            }
            for (int line = Math.max(0, area.top() - top); line < Long.SIZE && line <= area.bottom() - top; line++) {
                if (flipped[line] != 0) {
                    keepWord(top + line, left);
                }
            }
        }
    }
}
