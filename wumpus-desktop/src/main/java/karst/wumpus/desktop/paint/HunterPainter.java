package karst.wumpus.desktop.paint;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.Optional;
import karst.view.Theme;
import karst.wumpus.desktop.animation.AnimationFrame;
import karst.wumpus.desktop.animation.RoomShape;
import karst.wumpus.desktop.animation.TunnelCaveLayout;
import karst.wumpus.engine.Event;
import karst.wumpus.engine.Hunter;

/** Paints the hunter with torch and bow, and the arrow wherever it is. A unit is a room. */
final class HunterPainter {
    private static final Color OUTLINE = new Color(0x1D1410);
    private static final Color WOOD = new Color(0x9A5A22);
    private static final Color STRING = new Color(0xFFF8E8);
    private static final Color SLEEVE = new Color(0x2F7F5B);
    private static final Color SKIN = new Color(0xF3C69A);

    private static final double ARROW_LENGTH = 0.4;

    /** How far below the middle of the room the bow is held. */
    private static final double CHEST = 0.06;

    private HunterPainter() {}

    static void paint(Graphics2D graphics, Hunter hunter, AnimationFrame frame, double magnified) {
        Optional<Event.Death> death = frame.visible().death().filter(any -> frame.hasEnded());
        Graphics2D own = at(graphics, frame.hunter(), magnified);
        if (death.isEmpty() || death.get() == Event.Death.OUT_OF_ARROWS) {
            frame.ride().ifPresent(share -> lift(own, share));
            boolean holdsBow = frame.pull() > 0 || frame.arrow().isPresent();
            paintAlive(own, aimOf(frame), frame.pull(), holdsBow);
            if (hunter.hasGold()) {
                GameSprites.GOLD.draw(own, -0.17, 0.17, 0.26);
            }
        } else if (death.get() == Event.Death.FELL_INTO_PIT) {
            double left = Math.max(0.01, 1 - 2 * frame.ending());
            own.rotate(4 * (1 - left));
            GameSprites.HUNTER.draw(own, 0, 0, 0.56 * left);
        } else {
            double aside = death.get() == Event.Death.SHOT_SELF ? 0 : 0.3;
            GameSprites.REMAINS.draw(own, aside, 0.9 * aside, 0.5 - aside / 2);
        }
        own.dispose();
        frame.arrow().ifPresent(arrow -> paintLooseArrow(graphics, arrow));
    }

    /** Raises the hunter in an arc, under a pair of beating wings. */
    private static void lift(Graphics2D own, double share) {
        own.translate(0, -0.5 * Math.sin(Math.PI * share));
        Graphics2D wings = at(own, new Point2D.Double(0, -0.38), 1);
        wings.scale(1, 1 + 0.25 * Math.sin(40 * share));
        GameSprites.BAT.draw(wings, 0, 0, 0.8);
        wings.dispose();
    }

    /** Returns the way that the hunter faces, clockwise from east: among tunnels, towards the arrow's first room. */
    private static double aimOf(AnimationFrame frame) {
        Optional<Integer> first = frame.view().pending().aim().stream()
                .findFirst()
                .or(() -> frame.visible().arrowPath().stream().skip(1).findFirst())
                .filter(room -> frame.layout() instanceof TunnelCaveLayout
                        && frame.visible().isOnMap(room));
        return first.map(frame.layout()::middleOf)
                .map(to -> Math.atan2(
                        to.getY() - frame.hunter().getY(),
                        to.getX() - frame.hunter().getX()))
                .orElse(RoomShape.angleOf(frame.view().facing()));
    }

    private static void paintAlive(Graphics2D own, double facing, double pull, boolean holdsBow) {
        Color[] halo = {Theme.faded(Theme.TORCH, 0.3), Theme.faded(Theme.TORCH, 0.09), Theme.faded(Theme.TORCH, 0)};
        own.setPaint(new RadialGradientPaint(0, 0, 1.1f, new float[] {0, 0.45f, 1}, halo));
        own.fill(new Ellipse2D.Double(-1.1, -1.1, 2.2, 2.2));
        own.scale(Math.cos(facing) < -0.01 ? -1 : 1, 1);
        double aim = Math.asin(Math.sin(facing));
        if (holdsBow) {
            GameSprites.TORCH.draw(own, -0.24, 0.06, 0.34);
            GameSprites.HUNTER.draw(own, 0, 0, 0.56);
            paintBow(own, 0, CHEST, aim, pull, true);
        } else {
            paintBow(own, 0.06, 0.07, Math.PI - 0.12, 0, false);
            GameSprites.HUNTER.draw(own, 0, 0, 0.56);
            GameSprites.TORCH.draw(own, 0.2, -0.06, 0.36);
            paintArm(own, new Line2D.Double(0.08, 0.06, 0.195, 0.05));
        }
    }

    /** Paints a bow that points east before it is turned. Drawing it bends the limbs back with the string. */
    private static void paintBow(Graphics2D graphics, double x, double y, double angle, double pull, boolean held) {
        Graphics2D own = (Graphics2D) graphics.create();
        own.translate(x, y);
        own.rotate(angle);
        double grip = 0.25;
        double tip = 0.17 - 0.05 * pull;
        double span = 0.21 - 0.015 * pull;
        double nock = tip - 0.15 * pull;
        Path2D string = new Path2D.Double();
        string.moveTo(tip, -span);
        string.lineTo(nock, 0);
        string.lineTo(tip, span);
        Path2D limbs = new Path2D.Double();
        limbs.moveTo(tip, -span);
        limbs.curveTo(grip + 0.03, -span / 2, grip + 0.03, span / 2, tip, span);
        if (held) {
            paintArm(own, new Line2D.Double(0.06, 0.01, grip - 0.01, 0.01));
        }
        Pen.stroke(own, string, OUTLINE, 0.016);
        Pen.stroke(own, string, STRING, 0.008);
        Pen.stroke(own, limbs, OUTLINE, 0.04);
        Pen.stroke(own, limbs, WOOD, 0.022);
        if (pull > 0) {
            GameSprites.ARROW.draw(own, nock + ARROW_LENGTH / 2 - 0.02, 0, ARROW_LENGTH);
            paintArm(own, new Line2D.Double(-0.09, 0.02, nock, 0.005));
        }
        own.dispose();
    }

    private static void paintArm(Graphics2D own, Line2D arm) {
        Pen.stroke(own, arm, OUTLINE, 0.062);
        Pen.stroke(own, arm, SLEEVE, 0.042);
        Line2D hand = new Line2D.Double(arm.getP2(), arm.getP2());
        Pen.stroke(own, hand, OUTLINE, 0.066);
        Pen.stroke(own, hand, SKIN, 0.048);
    }

    private static void paintLooseArrow(Graphics2D graphics, AnimationFrame.Arrow arrow) {
        Graphics2D own = at(
                graphics, new Point2D.Double(arrow.place().getX(), arrow.place().getY() + CHEST), 1);
        own.rotate(arrow.angle() + (arrow.hasLanded() ? 0.4 : 0));
        if (!arrow.hasLanded()) {
            Pen.stroke(own, new Line2D.Double(-0.42, 0, -0.2, 0), Theme.faded(STRING, 0.35), 0.02);
        }
        GameSprites.ARROW.draw(own, 0, 0, ARROW_LENGTH);
        own.dispose();
    }

    private static Graphics2D at(Graphics2D graphics, Point2D place, double magnified) {
        Graphics2D own = (Graphics2D) graphics.create();
        own.translate(place.getX(), place.getY());
        own.scale(magnified, magnified);
        return own;
    }
}
