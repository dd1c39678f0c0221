package karst.actors.window;

import static javax.swing.SwingUtilities.invokeLater;

import info.gridworld.grid.Location;
import info.gridworld.world.World;
import java.awt.Point;
import java.awt.Rectangle;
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
import karst.view.Theme;
import org.jspecify.annotations.Nullable;

/**
 * A window on a world. It joins two threads: a {@link WorldThread}, which alone touches the world, and the screen's,
 * which alone touches the {@link GridFrame}. What passes between them is jobs one way and scenes the other.
 */
public final class WorldWindow {
    private static final int TICK_MILLIS = 250;

    /** Many programs go on adding actors after show(), and adding an actor does not repaint. */
    private static final int TICKS_OF_SETTLING = 12;

    /** Where the last window that was disposed of stood, so that a reset does not move it. On the screen's thread. */
    private static Optional<Rectangle> vacated = Optional.empty();

    private final World<Object> world;
    private final WorldThread thread;
    private final InvocationMenus workbench;
    private final ClassCatalog repertoire;
    private final Timer watchdog = new Timer(TICK_MILLIS, event -> tick());
    private final GameControls controls = GameControls.current();
    private final GameControls.Window remote = new RemoteControl();
    private final LivePlot plot = new LivePlot();
    private volatile boolean plotting = RunContext.experimentData().isUsed();

    // The screen's thread's own. They are made before the world's thread starts.
    @SuppressWarnings("NullAway.Init")
    private GridFrame frame;

    @SuppressWarnings("NullAway.Init")
    private GridCanvas canvas;

    @SuppressWarnings("NullAway.Init")
    private InputDispatcher input;

    @SuppressWarnings("NullAway.Init")
    private SnapshotPublisher lookout;

    private int ticks;
    private boolean wasStuck;

    private WorldWindow(World<Object> world) {
        this.world = world;
        this.repertoire = new ClassCatalog(world);
        this.thread = new WorldThread(this::step, this::look, trouble -> invokeLater(() -> showTrouble(trouble)));
        thread.setDelay(Duration.ofMillis(GridFrame.FIRST_DELAY));
        this.workbench = new InvocationMenus(world, thread, result -> invokeLater(() -> frame.showResult(result)));
    }

    /**
     * Opens a window, and returns at once.
     *
     * @param onClose is called when the user has closed it
     * @param reset what its Reset button does, or null for no such button
     */
    @SuppressWarnings("unchecked") // The menus make occupants by reflection, so their type cannot be checked.
    public static WorldWindow open(World<?> world, Runnable onClose, @Nullable Runnable reset) {
        WorldWindow window = new WorldWindow((World<Object>) world);
        DisplaySettings scenery = DisplaySettings.current();
        String title = scenery.title().orElse(System.getProperty("info.gridworld.gui.frametitle", "GridWorld"));
        Rectangle2D extent = GridFraming.extentOf(world.getGrid());
        Optional<Integer> cellSize = scenery.cellSize();
        invokeLater(() -> {
            window.build(title, onClose, reset);
            window.begin(extent, cellSize);
        });
        window.controls.attach(window.remote);
        return window;
    }

    /** Shows the world afresh, soon. Any thread may call it. */
    public void repaint() {
        thread.lookSoon();
    }

    /** Closes the window, and gives up on the world. Any thread may call it. */
    public void dispose() {
        thread.close();
        controls.detach(remote);
        invokeLater(() -> {
            watchdog.stop();
            vacated = Optional.of(frame.getBounds());
            frame.dispose();
        });
    }

    /** Shows that the program has failed somewhere that the window did not call. Any thread may call it. */
    public void report(String trouble) {
        invokeLater(() -> showTrouble(new ErrorNotice(trouble, Optional.empty())));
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
                new GridFrame.Controls(
                        thread::stepOnce,
                        () -> remote.setRunning(true),
                        () -> remote.setRunning(false),
                        millis -> thread.setDelay(Duration.ofMillis(millis)),
                        () -> thread.submit("Fit", () -> lookout.fit()),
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
        lookout = new SnapshotPublisher(world, thread, frame, canvas, workbench, repertoire);
    }

    private void begin(Rectangle2D extent, Optional<Integer> cellSize) {
        canvas.fit(extent);
        frame.open(extent, cellSize, vacated);
        vacated = Optional.empty();
        thread.start();
        watchdog.start();
    }

    private void showTrouble(ErrorNotice trouble) {
        wasStuck = false;
        frame.showTrouble(trouble);
        frame.showProgress(thread.steps(), thread.isRunning());
    }

    private void tick() {
        if (ticks < TICKS_OF_SETTLING) {
            ticks++;
            thread.lookSoon();
        }
        thread.lookIfInDialog();
        Optional<ErrorNotice> stuck = thread.stuck();
        stuck.ifPresent(this::showTrouble);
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

    private void look() {
        lookout.look();
    }

    private void openMenu(Location cell) {
        repertoire.learnFrom(world.getGrid());
        List<InvocationMenus.Offer> offers = workbench.offersAt(cell, repertoire);
        invokeLater(() -> {
            frame.clearNotice();
            JPopupMenu menu = new JPopupMenu();
            workbench.fill(menu, offers, frame);
            if (offers.isEmpty()) {
                menu.add("Nothing to construct: see World.addOccupantClass").setEnabled(false);
            }
            Point at = canvas.pixelOf(cell);
            menu.show(canvas, at.x, at.y);
        });
    }

    private void savePicture() {
        FrameRecorder album = new FrameRecorder(2);
        album.add(world.getGrid());
        invokeLater(() -> PictureSaver.save(album.pictures().get(0), frame).ifPresent(frame::showResult));
    }

    private final class RemoteControl implements GameControls.Window {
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
            thread.lookSoon();
        }
    }

    private final class CanvasListener implements GridCanvas.Listener {
        @Override
        public void viewChanged(GridCanvas.View next) {
            lookout.setView(next);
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
