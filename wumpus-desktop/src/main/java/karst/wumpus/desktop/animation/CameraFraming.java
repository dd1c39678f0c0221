package karst.wumpus.desktop.animation;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import java.util.stream.Stream;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.wording.CardText;

/** Computes the window's viewport, in rooms. It starts close to the hunter, and draws back as the cave is explored. */
public final class CameraFraming {
    /** The window's usual shape. In another, the canvas shows more than is framed. */
    private static final double ASPECT = 1.6;

    // The space around what is explored, and around the cave.
    private static final double MARGIN = 0.9;
    private static final double RIM = 0.25;

    private static final double LOWEST = 3.2;

    /** A cave of so few rows is in view from top to bottom. */
    private static final double SHOWN_WHOLE = 4;

    /** From further away than so many rooms, the proof of a hint could not be made out. */
    private static final double WIDEST_PROOF = 24;

    // The shares of the view that are left free at the top for the verdict, and at the bottom for a card of text.
    private static final double HEADROOM = 0.16;
    private static final double FOOTROOM = 0.2;

    private CameraFraming() {}

    /** Frames all that has been explored or, once that is too much, the part of it around the hunter. */
    static Rectangle2D following(GameViewState view, CaveLayout layout, Rectangle2D explored) {
        // Tunnels have no rim that the view should keep to.
        Rectangle2D cave = layout instanceof GridCaveLayout ? layout.bounds() : grown(layout.bounds(), WIDEST_PROOF);
        int focus = view.focus();
        Rectangle2D wanted = explored.createUnion(layout.squareOf(focus));
        double needed = Math.max(
                Math.min(wanted.getHeight() + 2 * MARGIN, cave.getHeight() + 2 * RIM),
                Math.min(wanted.getWidth() + 2 * MARGIN, cave.getWidth() + 2 * RIM) / ASPECT);
        double lowest = cave.getHeight() <= SHOWN_WHOLE ? Math.max(LOWEST, cave.getHeight() + 2 * RIM) : LOWEST;
        double height = clamp(needed, lowest, layout.tallestView());
        double width = height * ASPECT;
        Point2D middle = layout.middleOf(focus);
        double x = centre(
                wanted.getCenterX(), wanted.getWidth(), middle.getX(), width, cave.getCenterX(), cave.getWidth());
        double y = centre(
                wanted.getCenterY(), wanted.getHeight(), middle.getY(), height, cave.getCenterY(), cave.getHeight());
        Rectangle2D viewport = new Rectangle2D.Double(x - width / 2, y - height / 2, width, height);
        viewport.add(layout.seenFrom(focus));
        return withRoomForCard(withProof(viewport, view, layout), view);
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
        area = grown(area, 0.025 * Math.max(area.getWidth(), area.getHeight()));
        double height = Math.max(LOWEST, area.getHeight());
        double top = area.getCenterY() - height / 2 - HEADROOM * height;
        return withRoomForCard(
                new Rectangle2D.Double(area.getX(), top, area.getWidth(), (1 + HEADROOM) * height), view);
    }

    /** Frames a cave that is small enough for a film, in which a still camera saves most of the bytes. */
    public static Optional<Rectangle2D> still(CaveLayout layout) {
        Rectangle2D area = grown(layout.bounds(), RIM);
        return Optional.of(area).filter(all -> Math.max(all.getWidth() / ASPECT, all.getHeight()) <= WIDEST_PROOF / 2);
    }

    private static Rectangle2D withProof(Rectangle2D viewport, GameViewState view, CaveLayout layout) {
        Point2D hunter = layout.middleOf(view.visible().here());
        return view.hint().stream()
                .flatMap(hint -> Stream.concat(Stream.of(hint.target()), hint.proof().stream()))
                .filter(room -> layout.middleOf(room).distance(hunter) < WIDEST_PROOF)
                .map(room -> grown(layout.squareOf(room), 0.1))
                .reduce(viewport, Rectangle2D::createUnion);
    }

    private static Rectangle2D withRoomForCard(Rectangle2D viewport, GameViewState view) {
        int lines = CardText.footnote(view).size();
        double more = lines == 0 ? 0 : FOOTROOM * Math.max(1, lines / 2.5) * viewport.getHeight();
        return new Rectangle2D.Double(
                viewport.getX(), viewport.getY(), viewport.getWidth(), viewport.getHeight() + more);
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
