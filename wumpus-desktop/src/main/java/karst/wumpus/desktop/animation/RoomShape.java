package karst.wumpus.desktop.animation;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import karst.generate.Dice;
import karst.wumpus.Direction;

/**
 * The outline of one room and the stones around it, about its own middle. Chance makes each room different, and comes
 * from its place alone, so that a room always looks the same and gives nothing away.
 */
public final class RoomShape {
    public static final double TUNNEL_WIDTH = 0.25;

    private static final double RADIUS = 0.345;
    private static final int CORNERS = 14;
    private static final int WALL_STONES = 22;
    private static final int PEBBLES = 7;

    private final Dice dice;
    private final Shape floor;
    private final List<Stone> wall = new ArrayList<>();
    private final List<Stone> pebbles = new ArrayList<>();
    private final List<Shape> mouths = new ArrayList<>();

    /** Makes a room with doors at these angles, clockwise from east. */
    public RoomShape(int room, List<Double> doors) {
        this(room, doors, TUNNEL_WIDTH);
    }

    public RoomShape(int room, List<Double> doors, double tunnelWidth) {
        dice = new Dice(room);
        Shape mouth = new Rectangle2D.Double(0.25, -tunnelWidth / 2, 0.25, tunnelWidth);
        doors.forEach(door -> mouths.add(AffineTransform.getRotateInstance(door).createTransformedShape(mouth)));
        List<Point2D> corners = new ArrayList<>();
        for (int corner = 0; corner < CORNERS; corner++) {
            corners.add(onRim((double) corner / CORNERS, RADIUS + between(0.01, 0.05)));
        }
        floor = rounded(corners);
        for (int count = 0; count < WALL_STONES; count++) {
            Point2D place = onRim((count + between(-0.2, 0.2)) / WALL_STONES, RADIUS + between(0.035, 0.065));
            Stone stone = Stone.at(place, between(0.052, 0.076), dice);
            if (mouths.stream().noneMatch(way -> way.intersects(boundsOf(stone)))) {
                wall.add(stone);
            }
        }
        for (double door : doors) {
            for (double along : new double[] {0.375, 0.445}) {
                wall.add(stoneBeside(door, along, -tunnelWidth / 2 - 0.045));
                wall.add(stoneBeside(door, along, tunnelWidth / 2 + 0.045));
            }
        }
        wall.sort((upper, lower) ->
                Double.compare(upper.middle().getY(), lower.middle().getY()));
        for (int count = 0; count < PEBBLES; count++) {
            Point2D place = onRim(dice.nextDouble(), between(0.1, 0.29));
            pebbles.add(Stone.at(place, between(0.009, 0.024), dice));
        }
    }

    public Shape floor() {
        return floor;
    }

    /** Returns the stones of the wall from north to south, so that the nearer ones are drawn last. */
    public List<Stone> wall() {
        return wall;
    }

    /** Returns the floor of each doorway. */
    public List<Shape> mouths() {
        return mouths;
    }

    public List<Stone> pebbles() {
        return pebbles;
    }

    /** Returns the stretch of a tunnel between two distances from the middle of the room. */
    public static Rectangle2D tunnel(Direction way, double from, double to) {
        return strip(way, from, to, -TUNNEL_WIDTH / 2, TUNNEL_WIDTH / 2);
    }

    /** Returns a rectangle, measured along a way and to its side. */
    public static Rectangle2D strip(Direction way, double from, double to, double left, double right) {
        Rectangle2D strip = new Rectangle2D.Double();
        strip.setFrameFromDiagonal(point(way, from, left), point(way, to, right));
        return strip;
    }

    public static Point2D point(Direction way, double along, double aside) {
        return new Point2D.Double(
                along * way.colStep() - aside * way.rowStep(), along * way.rowStep() + aside * way.colStep());
    }

    public static double angleOf(Direction way) {
        return Math.atan2(way.rowStep(), way.colStep());
    }

    private Stone stoneBeside(double door, double along, double aside) {
        Point2D place = AffineTransform.getRotateInstance(door).transform(new Point2D.Double(along, aside), null);
        return Stone.at(place, between(0.05, 0.06), dice);
    }

    private static Rectangle2D boundsOf(Stone stone) {
        double half = 0.7 * stone.radius();
        return new Rectangle2D.Double(
                stone.middle().getX() - half, stone.middle().getY() - half, 2 * half, 2 * half);
    }

    /** Returns a point so many turns round a shape that is halfway between a circle and a square. */
    private static Point2D onRim(double turns, double radius) {
        double cos = Math.cos(2 * Math.PI * turns);
        double sin = Math.sin(2 * Math.PI * turns);
        double reach = radius / Math.cbrt(Math.abs(cos * cos * cos) + Math.abs(sin * sin * sin));
        return new Point2D.Double(reach * cos, reach * sin);
    }

    private static Shape rounded(List<Point2D> corners) {
        Path2D outline = new Path2D.Double();
        for (int index = 0; index <= corners.size(); index++) {
            Point2D corner = corners.get(index % corners.size());
            Point2D next = corners.get((index + 1) % corners.size());
            double x = (corner.getX() + next.getX()) / 2;
            double y = (corner.getY() + next.getY()) / 2;
            if (index == 0) {
                outline.moveTo(x, y);
            } else {
                outline.quadTo(corner.getX(), corner.getY(), x, y);
            }
        }
        return outline;
    }

    private double between(double least, double most) {
        return least + (most - least) * dice.nextDouble();
    }
}
