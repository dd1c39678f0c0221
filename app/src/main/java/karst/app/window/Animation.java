package karst.app.window;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import karst.app.game.Session;
import karst.wumpus.Status;
import karst.wumpus.cave.GridCave;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.State;
import karst.wumpus.engine.Wumpus;

/**
 * How one input's events unfold, as a pure function of time: the {@link Script} is played, and then the end revealed.
 */
final class Animation {
    // In milliseconds.
    private static final int DRAW = 170;
    private static final int REVEAL = 1_000;
    private static final int GLIDE = 380;
    private static final int FADE_IN = 255;

    private final Session session;
    private final State state;
    private final Survey survey;
    private final Script script;
    private final Rectangle2D explored;
    private final Rectangle2D viewBefore;
    private final double pullBefore;
    private final boolean roomIsNew;

    private Animation(Session session, Survey survey, Optional<Moment> before) {
        this.session = session;
        this.state = session.shown();
        this.survey = survey;
        this.script = new Script(survey, state, session.events());
        this.explored = exploredAfter(before);
        this.viewBefore = before.map(Moment::view).orElseGet(() -> Framing.following(session, survey, explored));
        this.pullBefore = before.map(Moment::pull).orElse(0.0);
        this.roomIsNew = before.map(
                        shown -> !shown.state().hasVisited(state.hunter().room()))
                .orElse(true);
    }

    static Animation opening(Session session) {
        return new Animation(session, Survey.of(session.shown().cave()), Optional.empty());
    }

    /** Goes on from whatever was last shown, so that a quick player never waits for a slow picture. */
    static Animation from(Moment shown, Session next) {
        return shown.state().level().equals(next.shown().level())
                ? new Animation(next, shown.survey(), Optional.of(shown))
                : opening(next);
    }

    /** A step adds to what was explored. After anything else, such as an undo, it is found afresh. */
    private Rectangle2D exploredAfter(Optional<Moment> before) {
        Rectangle2D area = survey.seenFrom(state.hunter().room());
        boolean goesOn = before.filter(
                        shown -> script.length() > 0 || shown.state().memory().equals(state.memory()))
                .isPresent();
        if (goesOn) {
            area.add(before.orElseThrow().explored());
        } else {
            state.memory().visited().stream().forEach(room -> area.add(survey.seenFrom(room)));
        }
        return area;
    }

    /** Returns when nothing moves any more. */
    long length() {
        return Math.max(GLIDE, script.length() + (session.isDecided() ? REVEAL : FADE_IN));
    }

    /** Returns when the last figure comes to rest. */
    long movement() {
        return script.length();
    }

    Moment at(long millis) {
        boolean endsNow = !session.events().isEmpty();
        double ending = !session.isDecided() ? 0 : endsNow ? share(millis - script.length(), REVEAL) : 1;
        Rectangle2D aim = Framing.between(
                Framing.following(session, survey, explored), Framing.atEnd(session, survey), eased(ending));
        double glided = eased(share(millis, Math.max(GLIDE, script.length())));
        long arrival = script.legOf(Script.Mover.BATS).isPresent() ? script.length() : script.length() - Script.STEP;
        return new Moment(
                session,
                survey,
                explored,
                Framing.between(viewBefore, aim, glided),
                hunterAt(millis),
                script.during(Script.Mover.BATS, millis)
                        .map(ride -> share(millis - ride.begins(), ride.ends() - ride.begins())),
                roomIsNew ? share(millis - Math.max(0, arrival), FADE_IN) : 1,
                pullAt(millis),
                arrowAt(millis),
                wumpusAt(millis, ending),
                millis >= script.length() || !(script.hasDrama() || session.isDecided()),
                ending);
    }

    private Point2D hunterAt(long millis) {
        Optional<Script.Leg> leg =
                script.during(Script.Mover.HUNTER, millis).or(() -> script.during(Script.Mover.BATS, millis));
        if (leg.isPresent()) {
            return leg.get().at(millis);
        }
        Point2D here = survey.middleOf(state.hunter().room());
        boolean walled = state.cave() instanceof GridCave grid
                && !grid.hasDoor(state.hunter().room(), session.facing());
        boolean tried = session.refusal().isPresent() || session.events().contains(Event.Plain.BUMPED_WALL);
        double step = walled && tried && !session.armed() ? share(millis, Script.STEP) : 0;
        double lunge = 0.4 * step * (1 - step);
        return new Point2D.Double(
                here.getX() + lunge * session.facing().colStep(),
                here.getY() + lunge * session.facing().rowStep());
    }

    private double pullAt(long millis) {
        if (script.legOf(Script.Mover.ARROW).isPresent()) {
            return millis < Script.AIM ? 1 : 0;
        }
        double change = share(millis, DRAW);
        return session.armed() ? Math.min(1, pullBefore + change) : Math.max(0, pullBefore - change);
    }

    /** An arrow that has lost the game stays where it fell. */
    private Optional<Moment.Arrow> arrowAt(long millis) {
        return script.legOf(Script.Mover.ARROW)
                .filter(leg -> millis >= leg.begins() && (millis < leg.ends() || state.status() == Status.LOST))
                .map(leg -> new Moment.Arrow(leg.at(millis), leg.angleAt(millis), millis >= leg.ends()));
    }

    private Optional<Point2D> wumpusAt(long millis, double ending) {
        Wumpus wumpus = state.wumpus();
        if (ending > 0 || (!wumpus.isAlive() && !session.isDecided() && state.hasVisited(wumpus.room()))) {
            return Optional.of(survey.middleOf(wumpus.room()));
        }
        return script.during(Script.Mover.WUMPUS, millis).map(leg -> leg.at(millis));
    }

    private static double share(long millis, long duration) {
        return Math.max(0, Math.min(1, (double) millis / duration));
    }

    private static double eased(double share) {
        return share * share * (3 - 2 * share);
    }
}
