package karst.editor.paint;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.List;
import karst.maze.Area;
import karst.maze.Cell;
import karst.view.GraphicsSurface;
import karst.view.Theme;
import karst.view.map.Areas;
import karst.view.map.CellLayout;
import karst.view.map.Viewport;

/** Highlights the cells that a tool is about to change. */
public final class CursorPainter {
    private static final Color FILL = Theme.faded(Theme.TEXT, 0.15);
    private static final double LINE_PIXELS = 1.5;

    /** Diamonds interlock so deeply that the rim of an area is two of them thick. */
    private static final int RIM = 2;

    private final CachedCellImage tiles = new CachedCellImage(false);

    public void paint(Graphics2D graphics, Viewport viewport, Area area) {
        GraphicsSurface surface = new GraphicsSurface(graphics);
        boolean tiled = CachedCellImage.showsTiles(viewport);
        if (tiled && Areas.cells(area) > 1) {
            viewport.visiblePartOf(area).ifPresent(part -> {
                tiles.paint(graphics, viewport, part, FILL, () -> (index, row, col) -> FILL.getRGB());
                surface.stroke(rimOf(viewport, area, part), Theme.TEXT, LINE_PIXELS);
            });
        } else if (viewport.visiblePartOf(area).isPresent()) {
            Shape outline = tiled ? viewport.outlineOf(Areas.first(area)) : viewport.pixelsOf(area);
            surface.fill(outline, FILL);
            surface.stroke(outline, Theme.TEXT, LINE_PIXELS);
        }
    }

    private static Path2D rimOf(Viewport viewport, Area area, Area visible) {
        Path2D rim = new Path2D.Double();
        for (int row = visible.top(); row <= visible.bottom(); row++) {
            for (int col = visible.left(); col <= visible.right(); col++) {
                if (Math.min(row - area.top(), area.bottom() - row) < RIM
                        || Math.min(col - area.left(), area.right() - col) < RIM) {
                    addOuterSides(rim, viewport, area, new Cell(row, col));
                }
            }
        }
        return rim;
    }

    private static void addOuterSides(Path2D rim, Viewport viewport, Area area, Cell cell) {
        CellLayout layout = viewport.layout();
        Point2D centre = layout.centreOf(cell);
        List<Point2D> corners = layout.cornersOf(cell);
        Point2D from = corners.get(corners.size() - 1);
        for (Point2D to : corners) {
            Cell beyond =
                    layout.cellAt(from.getX() + to.getX() - centre.getX(), from.getY() + to.getY() - centre.getY());
            if (!Areas.contains(area, beyond)) {
                rim.append(new Line2D.Double(viewport.pixelOf(from), viewport.pixelOf(to)), false);
            }
            from = to;
        }
    }
}
