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
import org.jspecify.annotations.Nullable;

/** Looks at the world on the world's thread, and hands what it sees to the screen's. */
final class SnapshotPublisher {
    private static final String INVITATION = "Click on a grid location to construct or manipulate an ";

    private final World<?> world;
    private final WorldThread thread;
    private final GridFrame frame;
    private final GridCanvas canvas;
    private final InvocationMenus workbench;
    private final ClassCatalog repertoire;
    private volatile GridCanvas.@Nullable View view;

    // The world's thread's own.
    private @Nullable Grid<?> shownGrid;
    private boolean wasFollowing;
    private Optional<Integer> cellSize = Optional.empty();
    private GridSnapshot scene = GridSnapshot.empty();
    private long learnedAtStep = -1;

    SnapshotPublisher(
            World<?> world,
            WorldThread thread,
            GridFrame frame,
            GridCanvas canvas,
            InvocationMenus workbench,
            ClassCatalog repertoire) {
        this.world = world;
        this.thread = thread;
        this.frame = frame;
        this.canvas = canvas;
        this.workbench = workbench;
        this.repertoire = repertoire;
    }

    /** Hears, on any thread, what the canvas shows. */
    void setView(GridCanvas.View next) {
        view = next;
        thread.lookSoon();
    }

    void look() {
        try {
            Grid<?> grid = world.getGrid();
            frameAnew(grid);
            if (learnedAtStep != thread.steps()) {
                repertoire.learnFrom(grid);
                learnedAtStep = thread.steps();
            }
            show(grid);
            scene.passOnFailure();
        } catch (ConcurrentModificationException programsOwnThreadIsAtWork) {
            thread.lookSoon();
        }
    }

    void fit() {
        Rectangle2D extent = GridFraming.extentOf(world.getGrid());
        invokeLater(() -> canvas.fit(extent));
    }

    /** Catches up with another grid, a camera that has begun to follow, or another size of cell. */
    @SuppressWarnings("ReferenceEquality") // A grid is itself, whatever its equals says.
    private void frameAnew(Grid<?> grid) {
        DisplaySettings scenery = DisplaySettings.current();
        boolean isFollowing = scenery.followedIn(grid).isPresent();
        boolean refits = grid != shownGrid || (isFollowing && !wasFollowing);
        if (refits) {
            fit();
        }
        if (refits || !scenery.cellSize().equals(cellSize)) {
            cellSize = scenery.cellSize();
            cellSize.ifPresent(pixels -> invokeLater(() -> canvas.setCellSize(pixels)));
        }
        if (grid != shownGrid) {
            List<InvocationMenus.Offer> grids = workbench.gridOffers(repertoire);
            invokeLater(() -> {
                frame.gridMenu().removeAll();
                workbench.fill(frame.gridMenu().getPopupMenu(), grids, frame);
            });
        }
        wasFollowing = isFollowing || (wasFollowing && grid == shownGrid);
        shownGrid = grid;
    }

    private void show(Grid<?> grid) {
        DisplaySettings scenery = DisplaySettings.current();
        boolean isFollowing = scenery.followedIn(grid).isPresent();
        GridCanvas.View now = view;
        Optional<Rectangle2D> cells = Optional.ofNullable(now).map(shown -> GridFraming.following(grid, shown.cells()));
        GridSnapshot latest = now == null
                ? GridSnapshot.empty()
                : GridSnapshot.of(grid, cells.orElseThrow(), now.cellPixels(), scene);
        scene = latest;
        boolean isPlayed = isFollowing || GameControls.current().arePlayed();
        String own = Objects.requireNonNullElse(world.getMessage(), INVITATION + "occupant.");
        String message =
                (GameControls.current().clickAction(false).isPresent() && own.startsWith(INVITATION)) ? "" : own;
        if (now != null) {
            thread.allowRunning();
        }
        invokeLater(() -> {
            cells.filter(any -> isFollowing).ifPresent(canvas::centreOn);
            canvas.show(latest, !isPlayed);
            scenery.title().ifPresent(frame::setTitle);
            frame.showMessage(message);
            frame.showProgress(thread.steps(), thread.isRunning());
        });
    }
}
