package karst.view;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import karst.maze.Maze;

/** A vector drawing surface: the few operations that look the same in SVG, in an image and on a screen. */
public interface Surface {

    /** Fills a shape. */
    void fill(Shape shape, Color color);

    /** Draws along a shape's outline, with round ends and corners. */
    void stroke(Shape shape, Color color, double width);

    /** Draws likewise, in dashes. The lengths of a dash and of a gap do not count the round ends. */
    void strokeDashed(Shape shape, Color color, double width, double dash, double gap);

    /** Writes one line of text, centred on {@code x}, with its baseline at {@code y}. */
    void text(String text, double x, double y, TextStyle style);

    /** Draws an image over a rectangle, and turned clockwise about its middle. */
    void image(BufferedImage image, Rectangle2D square, int degrees);

    /** Fills the walls of a maze, stretched over a rectangle. */
    void walls(Maze maze, Rectangle2D bounds, Color color);
}
