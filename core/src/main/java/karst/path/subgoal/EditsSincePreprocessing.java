package karst.path.subgoal;

import java.util.BitSet;
import karst.maze.Area;
import karst.path.grid.BitBoard;
import karst.path.grid.ClearanceView;
import karst.path.grid.PricedPath;

/**
 * How a maze has come to differ from the {@link BitBoard} that it was prepared from.
 *
 * <p>New walls make no route shorter, so a prepared route that crosses none of them is still a shortest one. A cell
 * that has been opened may give a shorter one anywhere. Immutable.
 */
public final class EditsSincePreprocessing {
    private final Preprocessing preprocessing;
    private final BitBoard board;
    private final ClearanceView ground;
    private final long version;

    // The words of the board in which some cell is open that was not, and in which some cell has been closed.
    private final BitSet opened;
    private final BitSet closed;

    /** Takes a preprocessing of the maze as it is now. */
    public EditsSincePreprocessing(Preprocessing preprocessing, ClearanceView ground) {
        this(preprocessing, ground, new BitSet(), new BitSet());
    }

    private EditsSincePreprocessing(Preprocessing preprocessing, ClearanceView ground, BitSet opened, BitSet closed) {
        this.preprocessing = preprocessing;
        this.board = preprocessing.board();
        this.ground = ground;
        this.version = ground.version();
        this.opened = opened;
        this.closed = closed;
    }

    public Preprocessing preprocessing() {
        return preprocessing;
    }

    public boolean isCurrent() {
        return version == ground.version();
    }

    /** Returns the differences of the maze as it is now. */
    public EditsSincePreprocessing caughtUp() {
        EditsSincePreprocessing now =
                new EditsSincePreprocessing(preprocessing, ground, (BitSet) opened.clone(), (BitSet) closed.clone());
        ground.changesSince(version).forEach(now::takeIn);
        return now;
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

    public boolean hasOpenings() {
        return !opened.isEmpty();
    }

    /** Tells whether a route over the board can still be walked. */
    public boolean allows(PricedPath path) {
        return closed.isEmpty() || path.cells().isEveryStep(this::isStillOpen);
    }

    private boolean isStillOpen(int row, int col) {
        return !closed.get(board.wordOf(row, col)) || ground.isOpen(row, col);
    }
}
