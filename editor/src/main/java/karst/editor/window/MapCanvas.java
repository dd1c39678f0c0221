package karst.editor.window;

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
import karst.editor.model.EditorModel;
import karst.editor.paint.CrowdLayer;
import karst.editor.paint.CursorPainter;
import karst.editor.paint.IsolatedCells;
import karst.editor.paint.MapPainter;
import karst.editor.paint.RouteLayer;
import karst.editor.search.Pin;
import karst.editor.tools.Tool;
import karst.editor.tools.ToolCanvas;
import karst.editor.tools.ToolController;
import karst.editor.window.CameraAnimator.View;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.Moves;
import karst.path.Search.Algorithm;
import karst.view.WorldCanvas;
import karst.view.map.Areas;
import karst.view.map.CellLayout;
import karst.view.map.RoutePainter;
import karst.view.map.Viewport;

/** The canvas that shows the map, with its zooming and scrolling. Its world units are those of a {@link CellLayout}. */
@SuppressWarnings("serial") // Components are never serialised.
final class MapCanvas extends WorldCanvas implements ToolCanvas {
    private static final double CLOSEST_SCALE = 512;
    private static final double WORKING_SCALE = 20;
    private static final double MARGIN = 1.06;
    private static final double LANDMARK_PIXELS = 16;
    private static final double PIN_OUTLINE_PIXELS = 1;

    /** The wheel zooms faster where no cell can be seen, or a giant world would take a hundred notches. */
    private static final double FAST_ZOOM_BELOW_SCALE = 0.5;

    private final EditorModel model;
    private final Runnable onPainted;
    private final ToolController toolController;
    private final CameraAnimator animator = new CameraAnimator(this);
    private final MapPainter painter = new MapPainter();
    private final CursorPainter cursor = new CursorPainter();
    private final Set<Algorithm> shown = EnumSet.allOf(Algorithm.class);
    private Moves moves = Moves.EIGHT;
    private CellLayout layout = CellLayout.SQUARES;

    /** Makes a canvas with callbacks for each frame that it paints, and for each edit that is refused. */
    MapCanvas(EditorModel model, Runnable onPainted, Consumer<String> onRefusal) {
        super(1);
        this.model = model;
        this.onPainted = onPainted;
        this.toolController = new ToolController(model, this, onRefusal);
        addMouseListener(toolController);
        addMouseMotionListener(toolController);
    }

    ToolController toolController() {
        return toolController;
    }

    /** Sets the first view of a map: the whole of it; or the route, in an endless maze, which is blank from afar. */
    void showFirstView() {
        animator.stop();
        Rectangle2D whole = padded(Areas.whole(model.maze()));
        frame(whole);
        resetView();
        if (model.maze().getBackground().isPresent() && scale() < 1) {
            View view = routeView();
            lookAt(view.centre(), view.scale());
        }
    }

    /** Repaints. If the cells have changed their shape, the same ones stay in view. */
    void refresh() {
        if (moves != model.mover().moves()) {
            CellLayout before = layout;
            moves = model.mover().moves();
            layout = CellLayout.of(moves);
            if (!before.isSquare() || !layout.isSquare()) {
                keepInView(before);
            }
        }
        repaint();
    }

    void showWholeMap() {
        animator.goTo(fitting(Areas.whole(model.maze())));
    }

    void showRoute() {
        animator.goTo(routeView());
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
        View view = animator.destination();
        Point2D centre = new Point2D.Double(
                view.centre().getX() + across * getWidth() / view.scale(),
                view.centre().getY() + down * getHeight() / view.scale());
        animator.goTo(new View(centre, view.scale()));
    }

    void showExpanded(Algorithm algorithm, boolean visible) {
        if (visible) {
            shown.add(algorithm);
        } else {
            shown.remove(algorithm);
        }
        repaint();
    }

    @Override
    public boolean isOnMap(Point2D pixel) {
        return Areas.contains(Areas.whole(model.maze()), cellAt(toWorld(pixel)));
    }

    @Override
    public Cell cellNearest(Point2D pixel) {
        return nearest(Areas.whole(model.maze()), toWorld(pixel));
    }

    @Override
    public Optional<Pin> pinAt(Point2D pixel) {
        Viewport viewport = viewport();
        double radius = RoutePainter.markerRadius(scale());
        return model.pins().all().stream()
                .filter(pin -> viewport.middleOf(model.placeOf(pin)).distance(pixel) <= radius + PIN_OUTLINE_PIXELS)
                .reduce((under, over) -> over);
    }

    Viewport viewport() {
        return new Viewport(inView(), scale(), layout);
    }

    @Override
    public void removeNotify() {
        animator.stop();
        super.removeNotify();
    }

