package karst.wumpus.desktop.paint;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import karst.view.Sprite;
import karst.view.Theme;
import karst.wumpus.cave.TunnelCave;
import karst.wumpus.desktop.animation.AnimationFrame;
import karst.wumpus.desktop.animation.RoomShape;
import karst.wumpus.ui.view.VisibleCave;

/** Paints a cave of tunnels as a graph that unfolds: visited rooms, their tunnels, and the numbers at the far ends. */
final class TunnelPainter {
    private static final double WIDTH = 0.17;

    /** With more tunnels than this to a room, those that do not start at the hunter are drawn as threads. */
    private static final int MOST_WIDE_TUNNELS = 4;

    private static final Color WALL = new Color(0x2B2735);
    private static final Color FLOOR = new Color(0x4A4359);
    private static final Color LIT_FLOOR = new Color(0xC98D4E);
    private static final Color DARK = new Color(0x14121B);
    private static final Color RIM = new Color(0x5A536C);

    private final Graphics2D graphics;
    private final AnimationFrame frame;
    private final VisibleCave visible;
    private final TunnelCave cave;
    private final int here;

    TunnelPainter(Graphics2D graphics, AnimationFrame frame) {
        this.graphics = graphics;
        this.frame = frame;
        this.visible = frame.visible();
        this.cave = (TunnelCave) visible.cave();
        this.here = visible.here();
    }

    void paint() {
        int[] shown = cave.rooms().filter(room -> frame.shown(room) > 0).toArray();
        Map<Integer, Double> named = new TreeMap<>();
        for (int room : shown) {
            named.merge(room, frame.shown(room), Math::max);
            cave.exits(room).forEach(exit -> named.merge(exit, frame.shown(room), Math::max));
        }
        IntStream.of(shown).filter(room -> room != here).forEach(this::paintTunnels);
        paintTunnels(here);
        named.forEach(this::paintRoom);
    }

    private void paintTunnels(int room) {
        Graphics2D own = faded(room, frame.shown(room));
        boolean lit = room == here && !frame.hasEnded();
        double width = cave.exits(room).size() <= MOST_WIDE_TUNNELS ? WIDTH : lit ? WIDTH / 2 : WIDTH / 8;
        for (int exit : cave.exits(room)) {
            Point2D end = offset(room, exit);
            Shape tunnel = exit == room
                    ? new Ellipse2D.Double(-0.2, -0.8, 0.4, 0.55)
                    : new Line2D.Double(new Point2D.Double(), end);
            Pen.stroke(own, tunnel, WALL, 1.6 * width);
            Pen.stroke(own, tunnel, FLOOR, exit == room ? width / 2 : width);
            if (lit && exit != room) {
                own.setPaint(new GradientPaint(new Point2D.Double(), LIT_FLOOR, end, Theme.mix(LIT_FLOOR, FLOOR, 0.7)));
                own.draw(tunnel);
            }
            if (frame.shown(exit) > 0 && visible.isOneWay(room, exit)) {
                Shape tip = Pen.chevron(Math.atan2(end.getY(), end.getX()), end.distance(0, 0) - 0.56, 0.14);
                Pen.outline(own, tip, Theme.TEXT, 0.05);
            }
        }
        own.dispose();
    }

    private void paintRoom(int room, double named) {
        Graphics2D own = faded(room, named);
        own.setColor(DARK);
        own.fill(Pen.circle(0.38));
        Pen.stroke(own, Pen.circle(0.38), RIM, 0.025);
        double shown = frame.shown(room);
        boolean isRoost = visible.roosts().contains(room);
        if (shown < 1 && !isRoost) {
            Pen.tag(own, String.valueOf(room), 0, 0.3, Theme.TEXT, DARK);
        }
        own.setComposite(AlphaComposite.SrcOver.derive((float) shown));
        if (shown > 0) {
            paintChamber(own, room);
        }
        own.setComposite(AlphaComposite.SrcOver.derive((float) (isRoost ? 1 : shown)));
        paintNumber(own, room);
        own.setComposite(AlphaComposite.SrcOver.derive((float) named));
        cave.labelOf(room)
                .ifPresent(label ->
                        Pen.tag(own, label, shown > 0 || isRoost ? 0.95 : 0.62, 0.17, Theme.FAINT_TEXT, Theme.NIGHT));
        own.dispose();
    }

    static void paintNumber(Graphics2D own, int room) {
        Pen.tag(own, String.valueOf(room), 0.66, 0.24, Theme.TEXT, Theme.PANEL);
    }

    private void paintChamber(Graphics2D own, int room) {
        List<Double> mouths = cave.exits(room).stream()
                .filter(exit -> cave.exits(room).size() <= MOST_WIDE_TUNNELS && exit != room)
                .map(exit ->
                        Math.atan2(offset(room, exit).getY(), offset(room, exit).getX()))
                .toList();
        ChamberPainter.paintRock(
                own, new RoomShape(room, mouths, WIDTH), Torchlight.in(room, frame), visible.smells(room));
        if (frame.isShaded(room)) {
            own.setColor(Theme.faded(Theme.NIGHT, ChamberPainter.UNVISITED_SHADE));
            own.fill(Pen.circle(0.5));
        }
        ChamberPainter.paintContents(own, visible, room);
        paintBadges(own, room, mouths);
    }

    /**
     * A warning is about the whole room, so its badge keeps as far as it can from every tunnel, and from the number.
     */
    private void paintBadges(Graphics2D own, int room, List<Double> mouths) {
        List<Double> taken = new ArrayList<>(mouths);
        taken.add(Math.PI / 2);
        for (Sprite badge : ChamberPainter.badgesOf(visible, room)) {
            double angle = clearestAngle(taken);
            taken.add(angle);
            badge.draw(own, 0.46 * Math.cos(angle), 0.46 * Math.sin(angle), 0.33);
        }
    }

    /** Returns the middle of the widest gap between some angles. */
    static double clearestAngle(List<Double> angles) {
        List<Double> sorted = angles.stream()
                .map(angle -> Math.IEEEremainder(angle, 2 * Math.PI))
                .sorted()
                .toList();
        double before = sorted.get(sorted.size() - 1) - 2 * Math.PI;
        double widest = 0;
        double middle = 0;
        for (double angle : sorted) {
            middle = angle - before > widest ? (angle + before) / 2 : middle;
            widest = Math.max(widest, angle - before);
            before = angle;
        }
        return middle;
    }

    private Point2D offset(int from, int to) {
        Point2D start = frame.layout().middleOf(from);
        Point2D end = frame.layout().middleOf(to);
        return new Point2D.Double(end.getX() - start.getX(), end.getY() - start.getY());
    }

    private Graphics2D faded(int room, double opacity) {
        Graphics2D own = frame.in(room, graphics);
        own.setComposite(AlphaComposite.SrcOver.derive((float) opacity));
        return own;
    }
}
