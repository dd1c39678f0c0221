package karst.wumpus.desktop.animation;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import karst.generate.Dice;

/**
 * The outline of a stone in a wall or on a floor: a rough hexagon.
 *
 * @param middle where it lies
 * @param radius about how far its corners are from there
 * @param shape its outline
 * @param tone from 0 for a dark one to 1 for a light one
 */
public record Stone(Point2D middle, double radius, Shape shape, double tone) {

    public static Stone at(Point2D middle, double radius, Dice dice) {
        Path2D shape = new Path2D.Double();
        double turned = dice.nextDouble();
        for (int corner = 0; corner < 6; corner++) {
            double angle = turned + (corner + dice.nextDouble() / 2) * Math.PI / 3;
            double reach = radius * (0.85 + dice.nextDouble() / 4);
            double x = middle.getX() + reach * Math.cos(angle);
            double y = middle.getY() + reach * Math.sin(angle);
            if (corner == 0) {
                shape.moveTo(x, y);
            } else {
                shape.lineTo(x, y);
            }
        }
        shape.closePath();
        return new Stone(middle, radius, shape, dice.nextDouble());
    }
}
