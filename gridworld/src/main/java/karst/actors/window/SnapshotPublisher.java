package karst.actors.window;

import static javax.swing.SwingUtilities.invokeLater;

import info.gridworld.grid.Grid;
import info.gridworld.world.World;
import java.awt.geom.Rectangle2D;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import karst.actors.game.DisplaySettings;
import karst.actors.game.GameControls;
import karst.actors.scene.GridFraming;
import karst.actors.scene.GridSnapshot;
import karst.actors.stepping.WorldThread;
import org.jspecify.annotations.Nullable;

/** The publisher of a world's state: it takes a {@link GridSnapshot} on the world's thread, and hands it to Swing's. */
final class SnapshotPublisher {
    private static final String DEFAULT_PROMPT = "Click on a grid location to construct or manipulate an ";

    private final World<?> world;
    private final WorldThread thread;
    private final GridFrame frame;
    private final GridCanvas canvas;
    private final InvocationMenus menus;
    private final ClassCatalog catalog;
    private volatile GridCanvas.@Nullable View view;

    // The world's thread's own.
    private @Nullable Grid<?> shownGrid;
    private boolean wasFollowing;
    private Optional<Integer> cellSize = Optional.empty();
    private GridSnapshot snapshot = GridSnapshot.empty();
    private long catalogedAtStep = -1;

    SnapshotPublisher(
            World<?> world,
            WorldThread thread,
            GridFrame frame,
            GridCanvas canvas,
            InvocationMenus menus,
            ClassCatalog catalog) {
        this.world = world;
        this.thread = thread;
        this.frame = frame;
        this.canvas = canvas;
        this.menus = menus;
        this.catalog = catalog;
    }

    /** Sets the cells that the canvas shows. Any thread may call it. */
    void setView(GridCanvas.View next) {
        view = next;
        thread.requestSnapshot();
    }

    void publish() {
        try {
            Grid<?> grid = world.getGrid();
            updateFraming(grid);
            if (catalogedAtStep != thread.steps()) {
                catalog.addClassesIn(grid);
                catalogedAtStep = thread.steps();
            }
            show(grid);
            snapshot.rethrowFailure();
        } catch (ConcurrentModificationException changedByAnotherThread) {
            thread.requestSnapshot();
        }
    }

    void fit() {
        Rectangle2D extent = GridFraming.extentOf(world.getGrid());
        invokeLater(() -> canvas.fit(extent));
    }

    /** Catches up with another grid, a camera that has begun to follow, or another size of cell. */
    @SuppressWarnings("ReferenceEquality") // A grid is itself, whatever its equals says.
    private void updateFraming(Grid<?> grid) {
        DisplaySettings settings = DisplaySettings.current();
        boolean isFollowing = settings.followedIn(grid).isPresent();
        boolean refits = grid != shownGrid || (isFollowing && !wasFollowing);
        if (refits) {
            fit();
        }
        if (refits || !settings.cellSize().equals(cellSize)) {
            cellSize = settings.cellSize();
            cellSize.ifPresent(pixels -> invokeLater(() -> canvas.setCellSize(pixels)));
        }
        if (grid != shownGrid) {
            List<InvocationMenus.Entry> grids = menus.gridEntries(catalog);
            invokeLater(() -> {
                frame.gridMenu().removeAll();
                menus.fill(frame.gridMenu().getPopupMenu(), grids, frame);
            });
        }
        wasFollowing = isFollowing || (wasFollowing && grid == shownGrid);
        shownGrid = grid;
    }

    private void show(Grid<?> grid) {
        DisplaySettings settings = DisplaySettings.current();
        boolean isFollowing = settings.followedIn(grid).isPresent();
        GridCanvas.View now = view;
        Optional<Rectangle2D> cells = Optional.ofNullable(now).map(shown -> GridFraming.following(grid, shown.cells()));
        GridSnapshot latest = now == null
                ? GridSnapshot.empty()
                : GridSnapshot.of(grid, cells.orElseThrow(), now.cellPixels(), snapshot);
        snapshot = latest;
        boolean capturesInput = isFollowing || GameControls.current().capturesInput();
        String own = Objects.requireNonNullElse(world.getMessage(), DEFAULT_PROMPT + "occupant.");
        String message =
                (GameControls.current().clickAction(false).isPresent() && own.startsWith(DEFAULT_PROMPT)) ? "" : own;
        if (now != null) {
            thread.allowRunning();
        }
        invokeLater(() -> {
            cells.filter(any -> isFollowing).ifPresent(canvas::centreOn);
            canvas.show(latest, !capturesInput);
            settings.title().ifPresent(frame::setTitle);
            frame.showMessage(message);
            frame.showProgress(thread.steps(), thread.isRunning());
        });
    }
}
