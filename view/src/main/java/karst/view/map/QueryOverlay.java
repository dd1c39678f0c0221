package karst.view.map;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.Route;
import karst.view.Surface;
import karst.view.Theme;

/** Draws a query and its answer over the ground of a picture: the map's symbols, a route, the start and the goals. */
final class QueryOverlay {
    static final Color ROUTE = new Color(0xE8710A);
    static final Color START = new Color(0x1769AA);
    static final Color GOAL = new Color(0xB3261E);

    /** An area of more hexes or diamonds than this is drawn as the rectangle around them. */
    private static final int MOST_OUTLINED = 3_000;

    private final Surface surface;
    private final MoverMap map;
    private final MapFrame frame;
    private final Viewport viewport;
    private final Color color;
    private final RoutePainter painter;

    /** A line may be centred on a large mover, but is not where that could put it beyond a joined edge. */
    QueryOverlay(Surface surface, MoverMap map, MapFrame frame, Color color, boolean centred) {
        this.surface = surface;
        this.map = map;
        this.frame = frame;
        this.viewport = frame.viewport();
        this.color = color;
        WrapAround wrap = map.topology().wrap();
        RouteStyle style = new RouteStyle(
                color, Theme.faded(color, RoutePainter.MOVER_OPACITY), Color.WHITE, centred && !wrap.joinsAny());
        this.painter = new RoutePainter(surface, viewport, style, map.footprint(), wrap);
    }

    /** Draws the map's symbols, and over them a route if there is one. */
    void route(Optional<? extends DrawnRoute> query) {
        Optional<? extends DrawnRoute> route = query.filter(DrawnRoute::hasRoute);
        RouteLegs legs = route.map(found -> RouteLegs.of(found.route(), map.topology()))
                .orElse(new RouteLegs(List.of(), List.of()));
        new MapSymbols(map).drawOn(surface, frame, legs.links());
        painter.sweep(legs);
        legs.legs().forEach(leg -> painter.route(leg, false));
        route.filter(DrawnRoute::smoothed)
                .ifPresent(found -> painter.waypoints(found.route().waypoints()));
        legs.links().forEach(link -> painter.link(link, frame.bounds()));
        route.filter(found -> found.route().status() == Route.Status.PARTIAL).ifPresent(this::shortfall);
    }

    /** Draws a line of sight, which is dashed unless it is clear. */
    void sight(Cell start, Cell goal, boolean clear) {
        RouteLegs line = RouteLegs.straight(start, goal, map.topology().wrap());
        painter.sweep(line);
        for (List<Cell> leg : line.legs()) {
            if (clear) {
                painter.route(leg, false);
            } else {
                painter.ray(leg.get(0), leg.get(1), GOAL, true);
            }
        }
    }

    /** Tints the goals that are areas. It comes before the route, and {@link #goals} after it. */
    void areas(List<Area> goals) {
        for (Area area : goals) {
            if (Areas.cells(area) > 1) {
                area.overlap(frame.shown()).map(this::outlineOf).ifPresent(outline -> {
                    surface.fill(outline, Theme.faded(GOAL, RoutePainter.MOVER_OPACITY));
                    surface.stroke(outline, GOAL, viewport.layout().isSquare() ? 2 : 1);
                });
            }
        }
    }

    /** Marks each goal. An area has its marker where a route enters it, or else in its middle. */
    void goals(List<Area> goals, String letter, Optional<? extends DrawnRoute> route) {
        Optional<Cell> end = route.filter(DrawnRoute::hasRoute).map(DrawnRoute::end);
        for (Area goal : goals) {
            Cell middle = Areas.nearest(
                    goal, (goal.top() + (double) goal.bottom()) / 2, (goal.left() + (double) goal.right()) / 2);
            marker(end.filter(cell -> Areas.contains(goal, cell)).orElse(middle), letter, GOAL);
        }
    }

    void start(Cell cell) {
        marker(cell, "S", START);
    }

    /** Marks the end of a route that is at no goal. */
    void end(Cell cell) {
        painter.mover(cell, color);
        painter.endRing(cell);
    }

    /** A partial route ends in a ring, from which dashes lead to the nearest goal. */
    private void shortfall(DrawnRoute route) {
        Cell end = route.end();
        WrapAround wrap = map.topology().wrap();
        Point2D ring = viewport.middleOf(end);
        Cell nearest = Collections.min(
                route.goals().stream()
                        .map(goal -> Areas.nearest(goal, end.row(), end.col()))
                        .toList(),
                Comparator.comparingDouble(goal -> ring.distance(viewport.middleOf(wrap.nearestCopy(goal, end)))));
        RouteLegs.straight(end, nearest, wrap).legs().forEach(leg -> painter.ray(leg.get(0), leg.get(1), GOAL, true));
        end(end);
    }

    private void marker(Cell cell, String letter, Color fill) {
        painter.mover(cell, fill);
        painter.marker(cell, letter, fill);
    }

    private Path2D outlineOf(Area area) {
        if (viewport.layout().isSquare() || Areas.cells(area) > MOST_OUTLINED) {
            return new Path2D.Double(viewport.pixelsOf(area));
        }
        Path2D outline = new Path2D.Double();
        area.cells().forEach(cell -> outline.append(viewport.outlineOf(cell), false));
        return outline;
    }
}
