package karst.path;

import java.util.BitSet;
import karst.maze.Area;

/**
 * How a maze has come to differ from the {@link Board} that it was prepared from.
 *
 * <p>New walls make no route shorter, so a prepared route that crosses none of them is still a shortest one. A cell
 * that has been opened may give a shorter one anywhere. Many threads may read while nobody calls {@link #takeIn}.
 */
final class Drift {
    private final Board board;
    private final Ground ground;

    // The words of the board in which some cell is open that was not, and in which some cell has been closed.
    private final BitSet opened = new BitSet();
    private final BitSet closed = new BitSet();

    Drift(Board board, Ground ground) {
        this.board = board;
        this.ground = ground;
    }

    void takeIn(Area changed) {
        for (int row = changed.top(); row <= changed.bottom(); row++) {
            for (int col = changed.left() & -Long.SIZE; col <= changed.right(); col += Long.SIZE) {
                int word = board.wordOf(row, col);
                long now = ground.openBits(row, col);
                opened.set(word, (now & ~board.word(word)) != 0);
                closed.set(word, (board.word(word) & ~now) != 0);
            }
        }
    }

    boolean isNone() {
        return opened.isEmpty() && closed.isEmpty();
    }

    boolean hasOpenings() {
        return !opened.isEmpty();
    }

    /** Tells whether a route over the board can still be walked. */
    boolean allows(Route route) {
        return closed.isEmpty() || route.legs().isEveryStep(this::isStillOpen);
    }

    private boolean isStillOpen(int row, int col) {
        return !closed.get(board.wordOf(row, col)) || ground.isOpen(row, col);
    }
}
