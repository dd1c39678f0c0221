package karst.wumpus.desktop.paint;

import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.util.stream.Stream;
import karst.view.Sprite;
import karst.wumpus.desktop.animation.AnimationFrame;
import karst.wumpus.engine.Wumpus;
import karst.wumpus.ui.view.Feature;

/** Paints the wumpus, once it may be seen, and its empty lair if it has left that. A unit is a room. */
final class WumpusPainter {
    private static final double SIZE = 0.86;
    private static final double LAIR_SIZE = 0.62;

    /** The share of the ending in which the wumpus swells and settles. */
    private static final double FLOURISH = 0.35;

    private WumpusPainter() {}

    static void paint(Graphics2D graphics, Wumpus wumpus, AnimationFrame frame, double magnified) {
        int home = frame.visible().lair();
        if (frame.hasEnded() && wumpus.room() != home) {
            Point2D middle = frame.layout().middleOf(home);
            GameSprites.LAIR.draw(graphics, middle.getX(), middle.getY(), LAIR_SIZE * magnified * frame.ending());
        }
        Sprite sprite = wumpus.isAlive() ? GameSprites.WUMPUS : GameSprites.DEAD_WUMPUS;
        double swell = 1 + 0.3 * Math.sin(Math.PI * Math.min(1, frame.ending() / FLOURISH));
        // The hunter may stand by a dead one, and it may share its room with a pit, bats or the gold.
        boolean shares = Stream.of(Feature.PIT, Feature.BATS, Feature.GOLD)
                .anyMatch(thing -> frame.visible().has(wumpus.room(), thing));
        double aside =
                shares || (!wumpus.isAlive() && wumpus.room() == frame.visible().here()) ? 0.22 : 0;
        double size = (SIZE - 2 * aside) * swell * magnified;
        frame.wumpus()
                .ifPresent(
                        place -> sprite.draw(graphics, place.getX() - aside, place.getY() + aside - 0.07 * size, size));
    }
}
