package karst.app.window;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import karst.app.cli.Commands;
import karst.app.game.GameChoice;
import karst.app.game.Input;
import karst.app.game.Session;
import karst.app.game.Sitting;
import karst.app.saves.Keeper;
import karst.app.saves.Shelf;
import karst.io.Failures;
import karst.text.Refusal;
import karst.text.Texts;
import karst.view.Theme;
import karst.wumpus.ui.save.Match;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/**
 * The game in a window. It holds the game and owns the loop: keys, clicks and menus only queue an {@link Errand}, and
 * the loop turns that into the next state and redraws from it. While nothing moves, it sleeps on the queue.
 */
public final class HuntTheWumpus {
    private static final long FRAME_NANOS = 1_000_000_000 / 60;

    /** How long a person gets to take in an agent's move, once it has been shown. */
    private static final long AGENT_PAUSE_MILLIS = 120;

    private final BlockingQueue<Errand> errands = new LinkedBlockingQueue<>();
    private final Sitting sitting;

    /** Makes a game, without opening its window yet. */
    public HuntTheWumpus(Sitting sitting) {
        this.sitting = sitting;
    }

    /** Plays in a window. Takes the options of {@code karst play} that choose a game. */
    public static void main(String[] args) {
        Commands.runAndExit(new Alone(), List.of(args));
    }

    /** Opens the window and plays until the user quits. */
    public void run() throws InterruptedException {
        Animation opening = Animation.opening(sitting.session());
        InteractiveLandscapeDisplay display = onScreenThread(() -> {
            Theme.install();
            return new InteractiveLandscapeDisplay(errands::add, opening.at(0));
        });
        try {
            loop(display, opening);
        } finally {
            SwingUtilities.invokeLater(display::dispose);
        }
    }

    private void loop(InteractiveLandscapeDisplay display, Animation opening) throws InterruptedException {
        Animation animation = opening;
        long began = System.nanoTime();
        while (sitting.session().mode() != Session.Mode.QUIT) {
            long frameBegan = System.nanoTime();
            long millis = Duration.ofNanos(frameBegan - began).toMillis();
            Moment moment = animation.at(millis);
            onScreenThread(() -> {
                display.show(moment);
                return moment;
            });
            Session before = sitting.session();
            Session next = millis < animation.length()
                    ? after(errands.poll(frameBegan + FRAME_NANOS - System.nanoTime(), TimeUnit.NANOSECONDS))
                    : afterRest();
            // A key that means nothing does not cut a scene short.
            if (!next.equals(before) && !next.equals(before.quiet())) {
                animation = Animation.from(moment, next);
                began = System.nanoTime();
            }
        }
    }

    private Session afterRest() throws InterruptedException {
        if (!sitting.awaitsAgent()) {
            return after(errands.take());
        }
        Errand errand = errands.poll(AGENT_PAUSE_MILLIS, TimeUnit.MILLISECONDS);
        return errand == null ? sitting.advance() : after(errand);
    }

    private Session after(@Nullable Errand errand) {
        if (errand == null) {
            return sitting.session();
        }
        try {
            return sitting.apply(errand.run(sitting.session()));
        } catch (Refusal | IOException | OutOfMemoryError failure) {
            return sitting.apply(new Input.Notice(Texts.inert("Not done: " + Failures.explain(failure) + ".")));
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

    /** The window without {@code karst play}, which uses this package and so cannot be called from it. */
    @Command(name = "HuntTheWumpus", mixinStandardHelpOptions = true, versionProvider = Commands.Version.class)
    private static final class Alone implements Callable<Integer> {
        @Spec
        private CommandSpec spec;

        @Mixin
        private GameChoice choice;

        @Override
        public Integer call() throws IOException, InterruptedException {
            Commands.requireDisplay("try karst --ui terminal");
            Consumer<String> notes =
                    note -> Commands.tell(note, spec.commandLine().getErr());
            Shelf shelf = Shelf.ofUser();
            Match match = choice.match(shelf, notes);
            try (Keeper keeper = Keeper.of(Optional.of(shelf), Optional.empty())) {
                Sitting sitting = new Sitting(match, keeper, Optional.empty());
                choice.unfinished(match, shelf, notes).ifPresent(sitting::offer);
                new HuntTheWumpus(sitting).run();
                sitting.lastWords().forEach(notes);
            }
            return Commands.DONE;
        }
    }
}
