package karst.app.window;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import karst.app.game.Session;
import karst.maze.Cell;

/**
 * One frame of an {@link Animation}. Places are in rooms, so the middle of room (0, 0) is (0.5, 0.5); and shares run
 * from 0 to 1.
 *
 * @param session the state that is being shown
 * @param explored the smallest rectangle around the rooms visited
 * @param view what the window frames
 * @param hunter where the hunter stands
 * @param entering how far the hunter's room has come out of the dark
 * @param pull how far the bow is drawn
 * @param arrow where the arrow is, once it has left the bow
 * @param wumpus where the wumpus is, once it may be seen
 * @param ending how far the end has been revealed
 */
record Moment(
        Session session,
        Rectangle2D explored,
        Rectangle2D view,
        Point2D hunter,
        double entering,
        double pull,
        Optional<Point2D> arrow,
        Optional<Point2D> wumpus,
        double ending) {

    static Point2D middleOf(Cell room) {
        return new Point2D.Double(room.col() + 0.5, room.row() + 0.5);
    }

    /** Tells whether the story has been told, so that words about its end would spoil nothing. */
    boolean hasEnded() {
        return ending > 0;
    }
}
