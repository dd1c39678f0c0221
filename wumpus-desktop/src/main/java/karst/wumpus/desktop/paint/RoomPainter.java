package karst.wumpus.desktop.paint;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import karst.generate.Dice;
import karst.view.Theme;
import karst.wumpus.Direction;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.Lattice;
import karst.wumpus.desktop.animation.AnimationFrame;
import karst.wumpus.desktop.animation.RoomShape;
import karst.wumpus.desktop.animation.Stone;
import karst.wumpus.ui.view.VisibleCave;

/** Paints the rooms of a grid that are in view, for one frame. A unit is a room. */
final class RoomPainter {
    private static final Color UNKNOWN = new Color(0x35303F);
    private static final Color WAY_ON = new Color(0xA8835A);
    private static final Color UNEXPLORED = new Color(0x14121B);
    private static final Color COLD_TIMBER = new Color(0x54443F);
    private static final Color WARM_TIMBER = new Color(0xD08A3C);
    private static final Shape SQUARE = new Rectangle2D.Double(-0.5, -0.5, 1, 1);

    private final Graphics2D graphics;
    private final AnimationFrame frame;
    private final VisibleCave visible;
    private final GridCave cave;
    private final Lattice lattice;

    RoomPainter(Graphics2D graphics, AnimationFrame frame) {
        this.graphics = graphics;
        this.frame = frame;
        this.visible = frame.visible();
        this.cave = visible.grid();
        this.lattice = cave.lattice();
    }

    void paint() {
        List<Integer> inView = placesInView();
        List<Integer> shown =
                inView.stream().filter(room -> frame.shown(room) > 0).toList();
        inEach(inView, this::paintBedrock);
        Shape rim =
                new RoundRectangle2D.Double(-0.06, -0.06, lattice.width() + 0.12, lattice.height() + 0.12, 0.4, 0.4);
        Pen.stroke(graphics, rim, UNKNOWN, 0.014);
        inEach(shown, this::paintRoom);
        inEach(shown, this::paintDoors);
        inEach(shown, this::paintThings);
    }

    private List<Integer> placesInView() {
        Rectangle area = new Rectangle(lattice.width(), lattice.height());
        if (graphics.getClip() != null) {
            Rectangle clip = graphics.getClipBounds();
            clip.grow(1, 1);
            area = area.intersection(clip);
        }
        List<Integer> places = new ArrayList<>();
        for (int row = area.y; row < area.y + area.height; row++) {
            for (int col = area.x; col < area.x + area.width; col++) {
                places.add(lattice.roomAt(row, col));
            }
        }
        return places;
    }

    /** Paints something for each of some rooms, with the origin in its middle. */
    private void inEach(List<Integer> rooms, BiConsumer<Graphics2D, Integer> painter) {
        for (int room : rooms) {
            Graphics2D own = frame.in(room, graphics);
            painter.accept(own, room);
            own.dispose();
        }
    }

    private double brightness(int room) {

        return frame.shown(room) * (frame.isShaded(room) ? 1 - ChamberPainter.UNVISITED_SHADE : 1);
    }

    /** Solid rock, with a dot where a room may lie. It gives way to plain night as the end is revealed. */
    private void paintBedrock(Graphics2D own, int place) {
        if (ChamberPainter.isStony(own) && frame.ending() < 1) {
            Torchlight light = Torchlight.onRock(place, frame);
            Dice dice = new Dice(~place);
            for (int index = 0; index < 9; index++) {
                int across = index % 3 - 1;
                int down = index / 3 - 1;
                Point2D spot = new Point2D.Double(
                        (across + 0.4 * dice.nextDouble() - 0.2) / 3, (down + 0.4 * dice.nextDouble() - 0.2) / 3);
                Stone stone = Stone.at(spot, 0.13 + 0.07 * dice.nextDouble(), dice);
                double strength = (0.12 + 0.2 * stone.tone()) * (1 - frame.ending());
                own.setColor(Theme.mix(Theme.NIGHT, light.stoneAt(spot, stone.tone()), strength));
                own.fill(stone.shape());
            }
        }
        own.setColor(UNKNOWN);
        own.fill(Pen.circle(0.025));
    }

    private void paintRoom(Graphics2D own, int room) {
        List<Double> doors = cave.doors(room).stream().map(RoomShape::angleOf).toList();
        own.setComposite(AlphaComposite.SrcOver.derive((float) frame.shown(room)));
        ChamberPainter.paintRock(own, new RoomShape(room, doors), Torchlight.in(room, frame), visible.smells(room));
        if (brightness(room) < frame.shown(room)) {
            own.setColor(Theme.faded(Theme.NIGHT, ChamberPainter.UNVISITED_SHADE));
            own.fill(SQUARE);
        }
    }

    private void paintThings(Graphics2D own, int room) {
        own.setComposite(AlphaComposite.SrcOver.derive((float) frame.shown(room)));
        ChamberPainter.paintContents(own, visible, room);
        ChamberPainter.paintWarnings(own, visible, room);
    }

    private void paintDoors(Graphics2D own, int room) {
        Torchlight light = Torchlight.in(room, frame);
        for (Direction door : cave.doors(room)) {
            int beyond = lattice.behind(room, door);
            double darkBeyond = frame.shown(room) - frame.shown(beyond);
            if (darkBeyond > 0) {
                paintWayOn(own, door, beyond, darkBeyond);
            }
            // Of the two rooms that share a door, the brighter one draws it; on a tie, the one to the north or west.
            double brighter = brightness(room) - brightness(beyond);
            if (brighter > 0 || (brighter == 0 && beyond > room)) {
                Color timber = Theme.mix(COLD_TIMBER, WARM_TIMBER, light.warmthAt(RoomShape.point(door, 0.5, 0)));
                paintDoorFrame(own, door, Theme.mix(Theme.NIGHT, timber, brightness(room)));
            }
        }
    }

    /** The tunnel runs on, lit from within, to the outline of the room that it leads to. */
    private void paintWayOn(Graphics2D own, Direction door, int beyond, double dark) {
        own.setColor(Theme.faded(WAY_ON, dark));
        own.fill(RoomShape.tunnel(door, 0.5, 0.72));
        Graphics2D there = frame.in(beyond, graphics);
        there.setComposite(AlphaComposite.SrcOver.derive((float) dark));
        there.setColor(UNEXPLORED);
        there.fill(Pen.circle(0.29));
        Pen.stroke(there, Pen.circle(0.29), WAY_ON, 0.025);
        there.dispose();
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
}
