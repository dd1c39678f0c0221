package karst.wumpus.desktop.animation;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import karst.wumpus.Direction;
import karst.wumpus.cave.Cave;
import karst.wumpus.engine.Event;
import karst.wumpus.ui.view.VisibleCave;

/**
 * The movements that one input's events make, one after another: who moves where, and when. Times are in milliseconds.
 */
final class Timeline {
    /** How long the bow is held before the arrow leaves it. */
    static final int AIM = 180;

    static final int STEP = 170;

    private static final int TUNNEL = 300;
    private static final int LONGEST_WALK = 900;

    // A longer walk than that takes so long for each step, up to a limit.
    private static final int HURRIED_STEP = 45;
    private static final int LONGEST_HURRY = 2_500;

    /** Getting about is free in a pack's cave, so it must not keep the player waiting; nor must a shot. */
    private static final int LONGEST_IN_PACK = 220;

    private static final int RIDE = 900;
    private static final int FLIGHT = 420;
    private static final int FLIGHT_PER_FURTHER_ROOM = 220;
    private static final int OPENING = 25;
    private static final int RUSH_PER_ROOM = 260;

    /** From further away, the wumpus is seen only for the last of its way, and an arrow for the first. */
    private static final int LONGEST_SIGHT = 5;

    private final CaveLayout layout;
    private final VisibleCave visible;
    private final List<Leg> legs = new ArrayList<>();
    private final Map<Integer, Long> lightings = new HashMap<>();

    /** Who moves. */
    enum Mover {
        HUNTER,

        /** They have the hunter with them. */
        BATS,
        ARROW,
        WUMPUS
    }

    /** One movement at an even pace from point to point. */
    record Leg(Mover mover, List<Point2D> path, long begins, long ends) {

        Point2D at(long millis) {
            double steps = (path.size() - 1) * Math.max(0, Math.min(1, (double) (millis - begins) / (ends - begins)));
            int step = Math.min((int) steps, path.size() - 2);
            Point2D from = path.get(step);
            Point2D to = path.get(step + 1);
            return new Point2D.Double(
                    from.getX() + (steps - step) * (to.getX() - from.getX()),
                    from.getY() + (steps - step) * (to.getY() - from.getY()));
        }

        /** Returns the way of travel, clockwise from east. */
        double angleAt(long millis) {
            long before = Math.max(begins, Math.min(ends - 1, millis));
            Point2D from = at(before);
            Point2D to = at(before + 1);
            return Math.atan2(to.getY() - from.getY(), to.getX() - from.getX());
        }
    }

    Timeline(CaveLayout layout, VisibleCave visible, List<Event> events) {
        this.layout = layout;
        this.visible = visible;
        List<Integer> walk = new ArrayList<>();
        for (Event event : events) {
            if (event instanceof Event.Walked step) {
                walk.addAll(walk.isEmpty() ? List.of(step.from(), step.to()) : List.of(step.to()));
            }
        }
        if (!walk.isEmpty()) {
            long pace = layout instanceof GridCaveLayout ? STEP : TUNNEL;
            add(Mover.HUNTER, pointsOf(walk), 0, Math.min(longestWalk(walk.size() - 1), pace * (walk.size() - 1)));
            for (int step = 1; step < walk.size(); step++) {
                lightings.putIfAbsent(walk.get(step), length() * (step - 1) / (walk.size() - 1));
            }
        }
        events.forEach(this::addAfterWalk);
    }

    private long longestWalk(int steps) {
        return visible.isPack()
                ? LONGEST_IN_PACK
                : Math.min(LONGEST_HURRY, Math.max(LONGEST_WALK, (long) HURRIED_STEP * steps));
    }

    private void addAfterWalk(Event event) {
        if (event instanceof Event.Carried ride && legOf(Mover.BATS).isEmpty()) {
            // Of the rooms where other bats took over, the hunter sees nothing.
            add(Mover.BATS, pointsOf(List.of(ride.from(), visible.here())), 0, RIDE);
            lightings.put(visible.here(), length());
        } else if (event instanceof Event.Opened opened) {
            for (int index = 0; index < opened.rooms().size(); index++) {
                lightings.putIfAbsent(opened.rooms().get(index), length() + (long) OPENING * index);
            }
        } else if (event instanceof Event.ArrowFlew) {
            List<Point2D> path = arrowPath();
            add(
                    Mover.ARROW,
                    path,
                    AIM,
                    visible.isPack() ? LONGEST_IN_PACK : FLIGHT + (long) FLIGHT_PER_FURTHER_ROOM * (path.size() - 2));
        } else if (event instanceof Event.WumpusCame came) {
            List<Integer> trail = came.trail();
            List<Integer> rush = trail.subList(Math.max(0, trail.size() - LONGEST_SIGHT), trail.size());
            add(Mover.WUMPUS, pointsOf(rush), 0, (long) RUSH_PER_ROOM * (rush.size() - 1));
        }
    }

    /** On a grid, while the game goes on, an arrow flies on as if it had hit nothing. */
    private List<Point2D> arrowPath() {
        if (visible.isRevealed() || visible.isPack() || !(layout instanceof GridCaveLayout grid)) {
            return pointsOf(visible.arrowPath());
        }
        Direction way = visible.hunter().facing();
        List<Point2D> line = new ArrayList<>();
        for (int room = visible.here(); room != Cave.NOWHERE && line.size() < LONGEST_SIGHT; ) {
            line.add(grid.middleOf(room));
            room = grid.lattice().beside(room, way);
        }
        Point2D from = line.get(0);
        double reach = line.size() - 0.6;
        line.add(new Point2D.Double(from.getX() + reach * way.colStep(), from.getY() + reach * way.rowStep()));
        return line;
    }

    private List<Point2D> pointsOf(List<Integer> rooms) {
        return rooms.stream().map(layout::middleOf).toList();
    }

    private void add(Mover mover, List<Point2D> path, long delay, long duration) {
        legs.add(new Leg(mover, path, length() + delay, length() + delay + duration));
    }

    /** Returns when each room that is entered or opened begins to come out of the dark, if it is new. */
    Map<Integer, Long> lightings() {
        return lightings;
    }

    /** Returns when the last movement ends. */
    long length() {
        return legs.isEmpty() ? 0 : legs.get(legs.size() - 1).ends();
    }

    /** Tells whether there is more to it than walking. */
    boolean isMoreThanWalking() {
        return legs.stream().anyMatch(leg -> leg.mover() != Mover.HUNTER);
    }

    /** A mover has one leg at most. */
    Optional<Leg> legOf(Mover mover) {
        return legs.stream().filter(leg -> leg.mover() == mover).findAny();
    }

    /** Returns a mover's leg if it is under way at a time. */
    Optional<Leg> during(Mover mover, long millis) {
        return legOf(mover).filter(leg -> millis >= leg.begins() && millis < leg.ends());
    }
}
