package karst.view.map;

import java.awt.Color;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.Maze;
import karst.path.CellCost;
import karst.path.Moves;
import karst.sight.FieldOfView;
import karst.text.Texts;
import karst.view.Picture;
import karst.view.Surface;
import karst.view.TextStyle;
import karst.view.Theme;

/** Makes the captioned picture of a map, or of a route, a line of sight, a flow field, a range or a view on it. */
public final class MapPictures {
    private static final Color ARROW = Theme.faded(MapPicture.INK, 205 / 255.0);

    /** Smaller cells than this, in pixels, have no room for a number. */
    private static final int LEAST_NUMBERED_SCALE = 20;

    private static final int LEAST_VIEWED_SCALE = 12;

    private MapPictures() {}

    /** Returns the picture of a map's walls and terrain, or nothing if the map is too large to show its walls. */
    public static Optional<Picture> ofMap(Maze maze, Moves moves, Optional<CellCost> terrain, String caption) {
        MoverMap map = new BareMap(maze, new GridTopology(moves, WrapAround.NONE, Map.of()), terrain);
        return Optional.of(MapFrame.whole(map))
                .filter(MapFrame::showsWalls)
                .map(frame ->
                        new MapPicture(map, frame, caption, new CostShading(map, frame), (surface, placed) -> {}));
    }

    /** Returns the picture of a route over the terrain. */
    public static Picture ofRoute(MoverMap map, DrawnRoute route, String caption) {
        Cell start = route.start();
        List<Cell> goals = route.goals().stream()
                .map(goal -> Areas.nearest(goal, start.row(), start.col()))
                .toList();
        MapFrame frame = MapFrame.showing(map, List.of(route.route().waypoints(), goals, List.of(start)));
        return new MapPicture(map, frame, caption, new CostShading(map, frame), (surface, placed) -> {
            QueryOverlay overlay = new QueryOverlay(surface, map, placed, QueryOverlay.ROUTE, true);
            overlay.areas(route.goals());
            overlay.route(Optional.of(route));
            overlay.goals(route.goals(), "G", Optional.of(route));
            overlay.start(start);
        });
    }

    /** Returns the picture of a line of sight, which is dashed unless it is clear. */
    public static Picture ofSight(MoverMap map, Cell start, Cell goal, boolean clear, String caption) {
        MapFrame frame = MapFrame.showing(map, List.of(List.of(start, goal)));
        return new MapPicture(map, frame, caption, new CostShading(map, frame), (surface, placed) -> {
            QueryOverlay overlay =
                    new QueryOverlay(surface, map, placed, clear ? QueryOverlay.ROUTE : QueryOverlay.GOAL, true);
            overlay.route(Optional.empty());
            overlay.sight(start, goal, clear);
            overlay.goals(List.of(Area.between(goal, goal)), "G", Optional.empty());
            overlay.start(start);
        });
    }

    /** Returns the picture of a flow field as a heat map with arrows, and of a route along it if there is one. */
    public static Picture ofField(
            MoverMap map, DrawnField field, Optional<? extends DrawnRoute> route, String caption) {
        List<Cell> corners = cornersOf(field.field().bounds().stream().toList());
        List<Cell> starts = route.map(DrawnRoute::start).stream().toList();
        MapFrame frame = MapFrame.around(map, List.of(corners, cornersOf(field.sources()), starts));
        return new MapPicture(map, frame, caption, new DistanceShading(map, field), (surface, placed) -> {
            // Lines follow the mover's own cell, as the field does.
            QueryOverlay overlay = new QueryOverlay(surface, map, placed, QueryOverlay.START, false);
            FlowArrows.draw(surface, placed, field.field(), map.topology(), ARROW);
            overlay.areas(field.sources());
            overlay.route(route);
            overlay.goals(field.sources(), field.flees() ? "!" : "G", route);
            if (field.flees()) {
                route.filter(DrawnRoute::hasRoute).ifPresent(flight -> overlay.end(flight.end()));
            }
            starts.forEach(overlay::start);
        });
    }

    /** Returns the picture of a movement range with the cost of each cell, and of a route in it if there is one. */
    public static Picture ofRange(
            MoverMap map, DrawnRange range, Optional<? extends DrawnRoute> route, String caption) {
        List<Area> goals = route.map(DrawnRoute::goals).orElse(List.of());
        MapFrame frame = MapFrame.closeOn(
                map, List.of(range.cells(), cornersOf(goals), List.of(range.start())), LEAST_NUMBERED_SCALE);
        double dearest =
                range.cells().stream().mapToDouble(range.range()::costTo).max().orElse(0);
        CellShading shading = new RangeShading(range.range(), dearest, new CostShading(map, frame));
        return new MapPicture(map, frame, caption, shading, (surface, placed) -> {
            QueryOverlay overlay = new QueryOverlay(surface, map, placed, QueryOverlay.START, false);
            overlay.areas(goals);
            drawCosts(surface, placed.viewport(), range);
            overlay.route(route);
            overlay.goals(goals, "G", route);
            overlay.start(range.start());
        });
    }

    /** Returns the picture of a field of view that lies within some bounds, with the goals that are looked for. */
    public static Picture ofView(
            MoverMap map, FieldOfView view, Cell viewer, Area bounds, List<Area> goals, String caption) {
        MapFrame frame =
                MapFrame.closeOn(map, List.of(cornersOf(List.of(bounds)), cornersOf(goals)), LEAST_VIEWED_SCALE);
        return new MapPicture(map, frame, caption, new ViewShading(map, view), (surface, placed) -> {
            QueryOverlay overlay = new QueryOverlay(surface, map, placed, QueryOverlay.START, false);
            overlay.areas(goals);
            overlay.route(Optional.empty());
            overlay.goals(goals, "G", Optional.empty());
            overlay.start(viewer);
        });
    }

    /** Writes the costs that fit their cells. */
    private static void drawCosts(Surface surface, Viewport viewport, DrawnRange range) {
        if (viewport.scale() < LEAST_NUMBERED_SCALE) {
            return;
        }
        TextStyle style = new TextStyle((int) Math.round(0.2 * viewport.scale()) + 5, false, MapPicture.INK);
        for (Cell cell : range.cells()) {
            Point2D middle = viewport.middleOf(cell);
            String cost = Texts.rounded(range.range().costTo(cell), 1);
            if (style.widthOf(cost) < viewport.scale()) {
                surface.text(cost, middle.getX(), middle.getY() + 0.36 * style.size(), style);
            }
        }
    }

    private static List<Cell> cornersOf(List<Area> areas) {
        return areas.stream()
                .flatMap(area -> Stream.of(Areas.first(area), Areas.last(area)))
                .toList();
    }
}