    @Override
    protected void paintOverlay(Graphics2D graphics) {
        Viewport viewport = viewport();
        painter.paint(graphics, viewport, model, shown);
        RouteLayer.paint(graphics, viewport, model);
        CrowdLayer.paint(graphics, viewport, model.crowd());
        toolController
                .selection()
                .or(toolController::brushArea)
                .ifPresent(area -> cursor.paint(graphics, viewport, area));
        toolController.newLink().ifPresent(link -> RouteLayer.paintNewLink(graphics, viewport, model, link));
        RouteLayer.paintPins(graphics, viewport, model);
        onPainted.run();
    }

    @Override
    protected boolean isClickable(Point2D point) {
        return pinAt(toPixel(point)).isPresent();
    }

    @Override
    protected void clicked(Point2D point, MouseEvent release) {
        // The tool controller handles the whole gesture.
    }

    @Override
    protected boolean pans(MouseEvent press) {
        animator.stop();
        return toolController.pans(press);
    }

    @Override
    protected Cursor cursorAt(Point2D point) {
        int usual = toolController.tool() == Tool.PAN ? Cursor.MOVE_CURSOR : Cursor.CROSSHAIR_CURSOR;
        return Cursor.getPredefinedCursor(isClickable(point) ? Cursor.HAND_CURSOR : usual);
    }

    @Override
    protected void wheeled(double notches, Point pixel) {
        zoomTo(scaleAfter(notches), pixel);
    }

    private double scaleAfter(double notches) {
        double scale = animator.destination().scale();
        return scale * Math.pow(scale < FAST_ZOOM_BELOW_SCALE ? 2 : 1.25, notches);
    }

    /** Zooms about a pixel; or toward a landmark beside it, which no pointer could aim at so finely. */
    private void zoomTo(double wanted, Point2D pixel) {
        double farthest =
                Math.min(WORKING_SCALE, fitting(Areas.whole(model.maze())).scale() / 2);
        double scale = Math.max(farthest, Math.min(CLOSEST_SCALE, wanted));
        Point2D still = toWorld(pixel);
        if (wanted > scale()) {
            still = landmarkNear(pixel).orElse(still);
        }
        Point2D centre = new Point2D.Double(
                still.getX() + (getWidth() / 2.0 - pixel.getX()) / scale,
                still.getY() + (getHeight() / 2.0 - pixel.getY()) / scale);
        animator.goTo(new View(centre, scale));
    }

    /**
     * Returns the middle of a ringed isolated cell or a pin that is under the pointer, in cells, while cells are too
     * small.
     */
    private Optional<Point2D> landmarkNear(Point2D pixel) {
        Viewport viewport = viewport();
        Point2D point = toWorld(pixel);
        Predicate<Cell> isNear =
                cell -> viewport.scale() < 1 && viewport.middleOf(cell).distance(pixel) < LANDMARK_PIXELS;
        return painter.isolatedCells().stream()
                .filter(isolated -> isNear.test(nearest(isolated, point)))
                .findFirst()
                .flatMap(isolated -> IsolatedCells.cellIn(model.maze(), isolated))
                .or(() -> model.pins().places().stream().filter(isNear).findFirst())
                .map(layout::centreOf);
    }

    /** Returns the pixel of the pointer, or the middle one if the pointer is elsewhere. */
    Point2D focus() {
        return toolController.pointer().orElseGet(() -> new Point2D.Double(getWidth() / 2.0, getHeight() / 2.0));
    }

    private View routeView() {
        Area area = Area.between(model.placeOf(Pin.START), model.placeOf(Pin.GOAL));
        for (Cell goal : model.pins().goals()) {
            area = Areas.including(area, goal);
        }
        for (Cell corner : (model.race().isPresent() ? model.search().polyline() : model.polyline()).waypoints()) {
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

    private void keepInView(CellLayout before) {
        View view = animator.destination();
        boolean showedAll = inView().contains(before.boundsOf(Areas.whole(model.maze())));
        showFirstView();
        if (!showedAll) {
            lookAt(
                    layout.centreOf(
                            before.cellAt(view.centre().getX(), view.centre().getY())),
                    view.scale());
        }
    }

    private Cell cellAt(Point2D point) {
        return layout.cellAt(point.getX(), point.getY());
    }

    private Cell nearest(Area area, Point2D point) {
        Cell cell = cellAt(point);
        return Areas.nearest(area, cell.row(), cell.col());
    }

    private Rectangle2D padded(Area area) {
        Rectangle2D box = layout.boundsOf(area);
        double width = box.getWidth() * MARGIN;
        double height = box.getHeight() * MARGIN;
        return new Rectangle2D.Double(box.getCenterX() - width / 2, box.getCenterY() - height / 2, width, height);
    }
}
