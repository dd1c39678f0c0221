package karst.editor.paint;

import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Set;
import karst.editor.model.EditorModel;
import karst.editor.search.MoverSettings;
import karst.editor.search.Pin;
import karst.editor.search.Pins;
import karst.editor.search.RoutePolyline;
import karst.editor.search.Visibility;
import karst.maze.Cell;
import karst.view.GraphicsSurface;
import karst.view.Theme;
import karst.view.map.DrawnLink;
import karst.view.map.Footprint;
import karst.view.map.RouteLegs;
import karst.view.map.RoutePainter;
import karst.view.map.RouteStyle;
import karst.view.map.Viewport;
import karst.view.map.WrapAround;

/** Paints the occupied cells, the links, the route, the mover, the lines of sight and the pins. */
public final class RouteLayer {
    private static final RouteStyle STYLE =
            new RouteStyle(EditorPalette.ROUTE, Theme.faded(Theme.TEXT, 0.13), Theme.NIGHT, false);

    private static final RouteStyle LINK_STYLE = new RouteStyle(EditorPalette.LINK, STYLE.swept(), Theme.NIGHT, false);

    /** A link keeps its curve until an end lies this far off the screen. */
    private static final double LINK_ROOM_PIXELS = 3_000;

    /** A smaller mover would be hidden by the route. */
    private static final double MOVER_FROM_PIXELS = 6;

    private RouteLayer() {}

    /** Paints all that lies under the pins. A partial route is dashed, and ends in a ring. */
    public static void paint(Graphics2D graphics, Viewport viewport, EditorModel model) {
        RoutePainter painter = painter(graphics, viewport, model, STYLE);
        RoutePolyline route = model.polyline();
        Pins pins = model.pins();
        paintOccupied(graphics, viewport, model.document().placements().occupied());
        paintLinks(
                painter(graphics, viewport, model, LINK_STYLE),
                viewport,
                model.document().placements().links().keySet().stream()
                        .filter(link -> !route.legs().links().contains(link))
                        .toList());
        if (Math.max(model.mover().width(), model.mover().height()) * viewport.scale() >= MOVER_FROM_PIXELS) {
            painter.sweep(route.legs());
            pins.places().forEach(cell -> painter.mover(cell, model.fits(cell) ? EditorPalette.ROUTE : Theme.DANGER));
        }
        paintSights(painter, model);
        route.legs().legs().forEach(leg -> painter.route(leg, route.partial()));
        paintLinks(painter, viewport, route.legs().links());
        if (route.partial()) {
            painter.endRing(route.end());
        }
    }

    /** Paints a link that is being dragged out. */
    public static void paintNewLink(Graphics2D graphics, Viewport viewport, EditorModel model, DrawnLink link) {
        paintLinks(painter(graphics, viewport, model, LINK_STYLE), viewport, List.of(link));
    }

    /** Paints the pins, each over those before it. */
    public static void paintPins(Graphics2D graphics, Viewport viewport, EditorModel model) {
        RoutePainter painter = painter(graphics, viewport, model, STYLE);
        for (Pin pin : model.pins().all()) {
            painter.marker(model.placeOf(pin), pin.isStart() ? "S" : "G", EditorPalette.of(pin));
        }
    }

    private static void paintSights(RoutePainter painter, EditorModel model) {
        List<Visibility> sights = model.surroundings().sights();
        for (int goal = 0; goal < sights.size(); goal++) {
            Visibility sight = sights.get(goal);
            WrapAround wrap = sight == Visibility.OVER_EDGE ? model.mover().wrapOn(model.maze()) : WrapAround.NONE;
            RouteLegs.straight(model.pins().start(), model.pins().goals().get(goal), wrap)
                    .legs()
                    .forEach(leg -> painter.ray(leg.get(0), leg.get(1), EditorPalette.of(sight), !sight.isSeen()));
        }
    }

    private static void paintLinks(RoutePainter painter, Viewport viewport, List<DrawnLink> links) {
        Rectangle2D room = screen(viewport, LINK_ROOM_PIXELS);
        for (DrawnLink link : links) {
            Line2D chord = new Line2D.Double(viewport.middleOf(link.from()), viewport.middleOf(link.to()));
            if (chord.intersects(screen(viewport, chord.getP1().distance(chord.getP2())))) {
                painter.link(link, room);
            }
        }
    }

    /** Paints a disc with a cross on each cell. */
    private static void paintOccupied(Graphics2D graphics, Viewport viewport, Set<Cell> cells) {
        GraphicsSurface surface = new GraphicsSurface(graphics);
        double radius = Math.max(2, 0.36 * viewport.scale());
        double arm = 0.36 * radius;
        cells.stream()
                .map(viewport::middleOf)
                .filter(screen(viewport, radius)::contains)
                .forEach(middle -> {
                    double x = middle.getX();
                    double y = middle.getY();
                    surface.fill(
                            new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius),
                            EditorPalette.OCCUPIED);
                    surface.stroke(new Line2D.Double(x - arm, y - arm, x + arm, y + arm), Theme.NIGHT, radius / 5);
                    surface.stroke(new Line2D.Double(x - arm, y + arm, x + arm, y - arm), Theme.NIGHT, radius / 5);
                });
    }

    static Rectangle2D screen(Viewport viewport, double margin) {
        return new Rectangle2D.Double(
                -margin,
                -margin,
                viewport.view().getWidth() * viewport.scale() + 2 * margin,
                viewport.view().getHeight() * viewport.scale() + 2 * margin);
    }

    private static RoutePainter painter(Graphics2D graphics, Viewport viewport, EditorModel model, RouteStyle style) {
        MoverSettings mover = model.mover();
        Footprint footprint = new Footprint(mover.width(), mover.height());
        return new RoutePainter(new GraphicsSurface(graphics), viewport, style, footprint, mover.wrapOn(model.maze()));
    }
}
