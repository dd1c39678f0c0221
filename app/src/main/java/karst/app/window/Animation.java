package karst.app.window;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import karst.app.game.Session;
import karst.maze.Cell;
import karst.wumpus.Direction;
import karst.wumpus.Event;
import karst.wumpus.Game;

/**
 * How one input's events unfold, as a pure function of time. The hunter acts first (a step, a bump or a shot), then
 * the wumpus comes if it does, and then the end is revealed.
 */
final class Animation {
    // In milliseconds.
    private static final int STEP = 170;
    private static final int DRAW = 170;
    private static final int AIM = 180;
    private static final int FLIGHT = 420;
    private static final int RUSH_PER_ROOM = 260;
    private static final int REVEAL = 1_000;
    private static final int GLIDE = 380;

    /** From further away, the wumpus is seen only for the last of its way. */
    private static final int LONGEST_RUSH = 4;

    private final Session session;
    private final Game game;
    private final Rectangle2D explored;
    private final Rectangle2D viewBefore;
    private final double pullBefore;
    private final boolean roomIsNew;

    private Animation(
            Session session, Rectangle2D explored, Rectangle2D viewBefore, double pullBefore, boolean roomIsNew) {
        this.session = session;
        this.game = session.game();
        this.explored = explored;
        this.viewBefore = viewBefore;
        this.pullBefore = pullBefore;
        this.roomIsNew = roomIsNew;
    }

    static Animation opening(Session session) {
        Cell start = session.game().hunter().room();
        return new Animation(
                session,
                squareOf(start),
                Framing.around(squareOf(start), start, session.game().cave()),
                0,
                true);
    }

    /** Goes on from whatever was last shown, so that a quick player never waits for a slow picture. */
    static Animation from(Moment shown, Session next) {
        Game before = shown.session().game();
        if (next.game() != before && next.game() == next.deal().game()) {
            return opening(next);
        }
        Cell room = next.game().hunter().room();
        Rectangle2D explored = shown.explored().createUnion(squareOf(room));
        return new Animation(next, explored, shown.view(), shown.pull(), !before.hasVisited(room));
    }

    boolean isOverAt(long millis) {
        return millis >= Math.max(GLIDE, session.isDecided() ? endingBegins() + REVEAL : 0);
    }

    Moment at(long millis) {
        double ending =
                !session.isDecided() ? 0 : session.events().isEmpty() ? 1 : share(millis - endingBegins(), REVEAL);
        Rectangle2D following = Framing.around(explored, game.hunter().room(), game.cave());
        Rectangle2D view = Framing.between(
                Framing.between(viewBefore, following, eased(share(millis, GLIDE))),
                Framing.whole(game.cave()),
                eased(ending));
        double entering = roomIsNew ? share(millis, STEP + STEP / 2) : 1;
        return new Moment(
                session,
                explored,
                view,
                hunterAt(millis),
                entering,
                pullAt(millis),
                arrowAt(millis),
                wumpusAt(millis, ending),
                ending);
    }

    private int endingBegins() {
        if (first(Event.ArrowFlew.class).isEmpty()) {
            return STEP;
        }
        return AIM + FLIGHT + RUSH_PER_ROOM * Math.max(0, rush().size() - 1);
    }

    private Point2D hunterAt(long millis) {
        Point2D here = Moment.middleOf(game.hunter().room());
        double step = share(millis, STEP);
        if (first(Event.Walked.class).isPresent()) {
            return ahead(here, step - 1);
        }
        boolean bumped = first(Event.Refused.class).isPresent() && !session.armed();
        return bumped ? ahead(here, 0.4 * step * (1 - step)) : here;
    }

    private double pullAt(long millis) {
        if (first(Event.ArrowFlew.class).isPresent()) {
            return millis < AIM ? 1 : 0;
        }
        double change = share(millis, DRAW);
        return session.armed() ? Math.min(1, pullBefore + change) : Math.max(0, pullBefore - change);
    }

    private Optional<Point2D> arrowAt(long millis) {
        if (game.hunter().arrows() > 0 || (millis < AIM && !session.events().isEmpty())) {
            return Optional.empty();
        }
        double flown = session.events().isEmpty() ? 1 : share(millis - AIM, FLIGHT);
        return Optional.of(ahead(Moment.middleOf(game.hunter().room()), 0.15 + 0.85 * flown));
    }

    private Optional<Point2D> wumpusAt(long millis, double ending) {
        if (ending > 0) {
            return Optional.of(Moment.middleOf(game.wumpus().room()));
        }
        List<Cell> rush = rush();
        double rooms = (double) (millis - AIM - FLIGHT) / RUSH_PER_ROOM;
        if (rush.isEmpty() || rooms < 0) {
            return Optional.empty();
        }
        int left = Math.min((int) rooms, rush.size() - 2);
        Point2D from = Moment.middleOf(rush.get(left));
        Point2D to = Moment.middleOf(rush.get(left + 1));
        return Optional.of(new Point2D.Double(
                from.getX() + (rooms - left) * (to.getX() - from.getX()),
                from.getY() + (rooms - left) * (to.getY() - from.getY())));
    }

    private List<Cell> rush() {
        List<Cell> trail =
                first(Event.WumpusCame.class).map(Event.WumpusCame::trail).orElse(List.of());
        return trail.subList(Math.max(0, trail.size() - 1 - LONGEST_RUSH), trail.size());
    }

    private Point2D ahead(Point2D from, double rooms) {
        Direction way = session.facing();
        return new Point2D.Double(from.getX() + rooms * way.colStep(), from.getY() + rooms * way.rowStep());
    }

    private <E extends Event> Optional<E> first(Class<E> kind) {
        return session.events().stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .findFirst();
    }

    private static Rectangle2D squareOf(Cell room) {
        return new Rectangle2D.Double(room.col(), room.row(), 1, 1);
    }

    private static double share(long millis, int duration) {
        return Math.max(0, Math.min(1, (double) millis / duration));
    }

    private static double eased(double share) {
        return share * share * (3 - 2 * share);
    }
}
