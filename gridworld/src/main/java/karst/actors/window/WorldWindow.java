package karst.actors.window;

import static javax.swing.SwingUtilities.invokeLater;

import info.gridworld.grid.Location;
import info.gridworld.world.World;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.geom.Rectangle2D;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javax.swing.JPopupMenu;
import javax.swing.Timer;
import karst.actors.game.DisplaySettings;
import karst.actors.game.GameControls;
import karst.actors.plot.LivePlot;
import karst.actors.runtime.RunContext;
import karst.actors.scene.FrameRecorder;
import karst.actors.scene.GridFraming;
import karst.actors.stepping.ErrorNotice;
import karst.actors.stepping.WorldThread;
import karst.view.Theme;
import org.jspecify.annotations.Nullable;

/**
 * A window on a world. It joins two threads: a {@link WorldThread}, which alone touches the world, and Swing's,
 * which alone touches the {@link GridFrame}. What passes between them is jobs one way and snapshots the other.
 */
public final class WorldWindow {
    private static final int TICK_MILLIS = 250;

    /** Many programs go on adding actors after show(), and adding an actor does not repaint. */
    private static final int TICKS_OF_SETTLING = 12;

    private final World<Object> world;
    private final WorldThread thread;
    private final InvocationMenus menus;
    private final ClassCatalog catalog;
    private final Timer watchdog = new Timer(TICK_MILLIS, event -> tick());
    private final GameControls controls = GameControls.current();
    private final GameControls.Window controlsAdapter = new ControlsAdapter();
    private final LivePlot plot = new LivePlot();
    private volatile boolean plotting = RunContext.experimentData().isUsed();
    private volatile boolean disposed;

    // Swing's thread's own. They are made before the world's thread starts.
    @SuppressWarnings("NullAway.Init")
    private GridFrame frame;

    @SuppressWarnings("NullAway.Init")
    private GridCanvas canvas;

    @SuppressWarnings("NullAway.Init")
    private InputDispatcher input;

    @SuppressWarnings("NullAway.Init")
    private SnapshotPublisher publisher;

    private int ticks;
    private boolean wasStuck;

    private WorldWindow(World<Object> world, Duration delay) {
        this.world = world;
        this.catalog = new ClassCatalog(world);
        this.thread = new WorldThread(this::step, this::publish, error -> invokeLater(() -> showOwnError(error)));
        thread.setDelay(delay);
        this.menus = new InvocationMenus(world, thread, result -> invokeLater(() -> frame.showResult(result)));
    }

    /**
     * Opens a window, and returns at once.
     *
     * @param onClose is called when the user has closed it
     * @param reset what its Reset button does, or null for no such button
     * @param replaced a window whose place and speed it takes, or null
     */
    @SuppressWarnings("unchecked") // The menus make occupants by reflection, so their type cannot be checked.
    public static WorldWindow open(
            World<?> world, Runnable onClose, @Nullable Runnable reset, @Nullable WorldWindow replaced) {
        Duration delay = replaced == null ? Duration.ofMillis(GridFrame.FIRST_DELAY) : replaced.thread.delay();
        WorldWindow window = new WorldWindow((World<Object>) world, delay);
        DisplaySettings settings = DisplaySettings.current();
        String title = settings.title().orElse(System.getProperty("info.gridworld.gui.frametitle", "GridWorld"));
        Rectangle2D extent = GridFraming.extentOf(world.getGrid());
        Optional<Integer> cellSize = settings.cellSize();
        invokeLater(() -> {
            window.build(title, onClose, reset);
            window.begin(extent, cellSize, Optional.ofNullable(replaced).map(old -> old.frame.getBounds()));
        });
        window.controls.attach(window.controlsAdapter);
        return window;
    }

    /** Shows the world afresh, soon. Any thread may call it. */
    public void repaint() {
        thread.requestSnapshot();
    }

    /** Closes the window, and gives up on the world. Any thread may call it. */
    public void dispose() {
        disposed = true;
        retire();
        invokeLater(() -> frame.dispose());
    }

    /** Tells whether the window has been closed. */
    public boolean isDisposed() {
        return disposed;
    }

    /** Gives up on the world, but stays open, so that Reset is at hand if the next run shows none. */
    public void retire() {
        thread.close();
        controls.detach(controlsAdapter);
        invokeLater(() -> {
            watchdog.stop();
            frame.retire(thread.steps());
        });
    }

    /** Stops the world, and says that the program is being compiled. Any thread may call it. */
    public void showCompiling() {
        controlsAdapter.setRunning(false);
        invokeLater(() -> frame.showCompiling());
    }

    /** Covers the world with the compiler's report. Any thread may call it. */
    public void showCompileErrors(String report) {
        invokeLater(() -> frame.showCompileErrors(report));
    }

