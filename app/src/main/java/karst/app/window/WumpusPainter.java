package karst.app.window;

import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import karst.view.Sprite;
import karst.wumpus.engine.Wumpus;

/** Paints the wumpus, once it may be seen, and its empty lair if it has left that. A unit is a room. */
final class WumpusPainter {
    private static final double SIZE = 0.86;
    private static final double LAIR_SIZE = 0.62;

    /** The share of the ending in which the wumpus swells and settles. */
    private static final double FLOURISH = 0.35;

    private WumpusPainter() {}

    static void paint(Graphics2D graphics, Wumpus wumpus, Moment moment, double magnified) {
        int home = moment.state().lair();
        if (moment.hasEnded() && wumpus.room() != home) {
            Point2D middle = moment.survey().middleOf(home);
            Sprites.LAIR.draw(graphics, middle.getX(), middle.getY(), LAIR_SIZE * magnified * moment.ending());
        }
        Sprite sprite = wumpus.isAlive() ? Sprites.WUMPUS : Sprites.DEAD_WUMPUS;
        double swell = 1 + 0.3 * Math.sin(Math.PI * Math.min(1, moment.ending() / FLOURISH));
        // The hunter may stand by a dead one.
        double aside =
                !wumpus.isAlive() && wumpus.room() == moment.state().hunter().room() ? 0.24 : 0;
        double size = (SIZE - 2 * aside) * swell * magnified;
        moment.wumpus()
                .ifPresent(
                        place -> sprite.draw(graphics, place.getX() - aside, place.getY() + aside - 0.07 * size, size));
    }
}
