package karst.wumpus.desktop.animation;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import java.util.stream.Stream;
import karst.wumpus.cave.Cave;
import karst.wumpus.ui.view.GameViewState;

/**
 * Computes the window's viewport, in rooms. A cave that fits is shown whole, and holds still. In a larger one it
 * follows the hunter.
 */
public final class CameraFraming {
    /** The window's usual shape. In another, the canvas shows more than is framed. */
    private static final double ASPECT = 1.6;

    // The space around what is explored, and around the cave.
    private static final double MARGIN = 0.9;
    private static final double RIM = 0.25;

    /** A tiny cave is shown in a view that is so tall. */
    private static final double LOWEST = 3.6;

    /** A cave fits if a view that is so tall holds it. */
    private static final double TALLEST_WHOLE = 12;

    /** From further away than so many rooms, the proof of a hint could not be made out. */
    private static final double WIDEST_PROOF = 24;

    private CameraFraming() {}

    /**
     * Frames the whole cave if it fits, and else the part around the hunter that shows most of what has been explored.
     */
    static Rectangle2D following(GameViewState view, CaveLayout layout, Rectangle2D explored) {
        return whole(layout).orElseGet(() -> around(view, layout, explored));
    }

    /** Returns a rectangle of the shape that the viewport usually has. */
    public static Rectangle2D shapeOf(CaveLayout layout) {
        return whole(layout).orElse(new Rectangle2D.Double(0, 0, ASPECT, 1));
    }

    private static Rectangle2D around(GameViewState view, CaveLayout layout, Rectangle2D explored) {
        // Tunnels have no rim that the view should keep to.
        Rectangle2D cave = layout instanceof GridCaveLayout ? layout.bounds() : grown(layout.bounds(), WIDEST_PROOF);
        int focus = view.focus();
        Rectangle2D wanted = explored.createUnion(layout.squareOf(focus));
        double height = layout.tallestView();
        double width = height * ASPECT;
        Point2D middle = layout.middleOf(focus);
        double x = centre(
                wanted.getCenterX(), wanted.getWidth(), middle.getX(), width, cave.getCenterX(), cave.getWidth());
        double y = centre(
                wanted.getCenterY(), wanted.getHeight(), middle.getY(), height, cave.getCenterY(), cave.getHeight());
        Rectangle2D viewport = new Rectangle2D.Double(x - width / 2, y - height / 2, width, height);
        viewport.add(layout.seenFrom(focus));
        return withProof(viewport, view, layout);
    }

    /** Along one axis: as near the hunter as shows most of what is explored, and least of what is outside the cave. */
    private static double centre(
            double exploredMiddle,
            double exploredSize,
            double hunter,
            double viewport,
            double caveMiddle,
            double cave) {
        double following = within(hunter, exploredMiddle, (exploredSize - viewport) / 2 + MARGIN);
        return within(following, caveMiddle, (cave - viewport) / 2 + RIM);
    }

    private static double within(double value, double middle, double play) {
        return play <= 0 ? middle : clamp(value, middle - play, middle + play);
    }

    /** Frames the whole cave; but of a large one that was lost, the place where that happened. */
    static Rectangle2D atEnd(GameViewState view, CaveLayout layout) {
        Rectangle2D area = layout.bounds();
        if (view.hint().isPresent() && Math.max(area.getWidth() / ASPECT, area.getHeight()) > WIDEST_PROOF) {
            area = withProof(grown(layout.squareOf(view.visible().here()), 4), view, layout);
        }
        return whole(layout).orElse(grown(area, 0.025 * Math.max(area.getWidth(), area.getHeight())));
    }

    private static Optional<Rectangle2D> whole(CaveLayout layout) {
        Rectangle2D area = grown(layout.bounds(), RIM);
        double height = Math.max(LOWEST, area.getHeight());
        return Optional.<Rectangle2D>of(
                        new Rectangle2D.Double(area.getX(), area.getCenterY() - height / 2, area.getWidth(), height))
                .filter(all -> Math.max(all.getWidth() / ASPECT, height) <= TALLEST_WHOLE);
    }

    private static Rectangle2D withProof(Rectangle2D viewport, GameViewState view, CaveLayout layout) {
        Point2D hunter = layout.middleOf(view.visible().here());
        return view.hint().stream()
                .flatMap(hint -> Stream.concat(Stream.of(hint.target()), hint.proof().stream()))
                .filter(room -> room != Cave.NOWHERE && layout.middleOf(room).distance(hunter) < WIDEST_PROOF)
                .map(room -> grown(layout.squareOf(room), 0.1))
                .reduce(viewport, Rectangle2D::createUnion);
    }

    private static Rectangle2D grown(Rectangle2D area, double margin) {
        return new Rectangle2D.Double(
                area.getX() - margin,
                area.getY() - margin,
                area.getWidth() + 2 * margin,
                area.getHeight() + 2 * margin);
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
