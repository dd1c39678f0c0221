package karst.actors.window;

import info.gridworld.grid.Location;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Optional;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import karst.actors.scene.GridPalette;
import karst.actors.scene.GridSnapshot;
import karst.actors.scene.SnapshotPainter;
import karst.view.GraphicsSurface;
import karst.view.Surface;
import karst.view.WorldCanvas;
import org.jspecify.annotations.Nullable;

/**
 * The canvas that shows the latest {@link GridSnapshot}, in units of a cell, with the selection and any failing actor
 * marked.
 */
@SuppressWarnings("serial") // Components are never serialised.
final class GridCanvas extends WorldCanvas {
    private static final double CLOSEST_VIEW = 2;
    private static final double SMALLEST_MARK = 14;
    private static final int LONGEST_TIP = 200;
    private static final Color SELECTION = new Color(0xE8890A);
    private static final Color CULPRIT = new Color(0xE01B24);

    /** What the canvas needs from the world. */
    interface Listener {
        void viewChanged(View view);

        void clicked(Location cell, boolean isRight);

        void hovered(Location cell);
    }

    /** The cells in view, and the screen's own pixels to each. */
    record View(Rectangle2D cells, int cellPixels) {}

    private final Listener listener;
    private GridSnapshot snapshot = GridSnapshot.empty();
    private GridPalette palette = GridPalette.LIGHT;
    private Location selection = new Location(0, 0);
    private boolean showsSelection;
    private Optional<Location> culprit = Optional.empty();
    private @Nullable View view;
    private @Nullable Location hovered;
    private @Nullable String tip;

    GridCanvas(Listener listener) {
        super(CLOSEST_VIEW);
        this.listener = listener;
        setFocusable(true);
        setFocusTraversalKeysEnabled(false);
        ToolTipManager.sharedInstance().registerComponent(this);
    }

    void show(GridSnapshot latest, boolean withSelection) {
        snapshot = latest;
        showsSelection = withSelection;
        repaint();
    }

    void setPalette(GridPalette colours) {
        palette = colours;
        setBackground(colours.outside());
    }

    /** Frames some cells, with a little room around them. */
    void fit(Rectangle2D cells) {
        double rim = 0.015 * Math.max(cells.getWidth(), cells.getHeight());
        frame(new Rectangle2D.Double(
                cells.getX() - rim, cells.getY() - rim, cells.getWidth() + 2 * rim, cells.getHeight() + 2 * rim));
        resetView();
    }

    /** Zooms about the middle, to so many pixels to a cell. */
    void setCellSize(int pixels) {
        lookAt(middleOf(inView()), pixels);
    }

    /** Pans to put some cells in the middle. A shift of far less than a pixel is rounding, and would never end. */
    void centreOn(Rectangle2D cells) {
        if (middleOf(cells).distance(middleOf(inView())) * scale() > 0.01) {
            lookAt(middleOf(cells), scale());
        }
    }

    private static Point2D middleOf(Rectangle2D cells) {
        return new Point2D.Double(cells.getCenterX(), cells.getCenterY());
    }

    void select(Location cell) {
        selection = cell;
        bringIntoView(squareOf(cell));
    }

    void mark(Optional<Location> cell) {
        if (!cell.equals(culprit)) {
            culprit = cell;
            cell.map(GridCanvas::squareOf).ifPresentOrElse(this::bringIntoView, this::repaint);
        }
    }

    /** Takes the text of a cell's occupant, which arrives from the world's thread before a tip is due. */
    void setTip(Location cell, @Nullable String text) {
        if (cell.equals(hovered)) {
            // The space keeps Swing from taking the text for HTML.
            tip = text == null ? null : " " + text.substring(0, Math.min(text.length(), LONGEST_TIP));
        }
    }

    Point pixelOf(Location cell) {
        Point2D middle = toPixel(new Point2D.Double(cell.getCol() + 0.5, cell.getRow() + 0.5));
        return new Point((int) middle.getX(), (int) middle.getY());
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return (isHidden("tooltips") || !cellAt(toWorld(event.getPoint())).equals(hovered)) ? null : tip;
    }

    @Override
    protected void paintOverlay(Graphics2D graphics) {
        Rectangle2D cells = inView();
        double cell = getWidth() / cells.getWidth();
        View now =
                new View(cells, (int) Math.round(cell * graphics.getTransform().getScaleX()));
        if (!now.equals(view)) {
            view = now;
            listener.viewChanged(now);
        }
        SnapshotPainter painter = new SnapshotPainter(cells, cell, palette);
        Surface surface = new GraphicsSurface(graphics);
        painter.paint(snapshot, surface);
        if (showsSelection && !isHidden("selection") && snapshot.bounds().contains(squareOf(selection))) {
            outline(surface, painter, selection, SELECTION, 2);
        }
        culprit.ifPresent(marked -> outline(surface, painter, marked, CULPRIT, 4));
    }

    private static void outline(Surface surface, SnapshotPainter painter, Location cell, Color color, int width) {
        if (painter.view().intersects(squareOf(cell))) {
            Rectangle2D square = painter.squareOf(cell.getRow(), cell.getCol());
            double side = Math.max(SMALLEST_MARK, square.getWidth());
            surface.stroke(
                    new RoundRectangle2D.Double(
                            square.getCenterX() - side / 2 + 0.5,
                            square.getCenterY() - side / 2 + 0.5,
                            side,
                            side,
                            6,
                            6),
                    color,
                    width);
        }
    }

    @Override
    protected boolean isClickable(Point2D point) {
        Location cell = cellAt(point);
        if (!cell.equals(hovered)) {
            hovered = cell;
            tip = null;
            listener.hovered(cell);
        }
        return false;
    }

    @Override
    protected void clicked(Point2D point, MouseEvent release) {
        requestFocusInWindow();
        listener.clicked(cellAt(point), SwingUtilities.isRightMouseButton(release));
    }

    private static boolean isHidden(String part) {
        return "hide".equals(System.getProperty("info.gridworld.gui." + part));
    }

    private static Location cellAt(Point2D point) {
        return new Location((int) Math.floor(point.getY()), (int) Math.floor(point.getX()));
    }

    private static Rectangle2D squareOf(Location cell) {
        return new Rectangle2D.Double(cell.getCol(), cell.getRow(), 1, 1);
    }
}
