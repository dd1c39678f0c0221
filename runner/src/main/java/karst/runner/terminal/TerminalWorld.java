package karst.runner.terminal;

import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import info.gridworld.world.World;
import java.time.Duration;
import java.util.ConcurrentModificationException;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.KeyStroke;
import karst.actors.game.DisplaySettings;
import karst.actors.game.GameControls;
import karst.actors.stepping.ErrorNotice;
import karst.actors.stepping.WorldThread;
import karst.console.screen.Keystroke;
import karst.runner.execute.RunStopped;
import karst.runner.interactive.ProgramInput;
import org.jspecify.annotations.Nullable;

/**
 * One world in the terminal. Its {@link WorldThread} alone touches the world; any other thread may hand it keys, and
 * read its latest snapshot.
 */
final class TerminalWorld implements GameControls.Window {
    /** Many programs go on adding actors after show(), and adding an actor does not repaint. */
    private static final Duration SETTLING = Duration.ofSeconds(3);

    private final World<?> world;
    private final WorldThread thread;
    private final BoardViewport viewport = new BoardViewport();
    private final BoardReader reader;
    private final GameControls controls = GameControls.current();
    private final DisplaySettings settings = DisplaySettings.current();
    private final Optional<KeyDispatchers> dispatchers;
    private final boolean overridesKeyPressed;
    private final long shownAt = System.nanoTime();
    private volatile BoardViewport.@Nullable Room room;
    private volatile BoardSnapshot snapshot = BoardSnapshot.EMPTY;
    private volatile boolean isClosed;

    /** Tells the dispatchers that the last key has come up. The world's thread's own. */
    private Runnable release = () -> {};

    /** Is made on a thread of the program, whose run its own thread inherits. */
    TerminalWorld(World<?> world, Duration delay, Optional<KeyDispatchers> dispatchers, Consumer<ErrorNotice> onError) {
        this.world = world;
        this.reader = new BoardReader(world, viewport);
        this.overridesKeyPressed = overridesKeyPressed(world);
        this.dispatchers = dispatchers;
        this.thread = new WorldThread(unlessCancelled(this::step), unlessCancelled(this::publish), error -> {
            error.cell().ifPresent(viewport::select);
            onError.accept(error);
        });
        thread.setDelay(delay);
    }

    private static boolean overridesKeyPressed(World<?> world) {
        try {
            return world.getClass()
                            .getMethod("keyPressed", String.class, Location.class)
                            .getDeclaringClass()
                    != World.class;
        } catch (NoSuchMethodException impossible) {
            throw new LinkageError("World has no keyPressed", impossible);
        }
    }

    void start() {
        controls.attach(this);
        thread.start();
    }

    /** Gives up on the world. Its last snapshot stays. */
    void close() {
        isClosed = true;
        thread.setRunning(false);
        thread.close();
        controls.detach(this);
    }

    boolean isClosed() {
        return isClosed;
    }

    @Override
    public void setRunning(boolean running) {
        thread.setRunning(running && !isClosed);
    }

    @Override
    public boolean isRunning() {
        return thread.isRunning();
    }

    @Override
    public void setDelay(Duration delay) {
        thread.setDelay(delay);
    }

    @Override
    public void repaint() {
        thread.requestSnapshot();
    }

    /** Repaints a world that has only just been shown. */
    void settle() {
        if (System.nanoTime() - shownAt < SETTLING.toNanos()) {
            repaint();
        }
    }

    Duration delay() {
        return thread.delay();
    }

    long steps() {
        return thread.steps();
    }

    Optional<String> title() {
        return settings.title();
    }

    BoardSnapshot snapshot() {
        return snapshot;
    }

    void setRoom(BoardViewport.Room next) {
        if (!next.equals(room)) {
            room = next;
            repaint();
        }
    }

    /** Says where the world's thread is, if it has been at one job for long. */
    Optional<ErrorNotice> stuck() {
        try {
            return isClosed ? Optional.empty() : thread.stuck();
        } catch (RunStopped justCancelled) {
            return Optional.empty();
        }
    }

