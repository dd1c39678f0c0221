package karst.app.window;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import javax.swing.SwingUtilities;
import karst.app.cli.Commands;
import karst.app.game.CaveOptions;
import karst.app.game.Deal;
import karst.app.game.Input;
import karst.app.game.Session;
import karst.view.Theme;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/**
 * The game in a window. It holds the game and owns the loop: keys and clicks only queue an {@link Input}, and the loop
 * turns that into the next state and redraws from it. While nothing moves, it sleeps on the queue.
 */
public final class HuntTheWumpus {
    private static final long FRAME_NANOS = 1_000_000_000 / 60;

    private final BlockingQueue<Input> inputs = new LinkedBlockingQueue<>();
    private Session session;

    /** Makes a game, without opening its window yet. */
    public HuntTheWumpus(Deal deal) {
        session = Session.begin(deal);
    }

    /** Plays in a window. Takes {@code --seed} and {@code --size}. */
    public static void main(String[] args) {
        Commands.runAndExit(new Alone(), List.of(args));
    }

    /** Opens the window and plays until the user quits. */
    public void run() throws InterruptedException {
        InteractiveLandscapeDisplay display = onScreenThread(() -> {
            Theme.install();
            return new InteractiveLandscapeDisplay(
                    inputs::add, Animation.opening(session).at(0));
        });
        try {
            loop(display);
        } finally {
            SwingUtilities.invokeLater(display::dispose);
        }
    }

    private void loop(InteractiveLandscapeDisplay display) throws InterruptedException {
        Animation animation = Animation.opening(session);
        long began = System.nanoTime();
        while (session.mode() != Session.Mode.QUIT) {
            long frameBegan = System.nanoTime();
            long millis = Duration.ofNanos(frameBegan - began).toMillis();
            Moment moment = animation.at(millis);
            onScreenThread(() -> {
                display.show(moment);
                return moment;
            });
            Input input = animation.isOverAt(millis)
                    ? inputs.take()
                    : inputs.poll(frameBegan + FRAME_NANOS - System.nanoTime(), TimeUnit.NANOSECONDS);
            Session next = input == null ? session : session.after(input);
            if (!next.equals(session)) {
                session = next;
                animation = Animation.from(moment, session);
                began = System.nanoTime();
            }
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

    @Command(name = "HuntTheWumpus", mixinStandardHelpOptions = true, versionProvider = Commands.Version.class)
    private static final class Alone implements Callable<Integer> {
        @Spec
        private CommandSpec spec;

        @Mixin
        private CaveOptions cave;

        @Override
        public Integer call() throws InterruptedException {
            Commands.requireDisplay("try karst --ui terminal");
            new HuntTheWumpus(cave.deal(spec.commandLine().getErr())).run();
            return Commands.DONE;
        }
    }
}
