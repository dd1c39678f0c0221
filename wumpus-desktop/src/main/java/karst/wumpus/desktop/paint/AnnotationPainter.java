package karst.wumpus.desktop.paint;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.function.Consumer;
import karst.maze.Cell;
import karst.view.Sprite;
import karst.view.Theme;
import karst.wumpus.Direction;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.TunnelCave;
import karst.wumpus.desktop.animation.AnimationFrame;
import karst.wumpus.desktop.animation.RoomShape;
import karst.wumpus.engine.Hint;
import karst.wumpus.engine.Rules;
import karst.wumpus.ui.view.Feature;
import karst.wumpus.ui.view.GameViewState;
import karst.wumpus.ui.view.VisibleCave;

/** Paints what the player has learned, noted or asked for: bats met, marks, the pointer, the aim and a hint's proof. */
final class AnnotationPainter {
    private static final Color SURE = new Color(0x6FE39A);
    private static final Color PROOF = new Color(0x7CCBFF);

    /** A ring lies within its room, clear of the doors. */
    private static final double RING = 0.33;

    private final Graphics2D graphics;
    private final AnimationFrame frame;
    private final GameViewState view;
    private final VisibleCave visible;

    AnnotationPainter(Graphics2D graphics, AnimationFrame frame) {
        this.graphics = graphics;
        this.frame = frame;
        this.view = frame.view();
        this.visible = frame.visible();
    }

    static Color colourOf(Hint hint) {
        return !hint.isAnswer() ? PROOF : hint.isShot() ? Theme.DANGER : hint.isSure() ? SURE : Theme.TORCH;
    }

    /** Lights the rooms that the clue in a place speaks of, if it has one. */
    void paintClueIn(int place) {
        List<Integer> rooms = visible.spokenOfBy(place);
        rooms.forEach(room -> in(room, own -> {
            own.setColor(Theme.faded(PROOF, 0.3));
            own.fill(Pen.circle(RING));
            Pen.stroke(own, Pen.circle(RING), PROOF, 0.02);
        }));
    }

    /** Paints what lies under the hunter and the wumpus. */
    void paintBelow() {
        if (!frame.hasEnded()) {
            visible.roosts().stream().forEach(room -> in(room, this::paintRoost));
            view.marked(Feature.MARK).forEach(room -> in(room, own -> paintMark(own, room, GameSprites.MARK)));
            view.marked(Feature.SAFE_MARK)
                    .forEach(room -> in(room, own -> paintMark(own, room, GameSprites.SAFE_MARK)));
        }
        if (view.controls() == Rules.Controls.TURNS && !view.isOver()) {
            Graphics2D own = (Graphics2D) graphics.create();
            own.translate(frame.hunter().getX(), frame.hunter().getY());
            Pen.outline(own, Pen.chevron(RoomShape.angleOf(view.facing()), 0.43, 0.07), Theme.TEXT, 0.028);
            own.dispose();
        }
    }

    /** Paints what lies over them. */
    void paintAbove() {
        if (view.armed()) {
            paintAim();
        }
        in(view.pending().chosen(), AnnotationPainter::paintPointer);
        if (!view.isDecided() || frame.hasEnded()) {
            view.hint().ifPresent(this::paintHint);
        }
    }

    private void paintRoost(Graphics2D own) {
        own.setColor(Theme.faded(Theme.EDGE, 0.7));
        own.fill(Pen.circle(0.34));
        ChamberPainter.paintBats(own);
    }

    /** A mark keeps clear of the hunter, and of a number. */
    private void paintMark(Graphics2D own, int room, Sprite mark) {
        if (visible.hasVisited(room) || visible.cave() instanceof TunnelCave) {
            mark.draw(own, 0.3, 0.28, 0.34);
        } else {
            mark.draw(own, 0, 0, 0.46);
        }
    }

