package karst.app.window;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import karst.generate.Dice;
import karst.maze.Cell;
import karst.view.Theme;
import karst.wumpus.Cave;
import karst.wumpus.Direction;
import karst.wumpus.Game;

/** Paints the rooms that are in view, for one frame. A unit is a room. */
final class RoomPainter {
    /** With fewer pixels to a room than this, there are many rooms, and their stones would hardly show. */
    private static final double SMALLEST_STONY_ROOM = 44;

    /** At the end, the rooms that the hunter never saw stay this much darker. */
    private static final double UNVISITED_SHADE = 0.35;

    private static final double BEHIND_A_WALL = 2.2;

    private static final Color UNKNOWN = new Color(0x35303F);
    private static final Color BLOOD = new Color(0xD81E1E);
    private static final Color FUME = new Color(0xFFE3CF);
    private static final Color COLD_TIMBER = new Color(0x54443F);
    private static final Color WARM_TIMBER = new Color(0xD08A3C);
    private static final Shape SQUARE = new Rectangle2D.Double(-0.5, -0.5, 1, 1);
    private static final Shape FUMES = fumes();

    private final Graphics2D graphics;
    private final Moment moment;
    private final Game game;
    private final Cave cave;

    RoomPainter(Graphics2D graphics, Moment moment) {
        this.graphics = graphics;
        this.moment = moment;
        this.game = moment.session().game();
        this.cave = game.cave();
    }

    void paint() {
        List<Cell> inView = roomsInView();
        List<Cell> shown = inView.stream().filter(room -> shown(room) > 0).toList();
        inEach(inView, this::paintBedrock);
        graphics.setColor(UNKNOWN);
        graphics.setStroke(new BasicStroke(0.014f));
        graphics.draw(new RoundRectangle2D.Double(-0.06, -0.06, cave.width() + 0.12, cave.height() + 0.12, 0.4, 0.4));
        inEach(shown, this::paintRoom);
        inEach(shown, this::paintDoors);
    }

    private List<Cell> roomsInView() {
        Rectangle rooms = new Rectangle(cave.width(), cave.height());
        if (graphics.getClip() != null) {
            Rectangle clip = graphics.getClipBounds();
            clip.grow(1, 1);
            rooms = rooms.intersection(clip);
        }
        List<Cell> cells = new ArrayList<>();
        for (int row = rooms.y; row < rooms.y + rooms.height; row++) {
            for (int col = rooms.x; col < rooms.x + rooms.width; col++) {
                cells.add(new Cell(row, col));
            }
        }
        return cells;
    }

    /** Paints something for each of some rooms, with the origin in its middle. */
    private void inEach(List<Cell> rooms, BiConsumer<Graphics2D, Cell> painter) {
        for (Cell room : rooms) {
            Graphics2D own = (Graphics2D) graphics.create();
            own.translate(room.col() + 0.5, room.row() + 0.5);
            painter.accept(own, room);
            own.dispose();
        }
    }

    /** Returns how far a room has come out of the dark, from 0 to 1. */
    private double shown(Cell room) {
        if (!game.hasVisited(room)) {
            return moment.ending();
        }
        return room.equals(game.hunter().room()) ? moment.entering() : 1;
    }

    private double brightness(Cell room) {
        boolean dimmed = !game.hasVisited(room) && !room.equals(game.lair());
        return shown(room) * (dimmed ? 1 - UNVISITED_SHADE : 1);
    }

    /** Light passes through doors. Behind a wall, it is as if the torch were much further off. */
    private Torchlight lightIn(Cell room) {
        Cell hunter = game.hunter().room();
        boolean inSight = room.equals(hunter)
                || cave.doors(hunter).stream()
                        .anyMatch(door -> door.from(hunter).equals(room));
        return lightAt(room, inSight ? 1 : BEHIND_A_WALL);
    }

    private Torchlight lightAt(Cell room, double remoteness) {
        Point2D middle = Moment.middleOf(room);
        double across = moment.hunter().getX() - middle.getX();
        double down = moment.hunter().getY() - middle.getY();
        return new Torchlight(new Point2D.Double(remoteness * across, remoteness * down), moment.ending());
    }

    /** Solid rock, with a dot where a room may lie. It gives way to plain night as the end is revealed. */
    private void paintBedrock(Graphics2D own, Cell room) {
        if (isStony() && moment.ending() < 1) {
            Torchlight light = lightAt(room, 1);
            Dice dice = new Dice(~room.hashCode());
            for (int index = 0; index < 9; index++) {
                int across = index % 3 - 1;
                int down = index / 3 - 1;
                Point2D place = new Point2D.Double(
                        (across + 0.4 * dice.nextDouble() - 0.2) / 3, (down + 0.4 * dice.nextDouble() - 0.2) / 3);
                Stone stone = Stone.at(place, 0.13 + 0.07 * dice.nextDouble(), dice);
                double strength = (0.12 + 0.2 * stone.tone()) * (1 - moment.ending());
                own.setColor(Theme.mix(Theme.NIGHT, light.stoneAt(place, stone.tone()), strength));
                own.fill(stone.shape());
            }
        }
        own.setColor(UNKNOWN);
        own.fill(new Ellipse2D.Double(-0.025, -0.025, 0.05, 0.05));
    }

    private boolean isStony() {
        return graphics.getTransform().getScaleX() >= SMALLEST_STONY_ROOM;
    }

