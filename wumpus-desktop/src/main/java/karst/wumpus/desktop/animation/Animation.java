package karst.wumpus.desktop.animation;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import karst.wumpus.cave.GridCave;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.Wumpus;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.VisibleCave;

/**
 * The animation of one input's events, as a pure function of time: the {@link Timeline} is played, and then the end
 * revealed.
 */
public final class Animation {
    // In milliseconds.
    private static final int DRAW = 170;
    private static final int REVEAL = 1_000;
    private static final int GLIDE = 380;
    private static final int FADE_IN = 255;

    private final GameViewState view;
    private final VisibleCave visible;
    private final CaveLayout layout;
    private final Timeline timeline;
    private final Rectangle2D explored;
    private final Rectangle2D viewportBefore;
    private final double pullBefore;

    /** When each new room begins to come out of the dark. */
    private final Map<Integer, Long> lightings = new HashMap<>();

    private Animation(GameViewState view, CaveLayout layout, Optional<AnimationFrame> before) {
        this.view = view;
        this.visible = view.visible();
        this.layout = layout;
        this.timeline = new Timeline(layout, visible, view.events());
        this.explored = exploredAfter(before);
        this.viewportBefore =
                before.map(AnimationFrame::viewport).orElseGet(() -> CameraFraming.following(view, layout, explored));
        this.pullBefore = before.map(AnimationFrame::pull).orElse(0.0);
        lightings.putAll(timeline.lightings());
        lightings.putIfAbsent(visible.here(), 0L);
        before.ifPresent(shown -> lightings.keySet().removeIf(shown.visible()::hasVisited));
    }

    /** Returns the animation of a level that has not been shown before. */
    public static Animation opening(GameViewState view) {
        return new Animation(view, CaveLayout.of(view.visible().cave()), Optional.empty());
    }

    /** Goes on from whatever was last shown, so that a quick player never waits for a slow picture. */
    public static Animation from(AnimationFrame shown, GameViewState next) {
        return shown.visible().isSameLevel(next.visible())
                ? new Animation(next, shown.layout(), Optional.of(shown))
                : opening(next);
    }

    /** A step adds to what was explored. After anything else, such as an undo, it is found afresh. */
    private Rectangle2D exploredAfter(Optional<AnimationFrame> before) {
        Rectangle2D area = layout.seenFrom(visible.here());
        boolean goesOn = before.filter(
                        shown -> timeline.length() > 0 || shown.visible().isEquallyExplored(visible))
                .isPresent();
        if (goesOn) {
            area.add(before.orElseThrow().explored());
        } else {
            visible.visitedRooms().forEach(room -> area.add(layout.seenFrom(room)));
        }
        timeline.lightings().keySet().forEach(room -> area.add(layout.squareOf(room)));
        return area;
    }

    /** Returns when nothing moves any more. */
    public long length() {
        long lit = lightings.values().stream()
                .mapToLong(begins -> begins + FADE_IN)
                .max()
                .orElse(0);
        return Math.max(Math.max(GLIDE, lit), timeline.length() + (view.isDecided() ? REVEAL : FADE_IN));
    }

    /** Returns when the last figure comes to rest. */
    public long movement() {
        return timeline.length();
    }

    /** Returns the frame at a time after the start. */
    public AnimationFrame at(long millis) {
        boolean endsNow = !view.events().isEmpty();
        double ending = !view.isDecided() ? 0 : endsNow ? share(millis - timeline.length(), REVEAL) : 1;
        Rectangle2D aim = CameraFraming.between(
                CameraFraming.following(view, layout, explored), CameraFraming.atEnd(view, layout), eased(ending));
        double glided = eased(share(millis, Math.max(GLIDE, timeline.length())));
        Map<Integer, Double> entering = new HashMap<>();
        lightings.forEach((room, begins) -> entering.put(room, share(millis - begins, FADE_IN)));
        return new AnimationFrame(
                view,
                layout,
                explored,
                CameraFraming.between(viewportBefore, aim, glided),
                hunterAt(millis),
                timeline.during(Timeline.Mover.BATS, millis)
                        .map(ride -> share(millis - ride.begins(), ride.ends() - ride.begins())),
                entering,
                pullAt(millis),
                arrowAt(millis),
                wumpusAt(millis, ending),
                millis >= timeline.length() || !(timeline.isMoreThanWalking() || view.isDecided()),
                ending);
    }

    private Point2D hunterAt(long millis) {
        Optional<Timeline.Leg> leg =
                timeline.during(Timeline.Mover.HUNTER, millis).or(() -> timeline.during(Timeline.Mover.BATS, millis));
        if (leg.isPresent()) {
            return leg.get().at(millis);
        }
        Point2D here = layout.middleOf(visible.here());
        boolean walled = visible.cave() instanceof GridCave grid && !grid.hasDoor(visible.here(), view.facing());
        boolean tried = view.refusal().isPresent() || view.events().contains(Event.Plain.BUMPED_WALL);
        double step = walled && tried && !view.armed() && !visible.isPack() ? share(millis, Timeline.STEP) : 0;
        double lunge = 0.4 * step * (1 - step);
        return new Point2D.Double(
                here.getX() + lunge * view.facing().colStep(),
                here.getY() + lunge * view.facing().rowStep());
    }

    private double pullAt(long millis) {
        if (timeline.legOf(Timeline.Mover.ARROW).isPresent()) {
            return millis < Timeline.AIM ? 1 : 0;
        }
        double change = share(millis, DRAW);
        return view.armed() ? Math.min(1, pullBefore + change) : Math.max(0, pullBefore - change);
    }

    /** An arrow that has lost the game stays where it fell. */
    private Optional<AnimationFrame.Arrow> arrowAt(long millis) {
        return timeline.legOf(Timeline.Mover.ARROW)
                .filter(leg -> millis >= leg.begins() && (millis < leg.ends() || view.isLost()))
                .map(leg -> new AnimationFrame.Arrow(leg.at(millis), leg.angleAt(millis), millis >= leg.ends()));
    }

    private Optional<Point2D> wumpusAt(long millis, double ending) {
        Optional<Wumpus> wumpus = visible.wumpus();
        if (wumpus.isPresent() && (ending > 0 || !view.isDecided())) {
            return Optional.of(layout.middleOf(wumpus.get().room()));
        }
        return timeline.during(Timeline.Mover.WUMPUS, millis).map(leg -> leg.at(millis));
    }

    private static double share(long millis, long duration) {
        return Math.max(0, Math.min(1, (double) millis / duration));
    }

    private static double eased(double share) {
        return share * share * (3 - 2 * share);
    }
}