    /** Tells whether the program listens for keys. */
    boolean readsKeys() {
        boolean hasDispatcher = dispatchers.isPresent() && !dispatchers.get().isEmpty();
        return !isClosed
                && (overridesKeyPressed || hasDispatcher || controls.keyboard().isWatched());
    }

    void stepOnce() {
        thread.stepOnce();
    }

    void toggleOverview() {
        submit("Drawing", viewport::toggleOverview);
    }

    void selectNextOccupant() {
        submit("Drawing", () -> viewport.selectNext(BoardReader.occupiedInSight(world.getGrid())));
    }

    /** Offers a key to the program first, as the window does. A terminal tells of no release, so each key is a tap. */
    void offer(Keystroke key) {
        AwtKeys.of(key).ifPresent(stroke -> {
            controls.keyboard().press(stroke.getKeyCode(), !isRunning());
            controls.keyboard().release(stroke.getKeyCode());
            submit("keyPressed", () -> tap(stroke, AwtKeys.characterOf(key)));
        });
    }

    /** Does what a key does to the selection, without asking the program. */
    void navigate(Keystroke key) {
        AwtKeys.of(key).ifPresent(stroke -> submit("The key", () -> doDefaultAction(AwtKeys.describe(stroke))));
    }

    private void submit(String name, Runnable job) {
        thread.submit(name, unlessCancelled(job));
    }

    /** What unwinds the code of a run that has exited or been reset is no failure. */
    private static WorldThread.Work unlessCancelled(Runnable job) {
        return () -> {
            try {
                job.run();
            } catch (Error thrown) {
                if (!ProgramInput.isCancellation(thrown)) {
                    throw thrown;
                }
            }
        };
    }

    // The rest runs on the world's thread.

    /** While the world runs, a dispatcher hears of the release only after a step, which may poll for the key. */
    private void tap(KeyStroke stroke, char character) {
        releaseKey();
        boolean isTaken = dispatchers.isPresent() && dispatchers.get().press(stroke, character);
        release = () -> dispatchers.ifPresent(manager -> manager.release(stroke, character));
        if (!isRunning()) {
            releaseKey();
        }
        String name = AwtKeys.describe(stroke);
        Location cell = viewport.selection().orElse(new Location(0, 0));
        if (!isTaken && !world.keyPressed(name, cell) && !controls.keyboard().isWatched(stroke.getKeyCode())) {
            doDefaultAction(name);
        }
    }

    private void releaseKey() {
        Runnable pending = release;
        release = () -> {};
        pending.run();
    }

    private void doDefaultAction(String key) {
        Grid<?> grid = world.getGrid();
        switch (key) {
            case "UP" -> viewport.move(grid, -1, 0);
            case "DOWN" -> viewport.move(grid, 1, 0);
            case "LEFT" -> viewport.move(grid, 0, -1);
            case "RIGHT" -> viewport.move(grid, 0, 1);
            case "PAGE_UP" -> viewport.page(grid, -1, 0);
            case "PAGE_DOWN" -> viewport.page(grid, 1, 0);
            case "HOME" -> viewport.page(grid, 0, -1);
            case "END" -> viewport.page(grid, 0, 1);
            case "ESCAPE" -> viewport.deselect();
            case "ENTER" -> viewport.selection().ifPresent(this::click);
            case "DELETE" ->
                viewport.selection()
                        .filter(cell -> !controls.capturesInput() && grid.isValid(cell))
                        .filter(BoardReader.inSight(grid))
                        .ifPresent(world::remove);
            default -> {}
        }
    }

    private void click(Location cell) {
        Optional<Consumer<Location>> action = controls.clickAction(false);
        if (action.isPresent()) {
            action.get().accept(cell);
        } else if (!isRunning() && world.getGrid().isValid(cell)) {
            world.locationClicked(cell);
        }
    }

    private void step() {
        controls.keyboard().during(world::step);
        settings.fog(); // It remembers what was seen even in the steps that are never drawn.
        releaseKey();
    }

    private void publish() {
        BoardViewport.Room now = room;
        if (now != null) {
            try {
                snapshot = reader.read(now);
                thread.allowRunning();
            } catch (ConcurrentModificationException changedByAnotherThread) {
                repaint();
            }
        }
    }
}
