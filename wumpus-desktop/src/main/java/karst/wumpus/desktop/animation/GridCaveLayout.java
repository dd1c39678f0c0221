package karst.wumpus.desktop.animation;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import karst.maze.Cell;
import karst.wumpus.cave.Lattice;
import karst.wumpus.ui.view.VisibleCave;

/**
 * The layout of rooms side by side: the middle of room (0, 0) is (0.5, 0.5).
 *
 * @param lattice the grid
 */
record GridCaveLayout(Lattice lattice) implements CaveLayout {
    /** A click this near the middle of the hunter's room is on the hunter; further out, it is on a door. */
    private static final double ON_HUNTER = 0.3;

    @Override
    public Point2D middleOf(int room) {
        Cell cell = lattice.cellOf(room);
        return new Point2D.Double(cell.col() + 0.5, cell.row() + 0.5);
    }

    @Override
    public Rectangle2D bounds() {
        return new Rectangle2D.Double(0, 0, lattice.width(), lattice.height());
    }

    @Override
    public int placeAt(Point2D point, VisibleCave visible) {
        int place = lattice.roomAt((int) Math.floor(point.getY()), (int) Math.floor(point.getX()));
        if (place != visible.here() || visible.isPack() || point.distance(middleOf(place)) < ON_HUNTER) {
            return place;
        }
        Point2D middle = middleOf(place);
        return visible.grid().doors(place).stream()
                .filter(way -> RoomShape.strip(way, 0, 0.5, -0.2, 0.2)
                        .contains(point.getX() - middle.getX(), point.getY() - middle.getY()))
                .map(way -> lattice.behind(place, way))
                .findFirst()
                .orElse(place);
    }

    @Override
    public Rectangle2D seenFrom(int room) {
        return squareOf(room);
    }

    @Override
    public double tallestView() {
        return 8;
    }
}