    private void paintRoom(Graphics2D own, Cell room) {
        RoomShape shape = new RoomShape(room, cave.doors(room));
        Torchlight light = lightIn(room);
        own.setComposite(AlphaComposite.SrcOver.derive((float) shown(room)));
        own.setColor(light.stoneAt(new Point2D.Double(), 0));
        own.setStroke(new BasicStroke(0.11f));
        own.draw(shape.floor());
        own.setPaint(light.floor());
        own.fill(shape.floor());
        cave.doors(room).forEach(door -> own.fill(RoomShape.tunnel(door, 0.25, 0.5)));
        if (game.smells(room)) {
            paintSmell(own, shape);
        }
        if (isStony()) {
            own.setColor(Theme.faded(Theme.NIGHT, 0.2));
            shape.pebbles().forEach(pebble -> own.fill(pebble.shape()));
            paintWall(own, shape.wall(), light, game.smells(room));
        }
        if (brightness(room) < shown(room)) {
            own.setColor(Theme.faded(Theme.NIGHT, UNVISITED_SHADE));
            own.fill(SQUARE);
        }
    }

    /** A red glow, and rising fumes for those who cannot tell red from brown. */
    private static void paintSmell(Graphics2D own, RoomShape shape) {
        own.setColor(Theme.faded(BLOOD, 0.42));
        own.fill(shape.floor());
        Color[] glow = {Theme.faded(BLOOD, 0.1), Theme.faded(BLOOD, 0.6), Theme.faded(BLOOD, 0)};
        own.setPaint(new RadialGradientPaint(0, 0, 0.5f, new float[] {0, 0.68f, 1}, glow));
        own.fill(SQUARE);
        own.setColor(Theme.faded(FUME, 0.8));
        own.setStroke(new BasicStroke(0.018f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        own.draw(FUMES);
    }

    private static void paintWall(Graphics2D own, List<Stone> wall, Torchlight light, boolean smells) {
        for (Stone stone : wall) {
            Color top = Theme.mix(light.stoneAt(stone.middle(), stone.tone()), BLOOD, smells ? 0.25 : 0);
            own.setColor(Theme.mix(top, Theme.NIGHT, 0.6));
            own.fill(AffineTransform.getTranslateInstance(0, 0.018).createTransformedShape(stone.shape()));
            own.setColor(top);
            own.fill(stone.shape());
        }
    }

    private void paintDoors(Graphics2D own, Cell room) {
        Torchlight light = lightIn(room);
        for (Direction door : cave.doors(room)) {
            Cell beyond = door.from(room);
            double darkBeyond = shown(room) - shown(beyond);
            if (darkBeyond > 0) {
                // The tunnel runs on a little, into the dark.
                Point2D threshold = RoomShape.point(door, 0.5, 0);
                Color floor = light.floorAt(threshold);
                own.setPaint(new GradientPaint(
                        threshold,
                        Theme.faded(floor, 0.8 * darkBeyond),
                        RoomShape.point(door, 0.8, 0),
                        Theme.faded(floor, 0)));
                own.fill(RoomShape.tunnel(door, 0.5, 0.8));
            }
            // Of the two rooms that share a door, the brighter one draws it; on a tie, the one to the north or west.
            double brighter = brightness(room) - brightness(beyond);
            if (brighter > 0 || (brighter == 0 && (door == Direction.EAST || door == Direction.SOUTH))) {
                Color timber = Theme.mix(COLD_TIMBER, WARM_TIMBER, light.warmthAt(RoomShape.point(door, 0.5, 0)));
                paintDoorFrame(own, door, Theme.mix(Theme.NIGHT, timber, brightness(room)));
            }
        }
    }

    private static void paintDoorFrame(Graphics2D own, Direction door, Color timber) {
        double half = RoomShape.TUNNEL_WIDTH / 2;
        own.setColor(Theme.mix(timber, Theme.NIGHT, 0.45));
        own.fill(RoomShape.strip(door, 0.478, 0.522, -half, half));
        for (int side = -1; side <= 1; side += 2) {
            Rectangle2D post = RoomShape.strip(door, 0.462, 0.538, side * (half - 0.012), side * (half + 0.064));
            own.setColor(Theme.mix(timber, Theme.NIGHT, 0.6));
            own.fill(new RoundRectangle2D.Double(
                    post.getX(), post.getY(), post.getWidth(), post.getHeight() + 0.016, 0.03, 0.03));
            own.setColor(timber);
            own.fill(new RoundRectangle2D.Double(
                    post.getX(), post.getY(), post.getWidth(), post.getHeight(), 0.03, 0.03));
        }
    }

    /** Wavy lines at both sides of a room, where a hunter in the middle does not hide them. */
    private static Shape fumes() {
        Path2D fumes = new Path2D.Double();
        double[][] feet = {{-0.255, 0.1}, {-0.18, 0.21}, {0.18, 0.25}, {0.255, 0.17}};
        for (double[] foot : feet) {
            double x = foot[0];
            double y = foot[1];
            fumes.moveTo(x, y);
            fumes.curveTo(x - 0.055, y - 0.045, x + 0.055, y - 0.075, x, y - 0.12);
            fumes.quadTo(x - 0.035, y - 0.15, x, y - 0.19);
        }
        return fumes;
    }
}
