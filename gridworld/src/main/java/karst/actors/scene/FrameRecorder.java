package karst.actors.scene;

import info.gridworld.grid.Grid;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import karst.actors.game.DisplaySettings;
import karst.view.Picture;
import karst.view.Surface;

/** Pictures of a grid at one or more moments: all framed alike, but for those that a camera has taken. */
public final class FrameRecorder {
    /** The most pictures that an album holds. */
    public static final int MOST_PICTURES = 1_001;

    private static final int MOST_FIGURES = 3_000_000;
    private static final double USUAL_SIDE = 1_000;

    private final int sharpness;
    private final List<Shot> shots = new ArrayList<>();

    /** What every picture shows; or once a camera has been used, only how much. */
    private final Rectangle2D extent = new Rectangle2D.Double();

    private boolean hasCamera;
    private double largestCell = GridFraming.USUAL_CELL;
    private int figures;

    private record Shot(GridSnapshot scene, Rectangle2D view) {}

    /** Makes an empty album, whose occupants are kept with so many pixels to one of the picture's. */
    public FrameRecorder(int sharpness) {
        this.sharpness = sharpness;
    }

    /** Takes a picture, which runs the program's code; or returns false if the album is full. */
    @SuppressWarnings("ReferenceEquality") // Terrain that is shared takes no more memory.
    public boolean add(Grid<?> grid) {
        if (shots.size() == MOST_PICTURES || figures > MOST_FIGURES) {
            return false;
        }
        DisplaySettings scenery = DisplaySettings.current();
        largestCell = scenery.cellSize().orElse(GridFraming.USUAL_CELL);
        hasCamera |= scenery.followedIn(grid).isPresent();
        Shot last = shots.isEmpty()
                ? new Shot(GridSnapshot.empty(), GridFraming.extentOf(grid))
                : shots.get(shots.size() - 1);
        Rectangle2D view = hasCamera
                ? GridFraming.following(grid, last.view())
                : last.view().createUnion(GridFraming.extentOf(grid));
        extent.setRect(view);
        GridSnapshot scene = GridSnapshot.of(grid, view, (int) (cell() * sharpness), last.scene());
        scene.passOnFailure();
        shots.add(new Shot(scene, view));
        figures += scene.figures().size()
                + (scene.terrain() == last.scene().terrain()
                        ? 0
                        : scene.terrain().weight());
        return true;
    }

    /** Returns the pictures in order. */
    public List<Picture> pictures() {
        return shots.stream()
                .<Picture>map(
                        shot -> new Page(shot.scene(), new SnapshotPainter(frameOf(shot), cell(), GridPalette.LIGHT)))
                .toList();
    }

    private Rectangle2D frameOf(Shot shot) {
        Rectangle2D corner = hasCamera ? shot.view() : extent;
        return new Rectangle2D.Double(corner.getX(), corner.getY(), extent.getWidth(), extent.getHeight());
    }

    /** Returns the pixels to a cell: a whole number, unless the grid has more cells than the picture pixels. */
    private double cell() {
        double fitting = USUAL_SIDE / Math.max(extent.getWidth(), extent.getHeight());
        return fitting < 1 ? fitting : Math.floor(Math.min(largestCell, fitting));
    }

    private record Page(GridSnapshot scene, SnapshotPainter painter) implements Picture {
        @Override
        public int width() {
            return (int) (painter.view().getWidth() * painter.cell()) + 1;
        }

        @Override
        public int height() {
            return (int) (painter.view().getHeight() * painter.cell()) + 1;
        }

        @Override
        public String title() {
            return "A GridWorld grid";
        }

        @Override
        public void drawOn(Surface sheet) {
            painter.paint(scene, sheet);
        }
    }
}
