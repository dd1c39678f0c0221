package karst.path.subgoal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.grid.BitBoard;
import karst.path.grid.ClearanceView;
import karst.path.grid.PricedPath;
import karst.path.step.SortedCells;
import org.jspecify.annotations.Nullable;

/**
 * How a maze has come to differ from the {@link BitBoard} that it was prepared from.
 *
 * <p>New walls make no route shorter, so a prepared route that crosses none of them is still a shortest one. A cell
 * that has been opened may give a shorter one anywhere, which an {@link OpeningOverlay} knows of. Threads may share it.
 */
public final class EditsSincePreprocessing {
    private final Preprocessing preprocessing;
    private final BitBoard board;
    private final ClearanceView ground;
    private final long version;

    // The words of the board in which some cell is open that was not, and in which some cell has been closed.
    private final BitSet opened;
    private final BitSet closed;

    /** Null if no cell has been opened, or too many, or there are no hub labels. */
    private final @Nullable OpeningOverlay overlay;

    /** Takes a preprocessing of the maze as it was at some version, but for cells that have been edited since. */
    public EditsSincePreprocessing(Preprocessing preprocessing, ClearanceView ground, long version) {
        this.preprocessing = preprocessing;
        this.board = preprocessing.board();
        this.ground = ground;
        this.version = version;
        this.opened = new BitSet();
        this.closed = new BitSet();
        this.overlay = null;
    }

    private EditsSincePreprocessing(EditsSincePreprocessing earlier) {
        this.preprocessing = earlier.preprocessing;
        this.board = earlier.board;
        this.ground = earlier.ground;
        this.version = ground.version();
        this.opened = (BitSet) earlier.opened.clone();
        this.closed = (BitSet) earlier.closed.clone();
        ground.changesSince(earlier.version).forEach(this::takeIn);
        this.overlay = overlayAfter(earlier.overlay);
    }

    public Preprocessing preprocessing() {
        return preprocessing;
    }

    public boolean isCurrent() {
        return version == ground.version();
    }

    /** Returns the differences of the maze as it is now. */
    public EditsSincePreprocessing caughtUp() {
        return new EditsSincePreprocessing(this);
    }

    private @Nullable OpeningOverlay overlayAfter(@Nullable OpeningOverlay earlier) {
        if (opened.isEmpty() || preprocessing.labels() == null) {
            return null;
        }
        List<Cell> cells = new ArrayList<>();
        for (int word = opened.nextSetBit(0); word >= 0; word = opened.nextSetBit(word + 1)) {
            long bits = ground.openBits(board.rowOf(word), board.leftOf(word)) & ~board.word(word);
            for (; bits != 0; bits &= bits - 1) {
                cells.add(new Cell(board.rowOf(word), board.leftOf(word) + Long.numberOfTrailingZeros(bits)));
            }
            if (cells.size() > OpeningOverlay.MOST_PORTALS) {
                return null;
            }
        }
        SortedCells sorted = SortedCells.of(cells);
        return earlier != null && earlier.isFor(sorted) ? earlier : new OpeningOverlay(board, ground.rule(), sorted);
    }

    private void takeIn(Area changed) {
        for (int row = changed.top(); row <= changed.bottom(); row++) {
            for (int col = changed.left() & -Long.SIZE; col <= changed.right(); col += Long.SIZE) {
                int word = board.wordOf(row, col);
                long now = ground.openBits(row, col);
                opened.set(word, (now & ~board.word(word)) != 0);
                closed.set(word, (board.word(word) & ~now) != 0);
            }
        }
    }

    public boolean isNone() {
        return opened.isEmpty() && closed.isEmpty();
    }

    /** Tells whether a route that it {@link #allows} is sure to be a shortest one. */
    public boolean canServe() {
        return opened.isEmpty() || (overlay != null && overlay.isReady());
    }

    @Nullable
    OpeningOverlay overlay() {
        return overlay;
    }

    /** Tells whether a route over the board can still be walked. */
    public boolean allows(PricedPath path) {
        return closed.isEmpty() || path.cells().isEveryStep(this::isStillOpen);
    }

    private boolean isStillOpen(int row, int col) {
        return !closed.get(board.wordOf(row, col)) || ground.isOpen(row, col);
    }
}
