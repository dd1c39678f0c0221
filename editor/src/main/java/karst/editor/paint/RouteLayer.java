package karst.editor.paint;

import java.awt.Graphics2D;
import karst.editor.model.EditorModel;
import karst.editor.search.Pin;
import karst.editor.search.Pins;
import karst.editor.search.RoutePolyline;
import karst.editor.search.Visibility;
import karst.view.GraphicsSurface;
import karst.view.Theme;
import karst.view.map.RoutePainter;
import karst.view.map.RouteStyle;
import karst.view.map.Viewport;

/** Paints the route, the mover, the lines of sight and the pins, through a {@link RoutePainter}. */
public final class RouteLayer {
    private static final RouteStyle STYLE =
            new RouteStyle(EditorPalette.ROUTE, Theme.faded(Theme.TEXT, 0.13), Theme.NIGHT, false);

    /** A smaller mover would be hidden by the route. */
    private static final double MOVER_FROM_PIXELS = 6;

    private RouteLayer() {}

    /** Paints all that lies under the pins. A partial route is dashed, and ends in a ring. */
    public static void paint(Graphics2D graphics, Viewport viewport, EditorModel model) {
        RoutePainter painter = painter(graphics, viewport, model);
        RoutePolyline route = model.polyline();
        Pins pins = model.pins();
        if (model.mover().size() * viewport.scale() >= MOVER_FROM_PIXELS) {
            if (route.exists()) {
                painter.sweep(route.waypoints());
            }
            pins.places().forEach(cell -> painter.mover(cell, model.fits(cell) ? EditorPalette.ROUTE : Theme.DANGER));
        }
        for (int goal = 0; goal < model.sights().size(); goal++) {
            Visibility sight = model.sights().get(goal);
            painter.ray(pins.start(), pins.goals().get(goal), EditorPalette.of(sight), sight != Visibility.CLEAR);
        }
        if (route.exists()) {
            painter.route(route.waypoints(), route.partial());
        }
        if (route.partial()) {
            painter.endRing(route.end());
        }
    }

    /** Paints the pins, each over those before it. */
    public static void paintPins(Graphics2D graphics, Viewport viewport, EditorModel model) {
        RoutePainter painter = painter(graphics, viewport, model);
        for (Pin pin : model.pins().all()) {
            painter.marker(model.placeOf(pin), pin.isStart() ? "S" : "G", EditorPalette.of(pin));
        }
    }

    private static RoutePainter painter(Graphics2D graphics, Viewport viewport, EditorModel model) {
        return new RoutePainter(
                new GraphicsSurface(graphics), viewport, STYLE, model.mover().size());
    }
}
