package karst.wumpus.desktop.paint;

import java.awt.Dimension;
import java.awt.geom.Rectangle2D;

/**
 * How the canvas is shared between the cave and the card of text, in pixels. That depends on their shapes alone, so the
 * cave holds still whatever the card says.
 *
 * @param isBeside whether the card stands to the east of the cave, or else lies below it
 */
public record CanvasParts(Rectangle2D cave, Rectangle2D card, boolean isBeside) {
    private static final double CARD_WIDTH = 310;
    private static final double CARD_HEIGHT = 124;

    /** A card beside the cave is worth a cave that is smaller by this much. */
    private static final double FAVOUR = 0.85;

    /** Parts a canvas for a viewport of some shape. */
    public static CanvasParts of(Dimension canvas, Rectangle2D viewport) {
        double across = Math.max(1, canvas.width - CARD_WIDTH);
        double down = Math.max(1, canvas.height - CARD_HEIGHT);
        CanvasParts beside = new CanvasParts(
                new Rectangle2D.Double(0, 0, across, canvas.height),
                new Rectangle2D.Double(across, 0, CARD_WIDTH, canvas.height),
                true);
        CanvasParts below = new CanvasParts(
                new Rectangle2D.Double(0, 0, canvas.width, down),
                new Rectangle2D.Double(0, down, canvas.width, CARD_HEIGHT),
                false);
        return beside.scaleOf(viewport) >= FAVOUR * below.scaleOf(viewport) ? beside : below;
    }

    /** Returns the part of the world that the whole canvas shows, when the cave's part shows a viewport. */
    public Rectangle2D framing(Rectangle2D viewport) {
        double scale = Math.max(0.01, scaleOf(viewport));
        return new Rectangle2D.Double(
                viewport.getCenterX() - cave.getCenterX() / scale,
                viewport.getCenterY() - cave.getCenterY() / scale,
                card.getMaxX() / scale,
                card.getMaxY() / scale);
    }

    private double scaleOf(Rectangle2D viewport) {
        return Math.min(cave.getWidth() / viewport.getWidth(), cave.getHeight() / viewport.getHeight());
    }
}
