package karst.path.jps;

import java.util.ArrayList;
import java.util.List;
import karst.grid.Way;
import karst.maze.Area;
import karst.maze.EditVisitor;
import karst.path.grid.ClearanceView;
import karst.path.step.MoverSize;
import karst.path.step.SortedCells;
import org.jspecify.annotations.Nullable;

/**
 * Where the walls of a giant maze begin and end, so that a jump can cross all that lies between in one go. It is made
 * from the rectangles and chunks that the maze stores, so its size follows those. Immutable.
 */
final class WallIndex {
    /** A smaller maze has too few tiles to skip. */
    private static final int SHORTEST_SIDE = 1 << 11;

    private final WallEdges acrossRows;
    private final WallEdges acrossCols;
    private final @Nullable WallIndex rest;

    private WallIndex(Outlines outlines, @Nullable WallIndex rest) {
        this.acrossRows = new WallEdges(outlines.acrossRows);
        this.acrossCols = new WallEdges(outlines.acrossCols);
        this.rest = rest;
    }

    /** Tells whether a maze is large, has edges, and stores all its walls. */
    static boolean suits(ClearanceView ground) {
        return Math.max(ground.width(), ground.height()) >= SHORTEST_SIDE
                && !ground.rule().wraps()
                && ground.maze().getBackground().isEmpty();
    }

    static WallIndex of(ClearanceView ground) {
        Outlines outlines = new Outlines(ground.moverSize());
        outlines.fill(ground.whole());
        ground.maze().describeTo(outlines);
        return new WallIndex(outlines, null);
    }

    /** Returns an index of these walls and of some cells more, at which jumps stop too. */
    WallIndex with(SortedCells cells, MoverSize size) {
        if (cells.isEmpty()) {
            return this;
        }
        Outlines outlines = new Outlines(size);
        for (int index = 0; index < cells.count(); index++) {
            outlines.addWhole(new Area(cells.row(index), cells.col(index), cells.row(index), cells.col(index)));
        }
        return new WallIndex(outlines, this);
    }

    /** Returns how many tiles on from a cell's, which a run leaves in some way, it may next come to a stop. */
    int tilesToNextStop(int way, int row, int col) {
        int down = row >> JumpTile.SHIFT;
        int across = col >> JumpTile.SHIFT;
        int tiles = Way.isHorizontal(way)
                ? acrossRows.placesToNext(down, across, Way.step(way))
                : acrossCols.placesToNext(across, down, Way.step(way));
        return rest == null ? tiles : Math.min(tiles, rest.tilesToNextStop(way, row, col));
    }

    /**
     * Returns how many steps in some way lead from a row or a column to the first in which a run across that way may
     * come to a turn. No step before that is blocked. The maze's own edge always ends it.
     */
    int stepsToTurns(int way, int line) {
        long tiles = tilesToTurns(way, line >> JumpTile.SHIFT);
        return (int) Math.max(0, tiles * JumpTile.SIDE - JumpTile.bitOf(way, line));
    }

    private int tilesToTurns(int way, int place) {
        int tiles = (Way.isHorizontal(way) ? acrossRows : acrossCols).placesToAny(place, Way.step(way));
        return rest == null ? tiles : Math.min(tiles, rest.tilesToTurns(way, place));
    }

    /** Collects the tiles that a mover's jumps can feel each edge from. */
    private static final class Outlines implements EditVisitor<RuntimeException> {
        final List<Area> acrossRows = new ArrayList<>();
        final List<Area> acrossCols = new ArrayList<>();
        private final MoverSize size;

        Outlines(MoverSize size) {
            this.size = size;
        }

        @Override
        public void fill(Area area) {
            acrossRows.add(tilesNear(area.top(), area.left(), area.bottom(), area.left()));
            acrossRows.add(tilesNear(area.top(), area.right(), area.bottom(), area.right()));
            acrossCols.add(transposed(tilesNear(area.top(), area.left(), area.top(), area.right())));
            acrossCols.add(transposed(tilesNear(area.bottom(), area.left(), area.bottom(), area.right())));
        }

        @Override
        public void flip(int top, int left, long[] words) {
            long lines = 0;
            long columns = 0;
            for (int line = 0; line < words.length; line++) {
                lines |= words[line] == 0 ? 0 : 1L << line;
                columns |= words[line];
            }
            addWhole(new Area(
                    top + Long.numberOfTrailingZeros(lines),
                    left + Long.numberOfTrailingZeros(columns),
                    top + (JumpTile.MASK - Long.numberOfLeadingZeros(lines)),
                    left + (JumpTile.MASK - Long.numberOfLeadingZeros(columns))));
        }

        /** Takes a small rectangle that may have edges anywhere. */
        void addWhole(Area area) {
            Area tiles = tilesNear(area.top(), area.left(), area.bottom(), area.right());
            acrossRows.add(tiles);
            acrossCols.add(transposed(tiles));
        }

        private Area tilesNear(int top, int left, int bottom, int right) {
            return new Area(
                    Math.max(0, top - size.height()) >> JumpTile.SHIFT,
                    Math.max(0, left - size.width()) >> JumpTile.SHIFT,
                    (bottom + 1) >> JumpTile.SHIFT,
                    (right + 1) >> JumpTile.SHIFT);
        }

        @SuppressWarnings("ArgumentSelectionDefectChecker") // Rows become columns.
        private static Area transposed(Area area) {
            return new Area(area.left(), area.top(), area.right(), area.bottom());
        }
    }
}
