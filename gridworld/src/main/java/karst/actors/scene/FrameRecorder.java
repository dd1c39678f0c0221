package karst.actors.scene;

import info.gridworld.grid.Grid;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import karst.actors.game.DisplaySettings;
import karst.view.Picture;

/**
 * A recorder of a grid's frames, for a picture or an animation. All show the same area, unless a camera follows an
 * actor.
 */
public final class FrameRecorder {
    /** The most pictures that it holds. */
    public static final int MOST_PICTURES = 1_001;

    private static final int MOST_GRAPHICS = 3_000_000;
    private static final double USUAL_SIDE = 1_000;

    private final int oversampling;
    private final List<Frame> frames = new ArrayList<>();

    /** What every picture shows; or once a camera has been used, only how much. */
    private final Rectangle2D extent = new Rectangle2D.Double();

    private boolean hasCamera;
    private double largestCell = GridFraming.USUAL_CELL;
    private int graphics;

    private record Frame(GridSnapshot snapshot, Rectangle2D view) {}

    /** Makes an empty recorder, whose occupants are kept with so many pixels to one of the picture's. */
    public FrameRecorder(int oversampling) {
        this.oversampling = oversampling;
    }

    /** Takes a picture, which runs the program's code; or returns false if it is full. */
    @SuppressWarnings("ReferenceEquality") // Terrain that is shared takes no more memory.
    public boolean add(Grid<?> grid) {
        if (frames.size() == MOST_PICTURES || graphics > MOST_GRAPHICS) {
            return false;
        }
        DisplaySettings settings = DisplaySettings.current();
        largestCell = settings.cellSize().orElse(GridFraming.USUAL_CELL);
        hasCamera |= settings.followedIn(grid).isPresent();
        Frame last = frames.isEmpty()
                ? new Frame(GridSnapshot.empty(), GridFraming.extentOf(grid))
                : frames.get(frames.size() - 1);
        Rectangle2D view = hasCamera
                ? GridFraming.following(grid, last.view())
                : last.view().createUnion(GridFraming.extentOf(grid));
        extent.setRect(view);
        GridSnapshot snapshot = GridSnapshot.of(grid, view, (int) (cell() * oversampling), last.snapshot());
        snapshot.rethrowFailure();
        frames.add(new Frame(snapshot, view));
        graphics += snapshot.graphics().size()
                + (snapshot.terrain() == last.snapshot().terrain()
                        ? 0
                        : snapshot.terrain().weight());
        return true;
    }

    /** Returns the pictures in order. */
    public List<Picture> pictures() {
        return frames.stream()
                .<Picture>map(frame -> new SnapshotPicture(frame.snapshot(), viewOf(frame), cell(), null))
                .toList();
    }

    private Rectangle2D viewOf(Frame frame) {
        Rectangle2D corner = hasCamera ? frame.view() : extent;
        return new Rectangle2D.Double(corner.getX(), corner.getY(), extent.getWidth(), extent.getHeight());
    }

    private double cell() {
        return SnapshotPicture.cellToFit(extent, USUAL_SIDE, largestCell);
    }
}
