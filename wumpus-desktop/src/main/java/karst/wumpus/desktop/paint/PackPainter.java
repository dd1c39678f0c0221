package karst.wumpus.desktop.paint;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.function.BiConsumer;
import karst.view.Theme;
import karst.wumpus.Direction;
import karst.wumpus.cave.GridCave;
import karst.wumpus.desktop.animation.AnimationFrame;
import karst.wumpus.desktop.animation.RoomShape;
import karst.wumpus.ui.view.Feature;
import karst.wumpus.ui.view.VisibleCave;

/**
 * Paints a pack's cave. Its rooms stand apart, so that the doors between them can be counted at a glance. A unit is a
 * room.
 */
final class PackPainter {
    private static final double ROOM = 0.84;
    private static final double TUNNEL = 0.17;

    private static final Color DARK_TUNNEL = new Color(0x4A4359);
    private static final Color LIT_TUNNEL = new Color(0xB98550);
    private static final Color CLOSED = new Color(0x1B1824);
    private static final Color IN_REACH = new Color(0x322C42);
    private static final Color RIM = new Color(0x4A4359);
    private static final Color RIM_IN_REACH = new Color(0x968CAE);

    /** For 1, 2, 3, and more. */
    private static final List<Color> NUMBERS =
            List.of(new Color(0xFFF8E8), new Color(0xFFD84D), new Color(0xFF9A62), new Color(0xFF8FC8));

    // A room without a number is further from the light.
    private static final Torchlight CLUE_LIGHT = new Torchlight(new Point2D.Double(0, 0.55), 0);
    private static final Torchlight EMPTY_LIGHT = new Torchlight(new Point2D.Double(0, 1.05), 0);

    private final Graphics2D graphics;
    private final AnimationFrame frame;
    private final VisibleCave visible;
    private final GridCave cave;

    PackPainter(Graphics2D graphics, AnimationFrame frame) {
        this.graphics = graphics;
        this.frame = frame;
        this.visible = frame.visible();
        this.cave = visible.grid();
    }

    void paint() {
        inEach((own, room) -> paintTunnels(own, room, true));
        inEach((own, room) -> paintTunnels(own, room, false));
        inEach(this::paintRoom);
    }

    private void inEach(BiConsumer<Graphics2D, Integer> painter) {
        cave.rooms().forEach(room -> {
            Graphics2D own = frame.in(room, graphics);
            painter.accept(own, room);
            own.dispose();
        });
    }

    private double openness(int room) {
        return visible.hasVisited(room) ? frame.shown(room) : 0;
    }

    /** Each room paints its own half of a tunnel. */
    private void paintTunnels(Graphics2D own, int room, boolean asWalls) {
        for (Direction door : cave.doors(room)) {
            double light = (openness(room) + openness(cave.lattice().behind(room, door))) / 2;
            Color floor = Theme.mix(DARK_TUNNEL, LIT_TUNNEL, Math.sqrt(light));
            Shape half = new Line2D.Double(new Point2D.Double(), RoomShape.point(door, 0.5, 0));
            Pen.stroke(own, half, asWalls ? CLOSED : floor, asWalls ? 1.5 * TUNNEL : TUNNEL);
        }
    }

    private void paintRoom(Graphics2D own, int room) {
        own.scale(ROOM, ROOM);
        RoomShape shape = new RoomShape(
                room, cave.doors(room).stream().map(RoomShape::angleOf).toList(), TUNNEL / ROOM);
        if (openness(room) < 1) {
            boolean isInReach = cave.exits(room).stream().anyMatch(exit -> openness(exit) > 0);
            own.setColor(isInReach ? IN_REACH : CLOSED);
            own.fill(shape.floor());
            Pen.stroke(own, shape.floor(), isInReach ? RIM_IN_REACH : RIM, 0.035);
        }
        if (openness(room) > 0) {
            own.setComposite(AlphaComposite.SrcOver.derive((float) openness(room)));
            paintOpen(own, room, shape);
        }
        if (frame.hasEnded()
                && visible.has(room, Feature.WUMPUS)
                && visible.wumpus().filter(eater -> eater.room() == room).isEmpty()) {
            GameSprites.WUMPUS.draw(own, 0, -0.04, 0.8 * frame.ending());
        }
    }

    private void paintOpen(Graphics2D own, int room, RoomShape shape) {
        int number = visible.numberIn(room).orElse(0);
        ChamberPainter.paintRock(own, shape, number > 0 ? CLUE_LIGHT : EMPTY_LIGHT, false);
        if (visible.has(room, Feature.DEAD_WUMPUS)) {
            double aside = number > 0 || room == visible.here() ? 0.27 : 0;
            GameSprites.DEAD_WUMPUS.draw(own, aside, -aside, 0.62 - aside);
        }
        if (number > 0) {
            Pen.figure(own, String.valueOf(number), 0.52, NUMBERS.get(Math.min(number, NUMBERS.size()) - 1));
        }
    }
}
