package karst.wumpus.desktop.paint;

import java.awt.Color;
import java.awt.Paint;
import java.awt.RadialGradientPaint;
import java.awt.geom.Point2D;
import karst.view.Theme;
import karst.wumpus.desktop.animation.AnimationFrame;

/**
 * The lighting of one room by the hunter's torch, as colours of floor and stone. Rooms far from it keep a cold glimmer.
 *
 * @param torch where the torch is, measured from the middle of the room
 * @param daylight how far the end of the game has lit everything, from 0 to 1
 */
record Torchlight(Point2D torch, double daylight) {
    private static final float REACH = 2.1f;
    private static final double BEHIND_A_WALL = 2.2;
    private static final float[] STOPS = {0, 0.16f, 0.45f, 1};

    private static final Color BRIGHT_FLOOR = new Color(0xF4C77E);
    private static final Color WARM_FLOOR = new Color(0xC98D4E);
    private static final Color DIM_FLOOR = new Color(0x7A5742);
    private static final Color COLD_FLOOR = new Color(0x4A4359);
    private static final Color DAY_FLOOR = new Color(0x7C7083);
    private static final Color WARM_STONE = new Color(0xA37350);
    private static final Color COLD_STONE = new Color(0x393547);
    private static final Color DAY_STONE = new Color(0x4F495F);

    /** Light passes through doors. Behind a wall, it is as if the torch were much further off. */
    static Torchlight in(int room, AnimationFrame frame) {
        int hunter = frame.visible().here();
        boolean inSight = room == hunter || frame.visible().cave().exits(hunter).contains(room);
        return at(room, frame, inSight ? 1 : BEHIND_A_WALL);
    }

    /** Lights the rock at a place by its distance alone, so that it tells nothing of the doors. */
    static Torchlight onRock(int place, AnimationFrame frame) {
        return at(place, frame, 1);
    }

    private static Torchlight at(int place, AnimationFrame frame, double remoteness) {
        Point2D middle = frame.layout().middleOf(place);
        double across = frame.hunter().getX() - middle.getX();
        double down = frame.hunter().getY() - middle.getY();
        return new Torchlight(new Point2D.Double(remoteness * across, remoteness * down), frame.ending());
    }

    Paint floor() {
        Color[] colors = floorColors();
        return torch.distance(0, 0) > REACH + 1
                ? colors[colors.length - 1]
                : new RadialGradientPaint(torch, REACH, STOPS, colors);
    }

    /** Returns the colour of a stone's top, whose tone runs from 0 for dark to 1 for light. */
    Color stoneAt(Point2D point, double tone) {
        Color lit = Theme.mix(Theme.mix(COLD_STONE, DAY_STONE, daylight), WARM_STONE, warmthAt(point));
        return Theme.mix(Theme.NIGHT, lit, 0.7 + 0.3 * tone);
    }

    /** Returns how much of the torch's light falls on a point, from 0 to 1. */
    double warmthAt(Point2D point) {
        double near = Math.max(0, 1 - torch.distance(point) / REACH);
        return near * near;
    }

    private Color[] floorColors() {
        Color far = Theme.mix(COLD_FLOOR, DAY_FLOOR, daylight);
        return new Color[] {BRIGHT_FLOOR, WARM_FLOOR, Theme.mix(DIM_FLOOR, WARM_FLOOR, daylight / 3), far};
    }
}
