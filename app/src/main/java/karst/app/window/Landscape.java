package karst.app.window;

import java.awt.Graphics;
import java.awt.Graphics2D;
import karst.view.Theme;
import karst.wumpus.Hunter;
import karst.wumpus.Wumpus;

/** The rooms, the hunter and the wumpus, as they are to be seen at one {@link Moment}. */
final class Landscape {
    /** With fewer pixels to a room than this, stones would be dust, and there would be too many rooms to draw. */
    private static final double SMALLEST_DRAWN_ROOM = 24;

    /** However far the view draws back, the hunter and the wumpus stay as large as in a room of so many pixels. */
    private static final double SMALLEST_FIGURE = 48;

    private final OverviewPainter overviewPainter = new OverviewPainter();
    private final HunterPainter hunterPainter = new HunterPainter();
    private final WumpusPainter wumpusPainter = new WumpusPainter();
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
        return moment.session().game().hunter();
    }

    Wumpus wumpus() {
        return moment.session().game().wumpus();
    }

    /** Paints the rooms, then the hunter, then the wumpus, with so many units of the graphics to a room. */
    void draw(Graphics graphics, int scale) {
        Graphics2D inRooms = Theme.smooth((Graphics2D) graphics.create());
        inRooms.scale(scale, scale);
        double roomPixels = inRooms.getTransform().getScaleX();
        if (roomPixels < SMALLEST_DRAWN_ROOM) {
            overviewPainter.paint(inRooms, moment);
        } else {
            new RoomPainter(inRooms, moment).paint();
        }
        double magnified = Math.max(1, SMALLEST_FIGURE / roomPixels);
        hunterPainter.paint(inRooms, hunter(), moment, magnified);
        wumpusPainter.paint(inRooms, wumpus(), moment, magnified);
        inRooms.dispose();
    }
}