    /** Tells whether a window shows a world, and so is none that a program has made for itself. */
    public static boolean showsWorld(Window window) {
        return window instanceof GridFrame;
    }

    /** Shows that the program has failed somewhere that the window did not call. Any thread may call it. */
    public void report(String error) {
        invokeLater(() -> showError(new ErrorNotice(error, Optional.empty())));
    }

    private void build(String title, Runnable onClose, @Nullable Runnable reset) {
        Theme.installLightUnlessInstalled();
        Runnable close = () -> {
            dispose();
            invokeLater(onClose);
        };
        canvas = new GridCanvas(new CanvasListener());
        input = new InputDispatcher(world, thread, canvas, controls, this::openMenu);
        canvas.addKeyListener(input);
        canvas.addFocusListener(input);
        frame = new GridFrame(
                title,
                canvas,
                new GridFrame.Actions(
                        thread::stepOnce,
                        () -> controlsAdapter.setRunning(true),
                        () -> controlsAdapter.setRunning(false),
                        millis -> thread.setDelay(Duration.ofMillis(millis)),
                        () -> thread.submit("Fit", () -> publisher.fit()),
                        () -> thread.submit("Saving", this::savePicture),
                        reset,
                        close));
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                close.run();
            }
        });
        frame.addPlot(plot.component(), plotting, shown -> {
            plotting = shown;
            thread.submit("Plotting", this::record);
        });
        thread.submit("Plotting", this::record);
        publisher = new SnapshotPublisher(world, thread, frame, canvas, menus, catalog);
    }

    private void begin(Rectangle2D extent, Optional<Integer> cellSize, Optional<Rectangle> place) {
        canvas.fit(extent);
        frame.showDelay(thread.delay());
        frame.open(extent, cellSize, place);
        thread.start();
        watchdog.start();
    }

    private void showOwnError(ErrorNotice error) {
        if (!frame.isResetting()) {
            showError(error);
        }
    }

    private void showError(ErrorNotice error) {
        wasStuck = false;
        frame.showError(error);
        frame.showProgress(thread.steps(), thread.isRunning());
    }

    private void tick() {
        if (ticks < TICKS_OF_SETTLING) {
            ticks++;
            thread.requestSnapshot();
        }
        thread.publishIfInDialog();
        if (frame.isResetting()) {
            wasStuck = false;
            return;
        }
        Optional<ErrorNotice> stuck = thread.stuck();
        stuck.ifPresent(this::showError);
        if (wasStuck && stuck.isEmpty()) {
            frame.clearNotice();
        }
        wasStuck = stuck.isPresent();
    }

    // The rest runs on the world's thread.

    private void step() {
        controls.keyboard().during(world::step);
        DisplaySettings.current().fog(); // It remembers what was seen even in the steps that are never drawn.
        record();
    }

    private void record() {
        if (plotting) {
            plot.record(thread.steps(), world.getGrid());
        }
    }

    private void publish() {
        publisher.publish();
    }

    private void openMenu(Location cell) {
        catalog.addClassesIn(world.getGrid());
        List<InvocationMenus.Entry> entries = menus.entriesAt(cell, catalog);
        invokeLater(() -> {
            frame.clearNotice();
            JPopupMenu menu = new JPopupMenu();
            menus.fill(menu, entries, frame);
            if (entries.isEmpty()) {
                menu.add("Nothing to construct: see World.addOccupantClass").setEnabled(false);
            }
            Point at = canvas.pixelOf(cell);
            menu.show(canvas, at.x, at.y);
        });
    }

    private void savePicture() {
        FrameRecorder recorder = new FrameRecorder(2);
        recorder.add(world.getGrid());
        invokeLater(() -> PictureSaver.save(recorder.pictures().get(0), frame).ifPresent(frame::showResult));
    }

    private final class ControlsAdapter implements GameControls.Window {
        @Override
        public void setRunning(boolean running) {
            thread.setRunning(running);
            invokeLater(() -> frame.showProgress(thread.steps(), thread.isRunning()));
        }

        @Override
        public boolean isRunning() {
            return thread.isRunning();
        }

        @Override
        public void setDelay(Duration delay) {
            thread.setDelay(delay);
            invokeLater(() -> frame.showDelay(delay));
        }

        @Override
        public void repaint() {
            thread.requestSnapshot();
        }
    }

    private final class CanvasListener implements GridCanvas.Listener {
        @Override
        public void viewChanged(GridCanvas.View next) {
            publisher.setView(next);
        }

        @Override
        public void clicked(Location cell, boolean isRight) {
            input.clicked(cell, isRight);
        }

        @Override
        public void hovered(Location cell) {
            input.hovered(cell);
        }
    }
}
