package karst.editor.paint;

import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import karst.editor.document.EditableCosts;
import karst.editor.document.MapDocument;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.view.Theme;
import karst.view.map.Areas;
import karst.view.map.Viewport;

/** Paints water, and rough ground in the colour of its cost; from near it writes the cost in each cell. */
final class TerrainPainter {
    private static final double DIGITS_FROM_PIXELS = 14;
    private static final double CORNER_DIGITS_FROM_PIXELS = 24;
    private static final double LARGEST_DIGIT_PIXELS = 28;

    /** From afar a square holds walls too, which must show through. */
    private static final int TRANSLUCENT = 0xA0FFFFFF;

    private final CachedCellImage image = new CachedCellImage(false);
    private final CachedCellImage water = new CachedCellImage(false);

    private record Subject(EditableCosts terrain, long version, long mazeVersion) {}

    void paint(Graphics2D graphics, Viewport viewport, MapDocument document, Area area) {
        EditableCosts terrain = document.terrain();
        Subject subject =
                new Subject(terrain, terrain.version(), document.maze().getVersion());
        if (document.hasWater()) {
            int blue = EditorPalette.WATER.getRGB();
            water.paint(
                    graphics,
                    viewport,
                    area,
                    subject,
                    () -> (index, row, col) -> document.isWater(new Cell(row, col)) ? blue : 0);
        } else {
            water.clear();
        }
        if (terrain.costs().isPresent()) {
            image.paint(graphics, viewport, area, subject, () -> colours(document, area, viewport.detailShift()));
        } else {
            image.clear();
        }
    }

    /** Writes the costs that are one digit long, if there is room; in a corner, if the middle is an arrow's. */
    static void paintDigits(Graphics2D graphics, Viewport viewport, MapDocument document, Area area, boolean inCorner) {
        if (viewport.scale() < (inCorner ? CORNER_DIGITS_FROM_PIXELS : DIGITS_FROM_PIXELS)) {
            return;
        }
        double offset = inCorner ? (viewport.layout().isSquare() ? 0.32 : 0.2) * viewport.scale() : 0;
        double size = Math.min(LARGEST_DIGIT_PIXELS, (inCorner ? 0.32 : 0.58) * viewport.scale());
        graphics.setFont(Theme.font(Font.PLAIN, 1).deriveFont((float) size));
        graphics.setColor(inCorner ? Theme.NIGHT : Theme.faded(Theme.TEXT, 0.5));
        FontMetrics metrics = graphics.getFontMetrics();
        for (Cell cell : document.terrain().rough().storedCells(Areas.first(area), Areas.last(area))) {
            double cost = document.terrain().costAt(cell.row(), cell.col());
            if (cost <= EditableCosts.HIGHEST_PAINTED
                    && cost == (int) cost
                    && document.maze().isOpen(cell.row(), cell.col())) {
                String digit = Integer.toString((int) cost);
                Point2D middle = viewport.middleOf(cell);
                double left = middle.getX() - offset - metrics.stringWidth(digit) / 2.0;
                double baseline = middle.getY() - offset + (metrics.getAscent() - metrics.getDescent()) / 2.0;
                graphics.drawString(digit, (float) left, (float) baseline);
            }
        }
    }

    private static CachedCellImage.Colours colours(MapDocument document, Area area, int shift) {
        EditableCosts terrain = document.terrain();
        ChunkedMaze maze = document.maze();
        MazeRaster rough = new MazeRaster(terrain.rough(), area, shift);
        return (index, row, col) -> {
            if (rough.tone(index) == MazeRaster.OPEN || (shift == 0 && !maze.isOpen(row, col))) {
                return 0;
            }
            // A square that is partly rough may be plain at its corner, and must still show.
            double cost = terrain.costAt(row, col);
            int colour = EditorPalette.ofCost(cost == EditableCosts.PLAIN ? EditableCosts.HIGHEST_PAINTED / 2.0 : cost)
                    .getRGB();
            return shift == 0 ? colour : colour & TRANSLUCENT;
        };
    }
}
