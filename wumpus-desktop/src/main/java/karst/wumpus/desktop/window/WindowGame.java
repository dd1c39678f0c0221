package karst.wumpus.desktop.window;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import javax.swing.SwingUtilities;
import karst.io.Failures;
import karst.text.Refusal;
import karst.text.Texts;
import karst.view.Theme;
import karst.wumpus.desktop.animation.Animation;
import karst.wumpus.desktop.animation.AnimationFrame;
import karst.wumpus.ui.controller.GameController;
import karst.wumpus.ui.controller.Input;
import karst.wumpus.ui.sound.Cue;
import karst.wumpus.ui.view.GameViewState;
import org.jspecify.annotations.Nullable;

/**
 * The window front end, and its game loop. Keys, clicks and menus only queue a {@link WindowTask}; the loop hands its
 * input to the controller, and animates the new state. While nothing moves, it sleeps on the queue.
 */
public final class WindowGame {
    private static final long FRAME_NANOS = 1_000_000_000 / 60;

    /** How long a person gets to take in an agent's move, once it has been shown. */
    private static final long AGENT_PAUSE_MILLIS = 120;

    private final BlockingQueue<WindowTask> tasks = new LinkedBlockingQueue<>();
    private final GameController controller;

    /** Makes a game, without opening its window yet. */
    public WindowGame(GameController controller) {
        this.controller = controller;
    }

    /** Opens the window and plays until the user quits. */
    public void run() throws InterruptedException {
        Animation opening = Animation.opening(controller.view());
        InteractiveLandscapeDisplay display = onScreenThread(() -> {
            Theme.install();
            return new InteractiveLandscapeDisplay(tasks::add, opening.at(0));
        });
        try (Speaker speaker = new Speaker()) {
            loop(display, opening, speaker);
        } finally {
            SwingUtilities.invokeLater(display::dispose);
        }
    }

    private void loop(InteractiveLandscapeDisplay display, Animation opening, Speaker speaker)
            throws InterruptedException {
        Animation animation = opening;
        long began = System.nanoTime();
        Optional<Cue> cue = Optional.empty();
        while (controller.view().mode() != GameViewState.Mode.QUIT) {
            long frameBegan = System.nanoTime();
            long millis = Duration.ofNanos(frameBegan - began).toMillis();
            AnimationFrame frame = animation.at(millis);
            onScreenThread(() -> {
                display.show(frame);
                return frame;
            });
            if (frame.mayNarrate()) {
                cue.ifPresent(speaker::play);
                cue = Optional.empty();
            }
            GameViewState before = controller.view();
            GameViewState next = millis < animation.length()
                    ? after(tasks.poll(frameBegan + FRAME_NANOS - System.nanoTime(), TimeUnit.NANOSECONDS))
                    : afterRest();
            // A key that means nothing does not cut a scene short.
            if (!next.equals(before) && !next.equals(before.withoutNews())) {
                animation = Animation.from(frame, next);
                began = System.nanoTime();
                cue = Cue.of(next);
            }
        }
    }

    private GameViewState afterRest() throws InterruptedException {
        if (!controller.awaitsAgent()) {
            return after(tasks.take());
        }
        WindowTask task = tasks.poll(AGENT_PAUSE_MILLIS, TimeUnit.MILLISECONDS);
        return task == null ? controller.advance() : after(task);
    }

    private GameViewState after(@Nullable WindowTask task) {
        if (task == null) {
            return controller.view();
        }
        try {
            return controller.apply(task.run(controller.view()));
        } catch (Refusal | IOException | OutOfMemoryError failure) {
            return controller.apply(new Input.Notice(Texts.inert("Not done: " + Failures.explain(failure) + ".")));
        }
    }

    /** Waits for the work, so that frames cannot pile up behind a slow screen. */
    private static <T> T onScreenThread(Callable<T> work) throws InterruptedException {
        FutureTask<T> task = new FutureTask<>(work);
        SwingUtilities.invokeLater(task);
        try {
            return task.get();
        } catch (ExecutionException failure) {
            throw new IllegalStateException(failure.getCause());
        }
    }
}
