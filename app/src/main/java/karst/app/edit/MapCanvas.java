package karst.app.edit;

import java.awt.BasicStroke;
import java.awt.Cursor;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import karst.app.edit.Glide.View;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.Search.Algorithm;
import karst.view.Theme;
import karst.view.WorldCanvas;

/** The map on the screen, and the ways of looking at it. Its world units are cells. */
@SuppressWarnings("serial") // Components are never serialised.
final class MapCanvas extends WorldCanvas {
    private static final double CLOSEST_SCALE = 512;
    private static final double WORKING_SCALE = 20;
    private static final double MARGIN = 1.06;
    private static final double LANDMARK_PIXELS = 16;

    /** The wheel takes long strides where no cell can be seen, or a giant world would take a hundred notches. */
    private static final double STRIDES_BELOW_SCALE = 0.5;

    private final Editor editor;
    private final Runnable painted;
    private final Hand hand;
    private final Glide glide = new Glide(this);
    private final MapPainter painter = new MapPainter();
    private final Set<Algorithm> shown = EnumSet.allOf(Algorithm.class);

    /** Makes a canvas that tells of each frame it paints, and of each edit that is refused. */
    MapCanvas(Editor editor, Runnable painted, Consumer<String> complaints) {
        super(1);
        this.editor = editor;
        this.painted = painted;
        this.hand = new Hand(editor, this, complaints);
        addMouseListener(hand);
        addMouseMotionListener(hand);
    }

    Hand hand() {
        return hand;
    }

    /** Takes the first look at a map: the whole of it, but for an endless maze, which is a haze from afar. */
    void greet() {
        glide.stop();
        Rectangle2D whole = padded(Areas.whole(editor.maze()));
        frame(whole);
        resetView();
        if (editor.maze().getBackground().isPresent() && scale() < 1) {
            View view = routeView();
            lookAt(view.centre(), view.scale());
        }
    }

    void showWholeMap() {
        glide.goTo(fitting(Areas.whole(editor.maze())));
    }

    void showRoute() {
        glide.goTo(routeView());
    }

    /** Zooms until single cells can be worked on, at the pointer if that is on the map. */
    void showCells() {
        zoomTo(WORKING_SCALE, focus());
    }

    /** Zooms as so many notches of the wheel would. */
    void zoom(double notches) {
        zoomTo(scaleAfter(notches), focus());
    }

    /** Moves the view by shares of its width and height. */
    void scroll(double across, double down) {
        View view = glide.destination();
        Point2D centre = new Point2D.Double(
                view.centre().getX() + across * getWidth() / view.scale(),
                view.centre().getY() + down * getHeight() / view.scale());
        glide.goTo(new View(centre, view.scale()));
    }

    void showTrail(Algorithm algorithm, boolean visible) {
        if (visible) {
            shown.add(algorithm);
        } else {
            shown.remove(algorithm);
        }
        repaint();
    }

    boolean isOnMap(Point2D pixel) {
        return new Rectangle2D.Double(
                        0, 0, editor.maze().getWidth(), editor.maze().getHeight())
                .contains(toWorld(pixel));
    }

    Cell cellNearest(Point2D pixel) {
        Point2D point = toWorld(pixel);
        return Areas.nearest(Areas.whole(editor.maze()), point.getY(), point.getX());
    }

    Optional<Pin> pinAt(Point2D pixel) {
        return editor.pins().all().stream()
                .filter(pin -> RoutePainter.discAt(lens(), editor.placeOf(pin)).contains(pixel))
                .reduce((under, over) -> over);
    }

    Lens lens() {
        return new Lens(inView(), scale());
    }

    @Override
    public void removeNotify() {
        glide.stop();
        super.removeNotify();
    }

    @Override
    protected void paintOverlay(Graphics2D graphics) {
        Lens lens = lens();
        painter.paint(graphics, lens, editor, shown);
        RoutePainter.paint(graphics, lens, editor);
        hand.selection().or(hand::aim).map(lens::pixelsOf).ifPresent(pixels -> {
            graphics.setColor(Theme.faded(Theme.TEXT, 0.15));
            graphics.fill(pixels);
            graphics.setColor(Theme.TEXT);
            graphics.setStroke(new BasicStroke(1.5f));
            graphics.draw(pixels);
        });
        for (Pin pin : editor.pins().all()) {
            RoutePainter.paintPin(graphics, lens, pin, editor.placeOf(pin));
        }
        painted.run();
    }

