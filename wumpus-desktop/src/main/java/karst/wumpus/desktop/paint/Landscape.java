package karst.wumpus.desktop.paint;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.Optional;
import karst.view.Theme;
import karst.wumpus.cave.Cave;
import karst.wumpus.desktop.animation.AnimationFrame;
import karst.wumpus.desktop.animation.TunnelCaveLayout;
import karst.wumpus.engine.Hunter;
import karst.wumpus.engine.Wumpus;

/** The drawable scene: the rooms, the hunter and the wumpus, as they are in one {@link AnimationFrame}. */
public final class Landscape {
    /** With fewer pixels to a room than this, stones would be dust, and there would be too many rooms to draw. */
    private static final double SMALLEST_DRAWN_ROOM = 24;

    /** However far the view draws back, the hunter and the wumpus stay as large as in a room of so many pixels. */
    private static final double SMALLEST_FIGURE = 48;

    // In a pack's cave the hunter is small and stands aside, to leave the room's number clear.
    private static final double FIGURE_IN_PACK = 0.72;
    private static final double ASIDE_IN_PACK = 0.26;

    private final OverviewPainter overviewPainter = new OverviewPainter();
    private AnimationFrame frame;

    /** The place under the mouse. */
    private int hovered = Cave.NOWHERE;

    public Landscape(AnimationFrame frame) {
        this.frame = frame;
    }

    public void show(AnimationFrame next) {
        frame = next;
    }

    /** Notes the place under the mouse, whose clue is then shown; and tells whether that is another than before. */
    public boolean hover(int place) {
        boolean isNew = place != hovered;
        hovered = place;
        return isNew;
    }

    public AnimationFrame frame() {
        return frame;
    }

    Hunter hunter() {
        return frame.visible().hunter();
    }

    /** Returns the wumpus, once it may be seen. */
    Optional<Wumpus> wumpus() {
        return frame.visible().wumpus();
    }

    /** Paints the rooms, then the hunter, then the wumpus, with so many units of the graphics to a room. */
    public void draw(Graphics graphics, int scale) {
        Graphics2D inRooms = Theme.smooth((Graphics2D) graphics.create());
        inRooms.scale(scale, scale);
        double roomPixels = inRooms.getTransform().getScaleX();
        if (frame.layout() instanceof TunnelCaveLayout) {
            new TunnelPainter(inRooms, frame).paint();
        } else if (frame.visible().isPack()) {
            new PackPainter(inRooms, frame).paint();
        } else if (roomPixels < SMALLEST_DRAWN_ROOM) {
            overviewPainter.paint(inRooms, frame);
        } else {
            new RoomPainter(inRooms, frame).paint();
        }
        double magnified = Math.max(1, SMALLEST_FIGURE / roomPixels);
        AnnotationPainter annotations = new AnnotationPainter(inRooms, frame);
        annotations.paintClueIn(hovered == Cave.NOWHERE ? frame.view().pending().chosen() : hovered);
        annotations.paintBelow();
        paintHunter(inRooms, magnified);
        wumpus().ifPresent(wumpus -> WumpusPainter.paint(inRooms, wumpus, frame, magnified));
        annotations.paintAbove();
        inRooms.dispose();
    }

    private void paintHunter(Graphics2D inRooms, double magnified) {
        boolean isPack = frame.visible().isPack();
        Graphics2D own = (Graphics2D) inRooms.create();
        own.translate(isPack ? -ASIDE_IN_PACK : 0, isPack ? ASIDE_IN_PACK / 2 : 0);
        HunterPainter.paint(own, hunter(), frame, isPack ? FIGURE_IN_PACK : magnified);
        own.dispose();
    }
}
