package karst.view.map;

import java.awt.Color;
import java.awt.geom.Point2D;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import karst.maze.Cell;
import karst.path.Route;
import karst.view.Picture;
import karst.view.Theme;

/** Makes the captioned picture of a route, a line of sight or a flow field on a map. */
public final class MapPictures {
    private static final Color ROUTE = new Color(0xE8710A);
    private static final Color START = new Color(0x1769AA);
    private static final Color GOAL = new Color(0xB3261E);
    private static final Color ARROW = Theme.faded(MapPicture.INK, 205 / 255.0);
    private static final RouteStyle OVER_TERRAIN = style(ROUTE, true);
    private static final RouteStyle BLOCKED_SIGHT = style(GOAL, true);

    /** Lines follow the mover's own cell, as the field does. */
    private static final RouteStyle OVER_FIELD = style(START, false);

    private MapPictures() {}

    /** Returns the picture of a route over the terrain. */
    public static Picture ofRoute(MoverMap map, DrawnRoute route, String caption) {
        MapFrame frame =
                MapFrame.showing(map, List.of(route.route().waypoints(), route.goals(), List.of(route.start())));
        return new MapPicture(map, frame, caption, new CostShading(map, frame), (surface, viewport) -> {
            RoutePainter painter = new RoutePainter(surface, viewport, OVER_TERRAIN, map.moverSize());
            drawRoute(painter, route, ROUTE);
            route.goals().forEach(goal -> drawMarker(painter, goal, "G", GOAL));
            drawMarker(painter, route.start(), "S", START);
        });
    }

    /** Returns the picture of a line of sight, which is dashed unless it is clear. */
    public static Picture ofSight(MoverMap map, Cell start, Cell goal, boolean clear, String caption) {
        List<Cell> ends = List.of(start, goal);
        MapFrame frame = MapFrame.showing(map, List.of(ends));
        return new MapPicture(map, frame, caption, new CostShading(map, frame), (surface, viewport) -> {
            RoutePainter painter =
                    new RoutePainter(surface, viewport, clear ? OVER_TERRAIN : BLOCKED_SIGHT, map.moverSize());
            painter.sweep(ends);
            if (clear) {
                painter.route(ends, false);
            } else {
                painter.ray(start, goal, GOAL, true);
            }
            drawMarker(painter, goal, "G", GOAL);
            drawMarker(painter, start, "S", START);
        });
    }

    /** Returns the picture of a flow field as a heat map with arrows, and of a route along it if there is one. */
    public static Picture ofField(
            MoverMap map, DrawnField field, Optional<? extends DrawnRoute> route, String caption) {
        List<Cell> corners = field.field()
                .bounds()
                .map(area -> List.of(Areas.first(area), Areas.last(area)))
                .orElse(List.of());
        List<Cell> starts = route.map(DrawnRoute::start).stream().toList();
        MapFrame frame = MapFrame.around(map, List.of(corners, field.sources(), starts));
        return new MapPicture(map, frame, caption, new DistanceShading(map, field), (surface, viewport) -> {
            FlowArrows.draw(surface, viewport, field.field(), frame.shown(), ARROW);
            RoutePainter painter = new RoutePainter(surface, viewport, OVER_FIELD, map.moverSize());
            route.ifPresent(along -> drawRoute(painter, along, START));
            field.sources().forEach(source -> drawMarker(painter, source, field.flees() ? "!" : "G", GOAL));
            if (field.flees()) {
                route.filter(DrawnRoute::hasRoute).ifPresent(flight -> drawEnd(painter, flight.end(), START));
            }
            starts.forEach(start -> drawMarker(painter, start, "S", START));
        });
    }

    /** A partial route ends in a ring, from which dashes lead to the nearest goal. */
    private static void drawRoute(RoutePainter painter, DrawnRoute route, Color color) {
        if (!route.hasRoute()) {
            return;
        }
        List<Cell> waypoints = route.route().waypoints();
        painter.sweep(waypoints);
        painter.route(waypoints, false);
        if (route.smoothed()) {
            painter.waypoints(waypoints);
        }
        if (route.route().status() == Route.Status.PARTIAL) {
            Cell end = route.end();
            Cell nearest = Collections.min(
                    route.goals(),
                    Comparator.comparingDouble(goal -> Point2D.distance(end.col(), end.row(), goal.col(), goal.row())));
            painter.ray(end, nearest, GOAL, true);
            drawEnd(painter, end, color);
        }
    }

    private static void drawMarker(RoutePainter painter, Cell cell, String letter, Color color) {
        painter.mover(cell, color);
        painter.marker(cell, letter, color);
    }

    private static void drawEnd(RoutePainter painter, Cell cell, Color color) {
        painter.mover(cell, color);
        painter.endRing(cell);
    }

    private static RouteStyle style(Color line, boolean centred) {
        return new RouteStyle(line, Theme.faded(line, RoutePainter.MOVER_OPACITY), Color.WHITE, centred);
    }
}
