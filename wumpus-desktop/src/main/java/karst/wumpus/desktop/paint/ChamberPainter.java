package karst.wumpus.desktop.paint;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import karst.view.Sprite;
import karst.view.Theme;
import karst.wumpus.desktop.animation.RoomShape;
import karst.wumpus.desktop.animation.Stone;
import karst.wumpus.ui.view.Feature;
import karst.wumpus.ui.view.VisibleCave;
import karst.wumpus.ui.view.Warning;

/** Paints one room about the origin: its floor and walls, its smell, and what is in it. A unit is a room. */
final class ChamberPainter {
    /** At the end, the rooms that the hunter never saw stay this much darker. */
    static final double UNVISITED_SHADE = 0.35;

    /** With fewer pixels to a room than this, there are many rooms, and their stones would hardly show. */
    private static final double SMALLEST_STONY_ROOM = 44;

    private static final double BADGE = 0.26;
    private static final Color BLOOD = new Color(0xD81E1E);
    private static final Color FUME = new Color(0xFFE3CF);
    private static final Shape FUMES = fumes();

    private ChamberPainter() {}

    static boolean isStony(Graphics2D graphics) {
        return graphics.getTransform().getScaleX() >= SMALLEST_STONY_ROOM;
    }

    static void paintRock(Graphics2D own, RoomShape shape, Torchlight light, boolean smells) {
        Pen.stroke(own, shape.floor(), light.stoneAt(new Point2D.Double(), 0), 0.11);
        own.setPaint(light.floor());
        own.fill(shape.floor());
        shape.mouths().forEach(own::fill);
        if (smells) {
            paintSmell(own, shape);
        }
        if (isStony(own)) {
            own.setColor(Theme.faded(Theme.NIGHT, 0.2));
            shape.pebbles().forEach(pebble -> own.fill(pebble.shape()));
            paintWall(own, shape.wall(), light, smells);
        }
    }

    /** A red glow, and rising fumes for those who cannot tell red from brown. */
    private static void paintSmell(Graphics2D own, RoomShape shape) {
        own.setColor(Theme.faded(BLOOD, 0.42));
        own.fill(shape.floor());
        Color[] glow = {Theme.faded(BLOOD, 0.1), Theme.faded(BLOOD, 0.6), Theme.faded(BLOOD, 0)};
        own.setPaint(new RadialGradientPaint(0, 0, 0.5f, new float[] {0, 0.68f, 1}, glow));
        own.fill(Pen.circle(0.5));
        Pen.stroke(own, FUMES, Theme.faded(FUME, 0.8), 0.018);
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

    /** Paints what may be shown of a room's pit, bats, gold and way out. */
    static void paintContents(Graphics2D own, VisibleCave visible, int room) {
        if (visible.has(room, Feature.PIT)) {
            GameSprites.PIT.draw(own, 0, 0, 0.62);
        }
        if (visible.has(room, Feature.BATS)) {
            paintBats(own);
        }
        if (visible.has(room, Feature.EXIT)) {
            GameSprites.LADDER.draw(own, -0.2, -0.12, 0.44);
        }
        if (visible.has(room, Feature.GOLD)) {
            GameSprites.GOLD.draw(own, 0.2, 0.2, 0.4);
        }
    }

    static void paintBats(Graphics2D own) {
        GameSprites.BAT.draw(own, -0.12, 0.12, 0.34);
        GameSprites.BAT.draw(own, 0.06, -0.08, 0.5);
    }

    /**
     * Paints a badge for each warning that the hunter had in a room of a grid: draughts at the left, rustles at the
     * right.
     */
    static void paintWarnings(Graphics2D own, VisibleCave visible, int room) {
        for (Sprite badge : badgesOf(visible, room)) {
            badge.draw(own, badge.equals(GameSprites.DRAUGHT) ? -0.31 : 0.31, -0.29, BADGE);
        }
    }

    /** Returns a badge for each draught and rustle that the hunter had in a room, up to three of each. */
    static List<Sprite> badgesOf(VisibleCave visible, int room) {
        List<Warning> warnings =
                visible.hasVisited(room) && !visible.has(room, Feature.PIT) ? visible.warningsIn(room) : List.of();
        List<Sprite> badges = new ArrayList<>();
        badges.addAll(Collections.nCopies(
                Math.min(3, Collections.frequency(warnings, Warning.DRAUGHT)), GameSprites.DRAUGHT));
        badges.addAll(
                Collections.nCopies(Math.min(3, Collections.frequency(warnings, Warning.RUSTLE)), GameSprites.RUSTLE));
        return badges;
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
