package karst.path.jps;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.grid.AreaCover;
import karst.path.grid.ClearanceView;
import karst.path.step.MoverSize;
import karst.path.step.SortedCells;

/**
 * The tiles of one search that has occupied cells, priced cells or links. It copies each shared tile that holds any,
 * when the search first comes by, and in the copy closes some cells and marks others. The next search reuses the
 * copies' memory. For one thread at a time.
 */
final class TileOverlay extends TileWindow {
    /** The window is emptied for each search, so it is small. */
    private static final int MOST_TILES = 1 << 10;

    private static final int MOST_COPIES_KEPT = 1 << 7;

    private final ClearanceView ground;
    private final Map<Cell, JumpTile> copies = new HashMap<>();
    private final List<long[]> spareWords = new ArrayList<>();
    private final List<Area> closed = new ArrayList<>();
    private final List<Area> marked = new ArrayList<>();
    private JumpTileCache shared;
    private SortedCells closedCells = SortedCells.NONE;
    private SortedCells markedCells = SortedCells.NONE;
    private long version = -1;

    TileOverlay(ClearanceView ground, JumpTileCache shared) {
        super(ground, MOST_TILES);
        this.ground = ground;
        this.shared = shared;
    }

    /** Says what to show. It keeps the copies that it has if all that they were made of is the same. */
    @SuppressWarnings("ReferenceEquality") // The cells are immutable, and are handed on as long as they hold.
    void show(JumpTileCache tiles, SortedCells others, SortedCells marks) {
        if (tiles != shared || others != closedCells || marks != markedCells || version != ground.version()) {
            forget();
            shared = tiles;
            closedCells = others;
            markedCells = marks;
            version = ground.version();
        }
    }

    /** Lets the copies of earlier searches go, if they are many. */
    void trim() {
        if (copies.size() > MOST_COPIES_KEPT) {
            forget();
        }
    }

    long bytes() {
        return (long) copies.size() * JumpTile.BYTES;
    }

    @Override
    JumpTile load(int row, int col) {
        JumpTile tile = overlaid(shared.tileAt(row, col));
        slots[slotOf(row >> JumpTile.SHIFT, col >> JumpTile.SHIFT)] = tile;
        return tile;
    }

    private void forget() {
        clear();
        copies.clear();
    }

    private JumpTile overlaid(JumpTile tile) {
        Cell corner = new Cell(tile.area().top(), tile.area().left());
        JumpTile copy = copies.get(corner);
        if (copy != null) {
            return copy;
        }
        closed.clear();
        marked.clear();
        forEachNear(tile, closedCells, ground.moverSize(), closed::add);
        forEachNear(tile, markedCells, MoverSize.ONE_CELL, marked::add);
        if (closed.isEmpty() && marked.isEmpty()) {
            return tile;
        }
        if (spareWords.size() == copies.size()) {
            spareWords.add(JumpTile.newWords());
        }
        copy = tile.with(closed, marked, spareWords.get(copies.size()));
        copies.put(corner, copy);
        return copy;
    }

    /** Gives the rectangles from which a mover covers any of some cells, in the tile's own rows and columns. */
    private void forEachNear(JumpTile tile, SortedCells cells, MoverSize size, Consumer<Area> visitor) {
        if (cells.isEmpty()) {
            return;
        }
        Area near = size.coveredFrom(AreaCover.grown(tile.area(), 1));
        for (Area image : ground.rule().imagesIn(near, ground.whole())) {
            cells.forEachIn(image, index -> {
                int row = cells.row(index) - image.top() - 1;
                int col = cells.col(index) - image.left() - 1;
                visitor.accept(size.touching(new Area(row, col, row, col)));
            });
        }
    }
}
