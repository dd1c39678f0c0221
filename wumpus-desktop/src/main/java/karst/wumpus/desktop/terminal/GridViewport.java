package karst.wumpus.desktop.terminal;

import karst.wumpus.Direction;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.Lattice;
import karst.wumpus.engine.Hint;
import karst.wumpus.ui.view.GameViewState;
import org.jspecify.annotations.Nullable;

/**
 * The scroll position in a grid that is larger than the screen. It stands still until the hunter or the pointer nears
 * the edge, since a picture that slides at every step is hard to reason about.
 */
final class GridViewport {
    private @Nullable Cave cave;
    private int top;
    private int left;
    private boolean isPanned;

    /**
     * A run of rows or of columns.
     *
     * @param first the first that is shown
     * @param count how many are shown
     * @param all how many the cave has
     */
    record Span(int first, int count, int all) {
        /** Returns the first that is beyond those shown. */
        int end() {
            return first + count;
        }

        /** Moves as little as it takes to show a place, and so many on each side of it. */
        private Span showing(int place, int margin) {
            int kept = Math.min(margin, (count - 1) / 2);
            return at(Math.max(place + kept - count + 1, Math.min(place - kept, first)));
        }

        /** Shows the focus with what lies around it; or, if there is space for both, with the target. */
        private Span following(int focus, int target) {
            Span near = focus < first - 1 || focus > end() ? at(focus - count / 2) : this;
            Span settled = near.showing(focus, count > 6 ? 2 : 1);
            return Math.abs(target - focus) < count ? settled.showing(target, 0) : settled;
        }

        private Span at(int wanted) {
            return new Span(Math.max(0, Math.min(all - count, wanted)), count, all);
        }
    }

    /**
     * The part of a grid that is shown.
     *
     * @param rows from north to south
     * @param cols from west to east
     */
    record Frame(Span rows, Span cols) {}

    /** Turns away from the hunter by a room, to look around a cave whose game is decided. */
    void pan(Direction way) {
        top += way.rowStep();
        left += way.colStep();
        isPanned = true;
    }

    /** Returns a frame of so many rooms down and across, as near as can be to the last. */
    @SuppressWarnings("ReferenceEquality") // Each deal has a cave of its own.
    Frame frame(GameViewState view, int down, int across) {
        Lattice lattice = view.visible().grid().lattice();
        int width = lattice.width();
        int focus = view.focus();
        if (cave != view.visible().cave()) {
            cave = view.visible().cave();
            top = focus / width - down / 2;
            left = focus % width - across / 2;
            isPanned = false;
        }
        isPanned &= view.isDecided();
        Span rows = new Span(0, down, lattice.height()).at(top);
        Span cols = new Span(0, across, width).at(left);
        if (!isPanned) {
            int target = view.hint()
                    .map(Hint::target)
                    .filter(room -> room != Cave.NOWHERE)
                    .orElse(focus);
            rows = rows.following(focus / width, target / width);
            cols = cols.following(focus % width, target % width);
        }
        top = rows.first();
        left = cols.first();
        return new Frame(rows, cols);
    }
}
