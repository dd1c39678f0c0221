package karst.editor.paint;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;
import karst.editor.search.FlowFieldWorker;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.FlowField;
import karst.view.Theme;
import karst.view.map.FlowArrows;
import karst.view.map.Viewport;

/** Paints a field: its distances as a heat map, and from near an arrow for the step from each cell. */
final class FieldPainter {

    private static final double LONGEST_ARROW_PIXELS = 48;
    private static final Color ARROW = Theme.faded(Theme.NIGHT, 0.7);

    private final int[] heat = EditorPalette.heatTones();
    private final CachedCellImage image = new CachedCellImage(false);

    void paint(Graphics2D graphics, Viewport viewport, FlowField field, Area area) {
        double tonesPerCost = (heat.length - 1) / Math.max(Double.MIN_NORMAL, field.farthest());
        boolean far = viewport.detailShift() > 0;
        image.paint(graphics, viewport, area, field, () -> (index, row, col) -> {
            double distance = far ? distanceNear(field, area, row, col) : field.distance(row, col);
            return Double.isInfinite(distance) ? 0 : heat[(int) Math.min(heat.length - 1, distance * tonesPerCost)];
        });
    }

    void clear() {
        image.clear();
    }

    /** Paints the arrows, if there is room. A cell that takes a link has none: the link shows it. */
    static void paintArrows(Graphics2D graphics, Viewport viewport, FlowFieldWorker.Result shown, Area area) {
        if (viewport.scale() < FlowArrows.LEAST_SCALE) {
            return;
        }
        int side = (int) Math.min(LONGEST_ARROW_PIXELS, viewport.scale());
        BufferedImage ring = FlowArrows.image(0, 0, side, ARROW);
        Map<Long, BufferedImage> arrows = new HashMap<>();
        for (Cell cell : area.cells()) {
            Cell next = shown.field().next(cell);
            if (Double.isFinite(shown.field().distance(cell.row(), cell.col()))
                    && !shown.topology().isLink(cell, next)) {
                long degrees = Math.round(Math.toDegrees(shown.topology().angleOf(cell, next)));
                Point2D middle = viewport.middleOf(cell);
                graphics.drawImage(
                        next.equals(cell) ? ring : arrows.computeIfAbsent(degrees, each -> arrow(each, side)),
                        (int) Math.round(middle.getX() - side / 2.0),
                        (int) Math.round(middle.getY() - side / 2.0),
                        null);
            }
        }
    }

    private static BufferedImage arrow(long degrees, int side) {
        double angle = Math.toRadians((double) degrees);
        return FlowArrows.image((int) (side * Math.sin(angle)), (int) (side * Math.cos(angle)), side, ARROW);
    }

    /** Samples a square of cells. It tries a second row and column, since in a maze every other one is wall. */
    private static double distanceNear(FlowField field, Area area, int row, int col) {
        int top = Math.max(area.top(), row);
        int left = Math.max(area.left(), col);
        double distance = field.distance(top, left);
        if (Double.isFinite(distance)) {
            return distance;
        }
        return field.distance(Math.min(area.bottom(), top + 1), Math.min(area.right(), left + 1));
    }
}
