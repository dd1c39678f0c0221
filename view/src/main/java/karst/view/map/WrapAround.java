package karst.view.map;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import karst.maze.Cell;

/**
 * The joined edges of a map, as the periods with which it repeats.
 *
 * @param rows the map's height if its last row is joined to its first, or else 0
 * @param cols likewise its width, or 0
 */
public record WrapAround(int rows, int cols) {
    public static final WrapAround NONE = new WrapAround(0, 0);

    boolean joinsAny() {
        return !equals(NONE);
    }

    /** Returns the copy of a cell that is nearest to another. It lies outside the map if the way crosses an edge. */
    public Cell nearestCopy(Cell cell, Cell near) {
        return new Cell(nearestCopy(cell.row(), near.row(), rows), nearestCopy(cell.col(), near.col(), cols));
    }

    /** Returns the cell of the map of which a cell is a copy. */
    public Cell original(Cell copy) {
        return new Cell(
                rows == 0 ? copy.row() : Math.floorMod(copy.row(), rows),
                cols == 0 ? copy.col() : Math.floorMod(copy.col(), cols));
    }

    /** Returns the part of some bounds, in pixels, that lies at most a margin beyond the joined edges. */
    Rectangle2D within(Rectangle2D bounds, Viewport viewport, double margin) {
        Rectangle2D map =
                viewport.layout().boundsOf(new karst.maze.Area(0, 0, Math.max(0, rows - 1), Math.max(0, cols - 1)));
        double left = cols == 0 ? bounds.getMinX() : viewport.x(0) - margin;
        double top = rows == 0 ? bounds.getMinY() : viewport.y(0) - margin;
        double right = cols == 0 ? bounds.getMaxX() : viewport.x(map.getMaxX()) + margin;
        double bottom = rows == 0 ? bounds.getMaxY() : viewport.y(map.getMaxY()) + margin;
        return bounds.createIntersection(new Rectangle2D.Double(left, top, right - left, bottom - top));
    }

    /** Cuts what overhangs the south and east edges off a shape on square cells, and brings it in opposite. */
    Shape folded(Shape shape, Viewport viewport) {
        if (!joinsAny()) {
            return shape;
        }
        Area folded = new Area();
        for (int row : new int[] {0, rows}) {
            for (int col : new int[] {0, cols}) {
                folded.add(
                        new Area(AffineTransform.getTranslateInstance(-col * viewport.scale(), -row * viewport.scale())
                                .createTransformedShape(shape)));
            }
        }
        folded.intersect(new Area(within(viewport.bounds(), viewport, 0)));
        return folded;
    }

    private static int nearestCopy(int line, int near, int period) {
        return Math.abs(line - near) > period / 2 ? line - Integer.signum(line - near) * period : line;
    }
}
