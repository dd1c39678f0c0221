package karst.app.window;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import karst.view.Sprite;
import karst.view.Theme;
import karst.wumpus.Direction;
import karst.wumpus.Hunter;
import karst.wumpus.Status;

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

    private final Sprite body = Sprite.load(HunterPainter.class, "hunter.svg");
    private final Sprite torch = Sprite.load(HunterPainter.class, "torch.svg");
    private final Sprite arrow = Sprite.load(HunterPainter.class, "arrow.svg");
    private final Sprite remains = Sprite.load(HunterPainter.class, "remains.svg");

    void paint(Graphics2D graphics, Hunter hunter, Moment moment, double magnified) {
        Direction facing = moment.session().facing();
        Status fate = moment.hasEnded() ? moment.session().game().status() : Status.PLAYING;
        if (moment.session().armed()) {
            paintTargets(graphics, hunter, moment);
        }
        Graphics2D own = at(graphics, moment.hunter(), magnified);
        if (fate == Status.LOST) {
            remains.draw(own, 0.3, 0.27, 0.34);
        } else {
            paintAlive(own, facing, moment.pull(), moment.pull() > 0 || (hunter.arrows() == 0 && fate != Status.WON));
        }
        own.dispose();
        if (fate != Status.WON) {
            moment.arrow().ifPresent(place -> paintLooseArrow(graphics, place, facing, moment.hasEnded()));
        }
    }

    private void paintAlive(Graphics2D own, Direction facing, double pull, boolean holdsBow) {
        Color[] halo = {Theme.faded(Theme.TORCH, 0.3), Theme.faded(Theme.TORCH, 0.09), Theme.faded(Theme.TORCH, 0)};
        own.setPaint(new RadialGradientPaint(0, 0, 1.1f, new float[] {0, 0.45f, 1}, halo));
        own.fill(new Ellipse2D.Double(-1.1, -1.1, 2.2, 2.2));
        own.scale(facing == Direction.WEST ? -1 : 1, 1);
        double aim = facing.rowStep() * Math.PI / 2;
        if (holdsBow) {
            torch.draw(own, -0.24, 0.06, 0.34);
            body.draw(own, 0, 0, 0.56);
            paintBow(own, 0, CHEST, aim, pull, true);
        } else {
            paintBow(own, 0.06, 0.07, Math.PI - 0.12, 0, false);
            body.draw(own, 0, 0, 0.56);
            torch.draw(own, 0.2, -0.06, 0.36);
            paintArm(own, new Line2D.Double(0.08, 0.06, 0.195, 0.05));
        }
    }

    /** Paints a bow that points east before it is turned. Drawing it bends the limbs back with the string. */
    private void paintBow(Graphics2D graphics, double x, double y, double angle, double pull, boolean held) {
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
        stroke(own, string, OUTLINE, 0.016);
        stroke(own, string, STRING, 0.008);
        stroke(own, limbs, OUTLINE, 0.04);
        stroke(own, limbs, WOOD, 0.022);
        if (pull > 0) {
            arrow.draw(own, nock + ARROW_LENGTH / 2 - 0.02, 0, ARROW_LENGTH);
            paintArm(own, new Line2D.Double(-0.09, 0.02, nock, 0.005));
        }
        own.dispose();
    }

    private static void paintArm(Graphics2D own, Line2D arm) {
        stroke(own, arm, OUTLINE, 0.062);
        stroke(own, arm, SLEEVE, 0.042);
        Line2D hand = new Line2D.Double(arm.getP2(), arm.getP2());
        stroke(own, hand, OUTLINE, 0.066);
        stroke(own, hand, SKIN, 0.048);
    }

    private void paintLooseArrow(Graphics2D graphics, Point2D place, Direction way, boolean landed) {
        Graphics2D own = at(graphics, new Point2D.Double(place.getX(), place.getY() + CHEST), 1);
        own.rotate(Math.atan2(way.rowStep(), way.colStep()) + (landed ? 0.4 : 0));
        if (!landed) {
            stroke(own, new Line2D.Double(-0.42, 0, -0.2, 0), Theme.faded(STRING, 0.35), 0.02);
        }
        arrow.draw(own, 0, 0, ARROW_LENGTH);
        own.dispose();
    }

    /** Marks each room that the arrow could reach. */
    private static void paintTargets(Graphics2D graphics, Hunter hunter, Moment moment) {
        for (Direction door : moment.session().game().cave().doors(hunter.room())) {
            Graphics2D own = at(graphics, Moment.middleOf(door.from(hunter.room())), 1.5 - 0.5 * moment.pull());
            Path2D sight = new Path2D.Double(new Ellipse2D.Double(-0.11, -0.11, 0.22, 0.22));
            for (Direction tick : Direction.values()) {
                sight.append(new Line2D.Double(RoomShape.point(tick, 0.06, 0), RoomShape.point(tick, 0.16, 0)), false);
            }
            stroke(own, sight, Theme.faded(OUTLINE, moment.pull()), 0.04);
            stroke(own, sight, Theme.faded(Theme.TORCH, moment.pull()), 0.02);
            own.dispose();
        }
    }

    private static Graphics2D at(Graphics2D graphics, Point2D place, double magnified) {
        Graphics2D own = (Graphics2D) graphics.create();
        own.translate(place.getX(), place.getY());
        own.scale(magnified, magnified);
        return own;
    }

    private static void stroke(Graphics2D own, Shape shape, Color color, double width) {
        own.setColor(color);
        own.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        own.draw(shape);
    }
}
