package karst.editor.paint;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import karst.crowd.Unit;
import karst.editor.search.CrowdRun;
import karst.view.GraphicsSurface;
import karst.view.Theme;
import karst.view.map.Viewport;

/** Paints a crowd's units as discs, in a colour for each goal. One that cannot arrive is a ring. */
public final class CrowdLayer {
    private static final List<Color> TEAMS = IntStream.of(0x4FD6C8, 0xFF8FB8, 0xB5E061, 0x8FA8FF, 0xF2D16B, 0xD69BFF)
            .mapToObj(Color::new)
            .toList();

    private CrowdLayer() {}

    public static void paint(Graphics2D graphics, Viewport viewport, CrowdRun crowd) {
        GraphicsSurface surface = new GraphicsSurface(graphics);
        double radius = Math.max(1.2, 0.38 * viewport.scale());
        Rectangle2D screen = RouteLayer.screen(viewport, radius);
        for (Unit unit : crowd.units()) {
            Point2D middle = viewport.between(crowd.cellBefore(unit), unit.cell(), crowd.shareOfStep());
            if (!screen.contains(middle)) {
                continue;
            }
            Ellipse2D disc =
                    new Ellipse2D.Double(middle.getX() - radius, middle.getY() - radius, 2 * radius, 2 * radius);
            if (unit.status() == Unit.Status.UNREACHABLE || unit.status() == Unit.Status.BLOCKED) {
                surface.stroke(disc, Theme.DANGER, Math.max(1, radius / 3));
            } else {
                surface.fill(disc, TEAMS.get(crowd.teamOf(unit) % TEAMS.size()));
            }
        }
    }
}