    private static void paintPointer(Graphics2D own) {
        for (int corner = 0; corner < 4; corner++) {
            Pen.outline(own, Pen.chevron((corner + 0.5) * Math.PI / 2, 0.66, 0.11), Theme.TEXT, 0.03);
        }
    }

    private void paintHint(Hint hint) {
        hint.proof().forEach(room -> in(room, own -> paintRing(own, room, PROOF, 0.022)));
        in(hint.target(), own -> {
            if (!visible.hasVisited(hint.target())) {
                own.setColor(Theme.faded(colourOf(hint), 0.16));
                own.fill(Pen.circle(RING));
            }
            if (hint.isShot()) {
                Pen.outline(own, sight(RING, 0.1), colourOf(hint), 0.03);
            }
            paintRing(own, hint.target(), colourOf(hint), 0.04);
        });
    }

    /** The words name rooms by row and column, so the rooms that they name wear theirs. */
    private void paintRing(Graphics2D own, int room, Color color, double width) {
        Pen.outline(own, Pen.circle(RING), color, width);
        if (visible.cave() instanceof GridCave grid) {
            Cell cell = grid.lattice().cellOf(room);
            own.translate(0.3, 0);
            Pen.tag(own, cell.row() + "," + cell.col(), 0.33, 0.16, Theme.NIGHT, color);
        }
    }

    /** Shows the rooms that a crooked arrow is sent through, in order, and sights on those that could come next. */
    private void paintAim() {
        int from = visible.here();
        List<Integer> aim = view.pending().aim();
        for (int to : aim) {
            if (visible.isOnMap(from) && visible.isOnMap(to)) {
                boolean known = visible.exitsOf(from).contains(to);
                paintFlight(
                        frame.layout().middleOf(from), frame.layout().middleOf(to), known ? Theme.TORCH : Theme.DANGER);
            }
            from = to;
        }
        for (int index = 0; index < aim.size(); index++) {
            int to = aim.get(index);
            String place = String.valueOf(index + 1);
            in(to, own -> {
                Pen.outline(own, Pen.circle(0.47), Theme.TORCH, 0.035);
                if (visible.hasVisited(to)) {
                    TunnelPainter.paintNumber(own, to); // The flight has crossed it.
                }
                Pen.tag(own, place, -0.47, 0.16, Theme.NIGHT, Theme.TORCH);
            });
        }
        view.nextTargets().forEach(exit -> in(exit, this::paintSight));
    }

    private void paintFlight(Point2D from, Point2D to, Color color) {
        double angle = Math.atan2(to.getY() - from.getY(), to.getX() - from.getX());
        double length = from.distance(to) - 0.52;
        Path2D flight = new Path2D.Double(
                new Line2D.Double(0.5, 0, Math.max(0.5, length), 0), AffineTransform.getRotateInstance(angle));
        flight.append(Pen.chevron(angle, length, 0.11), false);
        flight.transform(AffineTransform.getTranslateInstance(from.getX(), from.getY()));
        Pen.outline(graphics, flight, color, 0.04);
    }

    /** A numbered room gets a sight wide enough to leave its number clear. */
    private void paintSight(Graphics2D own) {
        double radius = (visible.cave() instanceof GridCave ? 0.11 : 0.31) * (1.5 - 0.5 * frame.pull());
        Pen.outline(own, sight(radius, 0.05), Theme.faded(Theme.TORCH, frame.pull()), 0.02);
    }

    /** Returns a ring, crossed by four ticks. */
    private static Shape sight(double radius, double tickLength) {
        Path2D sight = new Path2D.Double(Pen.circle(radius));
        for (Direction tick : Direction.values()) {
            sight.append(
                    new Line2D.Double(
                            RoomShape.point(tick, radius - tickLength, 0), RoomShape.point(tick, radius + 0.05, 0)),
                    false);
        }
        return sight;
    }

    private void in(int place, Consumer<Graphics2D> painter) {
        if (visible.isOnMap(place)) {
            Graphics2D own = frame.in(place, graphics);
            painter.accept(own);
            own.dispose();
        }
    }
}
