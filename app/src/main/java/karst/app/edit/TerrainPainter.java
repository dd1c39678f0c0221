package karst.app.edit;

import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.view.Theme;

/** Paints the rough ground in the colour of its cost, and from near writes the cost in each cell. */
final class TerrainPainter {
    private static final double DIGITS_FROM_PIXELS = 14;
    private static final double CORNER_DIGITS_FROM_PIXELS = 24;
    private static final double LARGEST_DIGIT_PIXELS = 28;

    /** From afar a square holds walls too, which must show through. */
    private static final int VEIL = 0xA0FFFFFF;

    private final Mosaic mosaic = new Mosaic(false);

    private record Subject(Terrain terrain, long version, long mazeVersion) {}

    void paint(Graphics2D graphics, Lens lens, Draft draft, Area area) {
        Terrain terrain = draft.terrain();
        if (terrain.costs().isEmpty()) {
            mosaic.forget();
            return;
        }
        Subject subject = new Subject(terrain, terrain.version(), draft.maze().getVersion());
        mosaic.paint(graphics, lens, area, subject, () -> tiles(draft, area, Raster.shiftAt(lens.scale())));
    }

    /** Writes the costs that are one digit long, if there is room; in a corner, if the middle is an arrow's. */
    static void paintDigits(Graphics2D graphics, Lens lens, Draft draft, Area area, boolean inCorner) {
        if (lens.scale() < (inCorner ? CORNER_DIGITS_FROM_PIXELS : DIGITS_FROM_PIXELS)) {
            return;
        }
        double inset = inCorner ? 0.18 : 0.5;
        double size = Math.min(LARGEST_DIGIT_PIXELS, (inCorner ? 0.32 : 0.58) * lens.scale());
        graphics.setFont(Theme.font(Font.PLAIN, 1).deriveFont((float) size));
        graphics.setColor(inCorner ? Theme.NIGHT : Theme.faded(Theme.TEXT, 0.5));
        FontMetrics metrics = graphics.getFontMetrics();
        for (Cell cell : draft.terrain().rough().storedCells(Areas.first(area), Areas.last(area))) {
            double cost = draft.terrain().costAt(cell.row(), cell.col());
            if (cost <= Ink.DEAREST && cost == (int) cost && draft.maze().isOpen(cell.row(), cell.col())) {
                Point2D place = new Point2D.Double(lens.x(cell.col() + inset), lens.y(cell.row() + inset));
                RoutePainter.write(graphics, metrics, Integer.toString((int) cost), place);
            }
        }
    }

    private static Mosaic.Tiles tiles(Draft draft, Area area, int shift) {
        Terrain terrain = draft.terrain();
        ChunkedMaze maze = draft.maze();
        Raster rough = new Raster(terrain.rough(), area, shift);
        return (index, row, col) -> {
            if (rough.tone(index) == Raster.OPEN || (shift == 0 && !maze.isOpen(row, col))) {
                return 0;
            }
            // A square that is partly rough may be plain at its corner, and must still show.
            double cost = terrain.costAt(row, col);
            int colour = Palette.ofCost(cost == Terrain.PLAIN ? Ink.DEAREST / 2.0 : cost)
                    .getRGB();
            return shift == 0 ? colour : colour & VEIL;
        };
    }
}
