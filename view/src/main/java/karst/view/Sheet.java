package karst.view;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import karst.maze.Maze;

/** The few things that a {@link Picture} may draw, so that it looks the same in SVG as in PNG. Colours are opaque. */
public interface Sheet {

    /** Fills a shape. */
    void fill(Shape shape, Color color);

    /** Draws along a shape's outline, with round ends and corners. */
    void stroke(Shape shape, Color color, double width);

    /** Writes one line of text, centred on {@code x}, with its baseline at {@code y}. */
    void text(String text, double x, double y, TextStyle style);

    /** Fills the walls of a maze, stretched over a rectangle. */
    void walls(Maze maze, Rectangle2D bounds, Color color);
}