    @Override
    protected boolean isClickable(Point2D point) {
        return pinAt(toPixel(point)).isPresent();
    }

    @Override
    protected void clicked(Point2D point, MouseEvent release) {
        // The hand hears the whole gesture.
    }

    @Override
    protected boolean pans(MouseEvent press) {
        glide.stop();
        return hand.pans(press);
    }

    @Override
    protected Cursor cursorAt(Point2D point) {
        int usual = hand.tool() == Tool.PAN ? Cursor.MOVE_CURSOR : Cursor.CROSSHAIR_CURSOR;
        return Cursor.getPredefinedCursor(isClickable(point) ? Cursor.HAND_CURSOR : usual);
    }

    @Override
    protected void wheeled(double notches, Point pixel) {
        zoomTo(scaleAfter(notches), pixel);
    }

    private double scaleAfter(double notches) {
        double scale = glide.destination().scale();
        return scale * Math.pow(scale < STRIDES_BELOW_SCALE ? 2 : 1.25, notches);
    }

    /** Zooms about a pixel; or toward a landmark beside it, which no hand could aim at so finely. */
    private void zoomTo(double wanted, Point2D pixel) {
        double farthest =
                Math.min(WORKING_SCALE, fitting(Areas.whole(editor.maze())).scale() / 2);
        double scale = Math.max(farthest, Math.min(CLOSEST_SCALE, wanted));
        Point2D still = toWorld(pixel);
        if (wanted > scale()) {
            still = landmarkNear(pixel).orElse(still);
        }
        Point2D centre = new Point2D.Double(
                still.getX() + (getWidth() / 2.0 - pixel.getX()) / scale,
                still.getY() + (getHeight() / 2.0 - pixel.getY()) / scale);
        glide.goTo(new View(centre, scale));
    }

    /** Returns the middle of a ringed speck or a pin that is under the pointer, in cells, while cells are too small. */
    private Optional<Point2D> landmarkNear(Point2D pixel) {
        Lens lens = lens();
        Point2D point = toWorld(pixel);
        Predicate<Cell> isNear = cell -> lens.scale() < 1 && lens.middleOf(cell).distance(pixel) < LANDMARK_PIXELS;
        return painter.specks().stream()
                .filter(speck -> isNear.test(Areas.nearest(speck, point.getY(), point.getX())))
                .findFirst()
                .flatMap(speck -> Specks.cellIn(editor.maze(), speck))
                .or(() -> editor.pins().places().stream().filter(isNear).findFirst())
                .map(cell -> new Point2D.Double(cell.col() + 0.5, cell.row() + 0.5));
    }

    /** Returns the pixel of the pointer, or the middle one if the pointer is elsewhere. */
    Point2D focus() {
        return hand.pointer().orElseGet(() -> new Point2D.Double(getWidth() / 2.0, getHeight() / 2.0));
    }

    private View routeView() {
        Area area = Area.between(editor.placeOf(Pin.START), editor.placeOf(Pin.GOAL));
        for (Cell goal : editor.pins().goals()) {
            area = Areas.including(area, goal);
        }
        for (Cell corner : (editor.race().isPresent() ? editor.quest().track() : editor.track()).waypoints()) {
            area = Areas.including(area, corner);
        }
        View tight = fitting(area);
        return new View(tight.centre(), Math.min(WORKING_SCALE, 0.8 * tight.scale()));
    }

    private View fitting(Area area) {
        Rectangle2D box = padded(area);
        return new View(
                new Point2D.Double(box.getCenterX(), box.getCenterY()),
                Math.min(Math.max(1, getWidth()) / box.getWidth(), Math.max(1, getHeight()) / box.getHeight()));
    }

    private static Rectangle2D padded(Area area) {
        double width = Areas.width(area) * MARGIN;
        double height = Areas.height(area) * MARGIN;
        return new Rectangle2D.Double(
                area.left() + (Areas.width(area) - width) / 2,
                area.top() + (Areas.height(area) - height) / 2,
                width,
                height);
    }
}
