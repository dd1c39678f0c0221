package karst.app.window;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import karst.view.Theme;
import karst.wumpus.cave.TunnelCave;
import karst.wumpus.engine.State;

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
    private final Moment moment;
    private final State state;
    private final TunnelCave cave;
    private final int here;

    TunnelPainter(Graphics2D graphics, Moment moment) {
        this.graphics = graphics;
        this.moment = moment;
        this.state = moment.state();
        this.cave = (TunnelCave) state.cave();
        this.here = state.hunter().room();
    }

    void paint() {
        int[] shown = cave.rooms().filter(room -> moment.shown(room) > 0).toArray();
        Map<Integer, Double> named = new TreeMap<>();
        for (int room : shown) {
            named.merge(room, moment.shown(room), Math::max);
            cave.exits(room).forEach(exit -> named.merge(exit, moment.shown(room), Math::max));
        }
        IntStream.of(shown).filter(room -> room != here).forEach(this::paintTunnels);
        paintTunnels(here);
        named.forEach(this::paintRoom);
    }

    private void paintTunnels(int room) {
        Graphics2D own = faded(room, moment.shown(room));
        boolean lit = room == here && !moment.hasEnded();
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
            if (isKnownToBeOneWay(room, exit)) {
                Shape tip = Pen.chevron(Math.atan2(end.getY(), end.getX()), end.distance(0, 0) - 0.56, 0.14);
                Pen.outline(own, tip, Theme.TEXT, 0.05);
            }
        }
        own.dispose();
    }

    private boolean isKnownToBeOneWay(int room, int exit) {
        return moment.shown(exit) > 0 && !cave.exits(exit).contains(room);
    }

    private void paintRoom(int room, double named) {
        Graphics2D own = faded(room, named);
        own.setColor(DARK);
        own.fill(Pen.circle(0.38));
        Pen.stroke(own, Pen.circle(0.38), RIM, 0.025);
        double shown = moment.shown(room);
        boolean isRoost = state.memory().roosts().contains(room);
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
        Chamber.paintRock(own, new RoomShape(room, mouths, WIDTH), Torchlight.in(room, moment), moment.smells(room));
        if (!state.hasVisited(room) && room != state.lair()) {
            own.setColor(Theme.faded(Theme.NIGHT, Chamber.UNVISITED_SHADE));
            own.fill(Pen.circle(0.5));
        }
        Chamber.paintContents(own, moment, room);
        if (state.hasVisited(room) && !state.level().pits().contains(room)) {
            Graphics2D larger = (Graphics2D) own.create();
            larger.scale(1.35, 1.35);
            Chamber.paintWarnings(larger, state.knownSensesIn(room));
            larger.dispose();
        }
    }

    private Point2D offset(int from, int to) {
        Point2D start = moment.survey().middleOf(from);
        Point2D end = moment.survey().middleOf(to);
        return new Point2D.Double(end.getX() - start.getX(), end.getY() - start.getY());
    }

    private Graphics2D faded(int room, double opacity) {
        Graphics2D own = moment.in(room, graphics);
        own.setComposite(AlphaComposite.SrcOver.derive((float) opacity));
        return own;
    }
}
