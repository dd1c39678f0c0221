package karst.app.edit;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.FlowField;
import karst.view.Theme;

/** Paints a field: its distances as a heat map, and from near an arrow for the step from each cell. */
final class FieldPainter {
    private static final double ARROWS_FROM_PIXELS = 12;
    private static final double LONGEST_ARROW_PIXELS = 48;

    private final int[] heat = Palette.heatTones();
    private final Mosaic mosaic = new Mosaic(false);

    void paint(Graphics2D graphics, Lens lens, FlowField field, Area area) {
        double tonesPerCost = (heat.length - 1) / Math.max(Double.MIN_NORMAL, field.farthest());
        boolean far = Raster.shiftAt(lens.scale()) > 0;
        mosaic.paint(graphics, lens, area, field, () -> (index, row, col) -> {
            double distance = far ? distanceNear(field, area, row, col) : field.distance(row, col);
            return Double.isInfinite(distance) ? 0 : heat[(int) Math.min(heat.length - 1, distance * tonesPerCost)];
        });
    }

    void forget() {
        mosaic.forget();
    }

    /** Paints the arrows if there is room, and a dot where the field leads no further. */
    static void paintArrows(Graphics2D graphics, Lens lens, FlowField field, Area area) {
        if (lens.scale() < ARROWS_FROM_PIXELS) {
            return;
        }
        // Thousands of arrows are copied far faster than they are drawn.
        BufferedImage[] stamps = new BufferedImage[9];
        int side = (int) Math.min(LONGEST_ARROW_PIXELS, lens.scale());
        for (int step = 0; step < stamps.length; step++) {
            stamps[step] = stamp(step / 3 - 1, step % 3 - 1, side);
        }
        for (int row = area.top(); row <= area.bottom(); row++) {
            for (int col = area.left(); col <= area.right(); col++) {
                if (Double.isFinite(field.distance(row, col))) {
                    Point2D middle = lens.middleOf(new Cell(row, col));
                    graphics.drawImage(
                            stamps[3 * (field.rowStep(row, col) + 1) + field.colStep(row, col) + 1],
                            (int) Math.round(middle.getX() - side / 2.0),
                            (int) Math.round(middle.getY() - side / 2.0),
                            null);
                }
            }
        }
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

    private static BufferedImage stamp(int down, int across, int side) {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = Theme.smooth(image.createGraphics());
        graphics.translate(side / 2.0, side / 2.0);
        graphics.scale(side, side);
        graphics.setColor(Theme.faded(Theme.NIGHT, 0.6));
        if (down == 0 && across == 0) {
            graphics.fill(new Ellipse2D.Double(-0.15, -0.15, 0.3, 0.3));
        } else {
            Path2D arrow = new Path2D.Double();
            arrow.moveTo(-0.26, 0);
            arrow.lineTo(0.26, 0);
            arrow.moveTo(0.07, -0.17);
            arrow.lineTo(0.26, 0);
            arrow.lineTo(0.07, 0.17);
            graphics.rotate(Math.atan2(down, across));
            graphics.setStroke(new BasicStroke(0.075f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            graphics.draw(arrow);
        }
        graphics.dispose();
        return image;
    }
}
