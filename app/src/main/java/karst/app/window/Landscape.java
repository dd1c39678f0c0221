package karst.app.window;

import java.awt.Graphics;
import java.awt.Graphics2D;
import karst.view.Theme;
import karst.wumpus.engine.Hunter;
import karst.wumpus.engine.Wumpus;

/** The rooms, the hunter and the wumpus, as they are to be seen at one {@link Moment}. */
final class Landscape {
    /** With fewer pixels to a room than this, stones would be dust, and there would be too many rooms to draw. */
    private static final double SMALLEST_DRAWN_ROOM = 24;

    /** However far the view draws back, the hunter and the wumpus stay as large as in a room of so many pixels. */
    private static final double SMALLEST_FIGURE = 48;

    private final OverviewPainter overviewPainter = new OverviewPainter();
    private Moment moment;

    Landscape(Moment moment) {
        this.moment = moment;
    }

    void show(Moment next) {
        moment = next;
    }

    Moment moment() {
        return moment;
    }

    Hunter hunter() {
        return moment.state().hunter();
    }

    Wumpus wumpus() {
        return moment.state().wumpus();
    }

    /** Paints the rooms, then the hunter, then the wumpus, with so many units of the graphics to a room. */
    void draw(Graphics graphics, int scale) {
        Graphics2D inRooms = Theme.smooth((Graphics2D) graphics.create());
        inRooms.scale(scale, scale);
        double roomPixels = inRooms.getTransform().getScaleX();
        if (moment.survey() instanceof TunnelSurvey) {
            new TunnelPainter(inRooms, moment).paint();
        } else if (roomPixels < SMALLEST_DRAWN_ROOM) {
            overviewPainter.paint(inRooms, moment);
        } else {
            new RoomPainter(inRooms, moment).paint();
        }
        double magnified = Math.max(1, SMALLEST_FIGURE / roomPixels);
        CluePainter clues = new CluePainter(inRooms, moment);
        clues.paintBelow();
        HunterPainter.paint(inRooms, hunter(), moment, magnified);
        WumpusPainter.paint(inRooms, wumpus(), moment, magnified);
        clues.paintAbove();
        inRooms.dispose();
    }
}
