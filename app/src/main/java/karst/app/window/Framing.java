package karst.app.window;

import java.awt.geom.Rectangle2D;
import karst.maze.Cell;
import karst.wumpus.Cave;

/** What the window should frame, in rooms. It starts close to the hunter, and draws back as the cave is explored. */
final class Framing {
    /** The window's usual shape. In another, the canvas shows more than is framed. */
    private static final double ASPECT = 1.6;

    // The space around what is explored, and around the cave.
    private static final double MARGIN = 0.9;
    private static final double RIM = 0.25;

    private static final double LOWEST = 3.2;
    private static final double TALLEST = 8;

    /** The share of the last view that is left free at the top, for the verdict. */
    private static final double HEADROOM = 0.16;

    private Framing() {}

    /** Frames all that has been explored or, once that is too much, the part of it around the hunter. */
    static Rectangle2D around(Rectangle2D explored, Cell hunter, Cave cave) {
        double needed = Math.max(
                Math.min(explored.getHeight() + 2 * MARGIN, cave.height() + 2 * RIM),
                Math.min(explored.getWidth() + 2 * MARGIN, cave.width() + 2 * RIM) / ASPECT);
        double height = clamp(needed, LOWEST, TALLEST);
        double width = height * ASPECT;
        double x = centre(explored.getCenterX(), explored.getWidth(), hunter.col(), width, cave.width());
        double y = centre(explored.getCenterY(), explored.getHeight(), hunter.row(), height, cave.height());
        return new Rectangle2D.Double(x - width / 2, y - height / 2, width, height);
    }

    /** Along one axis: as near the hunter as shows most of what is explored, and least of what is outside the cave. */
    private static double centre(double exploredMiddle, double exploredSize, int hunter, double view, int cave) {
        double following = within(hunter + 0.5, exploredMiddle, (exploredSize - view) / 2 + MARGIN);
        return within(following, cave / 2.0, (cave - view) / 2 + RIM);
    }

    private static double within(double value, double middle, double play) {
        return play <= 0 ? middle : clamp(value, middle - play, middle + play);
    }

    static Rectangle2D whole(Cave cave) {
        double margin = 0.025 * Math.max(cave.width(), cave.height());
        double width = cave.width() + 2 * margin;
        double height = Math.max(LOWEST, cave.height() + 2 * margin);
        double headroom = height * HEADROOM;
        return new Rectangle2D.Double(
                (cave.width() - width) / 2, (cave.height() - height) / 2 - headroom, width, height + headroom);
    }

    static Rectangle2D between(Rectangle2D from, Rectangle2D to, double share) {
        return new Rectangle2D.Double(
                from.getX() + share * (to.getX() - from.getX()),
                from.getY() + share * (to.getY() - from.getY()),
                from.getWidth() + share * (to.getWidth() - from.getWidth()),
                from.getHeight() + share * (to.getHeight() - from.getHeight()));
    }

    private static double clamp(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}
