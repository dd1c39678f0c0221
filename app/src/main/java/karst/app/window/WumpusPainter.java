package karst.app.window;

import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import karst.maze.Cell;
import karst.view.Sprite;
import karst.wumpus.Wumpus;

/** Paints the wumpus, once it may be seen, and its empty lair if it has left that. A unit is a room. */
final class WumpusPainter {
    private static final double SIZE = 0.86;
    private static final double LAIR_SIZE = 0.62;

    /** The share of the ending in which the wumpus swells and settles. */
    private static final double FLOURISH = 0.35;

    private final Sprite triumphant = Sprite.load(WumpusPainter.class, "wumpus.svg");
    private final Sprite lair = Sprite.load(WumpusPainter.class, "lair.svg");
    private final Sprite dead = Sprite.load(WumpusPainter.class, "wumpus-dead.svg");

    void paint(Graphics2D graphics, Wumpus wumpus, Moment moment, double magnified) {
        Cell home = moment.session().game().lair();
        if (moment.hasEnded() && !wumpus.room().equals(home)) {
            Point2D middle = Moment.middleOf(home);
            lair.draw(graphics, middle.getX(), middle.getY(), LAIR_SIZE * magnified * moment.ending());
        }
        Sprite sprite = wumpus.state() == Wumpus.State.DEAD ? dead : triumphant;
        double swell = 1 + 0.3 * Math.sin(Math.PI * Math.min(1, moment.ending() / FLOURISH));
        double size = SIZE * swell * magnified;
        moment.wumpus().ifPresent(place -> sprite.draw(graphics, place.getX(), place.getY() - 0.07 * size, size));
    }
}
