package karst.app.edit;

import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.view.Theme;

/** Paints the rough ground in the colour of its cost, and from near writes the cost in each cell. */
final class TerrainPainter {
    private static final double DIGITS_FROM_PIXELS = 18;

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

    /** Writes the costs that are one digit long, if there is room. */
    static void paintDigits(Graphics2D graphics, Lens lens, Draft draft, Area area) {
        if (lens.scale() < DIGITS_FROM_PIXELS) {
            return;
        }
        graphics.setFont(Theme.font(Font.PLAIN, 1).deriveFont((float) Math.min(28, 0.5 * lens.scale())));
        graphics.setColor(Theme.faded(Theme.TEXT, 0.55));
        FontMetrics metrics = graphics.getFontMetrics();
        for (Cell cell : draft.terrain().rough().storedCells(Areas.first(area), Areas.last(area))) {
            double cost = draft.terrain().costAt(cell.row(), cell.col());
            if (cost <= Ink.DEAREST && cost == (int) cost && draft.maze().isOpen(cell.row(), cell.col())) {
                RoutePainter.write(graphics, metrics, Integer.toString((int) cost), lens.middleOf(cell));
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
