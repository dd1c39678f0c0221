package karst.app.window;

import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import karst.app.game.Session;
import karst.wumpus.Sense;
import karst.wumpus.engine.State;

/**
 * One frame of an {@link Animation}. Places are those of the {@link Survey}, and shares run from 0 to 1.
 *
 * @param session what is being shown
 * @param survey where its rooms lie
 * @param explored the smallest rectangle around all that the hunter has seen
 * @param view what the window frames
 * @param hunter where the hunter stands
 * @param ride how far the bats have got with the hunter, while they fly
 * @param entering how far the hunter's room has come out of the dark
 * @param pull how far the bow is drawn
 * @param arrow the arrow, once it has left the bow
 * @param wumpus where the wumpus is, once it may be seen
 * @param isTold whether the story has been shown, so that words about it would spoil nothing
 * @param ending how far the end has been revealed
 */
record Moment(
        Session session,
        Survey survey,
        Rectangle2D explored,
        Rectangle2D view,
        Point2D hunter,
        Optional<Double> ride,
        double entering,
        double pull,
        Optional<Arrow> arrow,
        Optional<Point2D> wumpus,
        boolean isTold,
        double ending) {

    /** An arrow that points so far clockwise from east. */
    record Arrow(Point2D place, double angle, boolean hasLanded) {}

    State state() {
        return session.shown();
    }

    boolean hasEnded() {
        return ending > 0;
    }

    /** Returns how far a room has come out of the dark. */
    double shown(int room) {
        if (!state().hasVisited(room)) {
            return state().cave().isRoom(room) ? ending : 0;
        }
        return room == state().hunter().room() ? entering : 1;
    }

    /** Tells whether the hunter would smell the wumpus in a room, as far as that may be shown. */
    boolean smells(int room) {
        List<Sense> senses = state().knownSensesIn(room);
        return senses.contains(Sense.SMELL) || senses.contains(Sense.STENCH);
    }

    /** Returns graphics whose origin is the middle of a room. The caller disposes of them. */
    Graphics2D in(int room, Graphics2D graphics) {
        Graphics2D own = (Graphics2D) graphics.create();
        own.translate(survey.middleOf(room).getX(), survey.middleOf(room).getY());
        return own;
    }
}
