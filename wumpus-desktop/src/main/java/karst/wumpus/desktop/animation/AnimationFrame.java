package karst.wumpus.desktop.animation;

import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Map;
import java.util.Optional;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.VisibleCave;

/**
 * One frame of an {@link Animation}. Points are those of the {@link CaveLayout}, and shares run from 0 to 1.
 *
 * @param view what is being shown
 * @param layout where its rooms lie
 * @param explored the smallest rectangle around all that the hunter has seen
 * @param viewport the part of the cave that the window shows
 * @param hunter where the hunter stands
 * @param ride how far the bats have got with the hunter, while they fly
 * @param entering how far each room that is new has come out of the dark
 * @param pull how far the bow is drawn
 * @param arrow the arrow, once it has left the bow
 * @param wumpus where the wumpus is, once it may be seen
 * @param mayNarrate whether the events have been shown, so that words about them would spoil nothing
 * @param ending how far the end has been revealed
 */
public record AnimationFrame(
        GameViewState view,
        CaveLayout layout,
        Rectangle2D explored,
        Rectangle2D viewport,
        Point2D hunter,
        Optional<Double> ride,
        Map<Integer, Double> entering,
        double pull,
        Optional<Arrow> arrow,
        Optional<Point2D> wumpus,
        boolean mayNarrate,
        double ending) {

    /** An arrow that points so far clockwise from east. */
    public record Arrow(Point2D place, double angle, boolean hasLanded) {}

    /** Returns what may be drawn of the cave. The end must not show before {@link #hasEnded}. */
    public VisibleCave visible() {
        return view.visible();
    }

    /** Tells whether the reveal at the end of the game has begun. */
    public boolean hasEnded() {
        return ending > 0;
    }

    /** Returns how far a room has come out of the dark. */
    public double shown(int room) {
        if (!visible().hasVisited(room)) {
            return visible().cave().isRoom(room) ? ending : 0;
        }
        return entering.getOrDefault(room, 1.0);
    }

    /** Tells whether a room that is shown stays in shade, as those do that only the end reveals, but for the lair. */
    public boolean isShaded(int room) {
        return !visible().hasVisited(room) && room != visible().lair();
    }

    /** Returns graphics whose origin is the middle of a room. The caller disposes of them. */
    public Graphics2D in(int room, Graphics2D graphics) {
        Graphics2D own = (Graphics2D) graphics.create();
        own.translate(layout.middleOf(room).getX(), layout.middleOf(room).getY());
        return own;
    }
}
