package karst.app.saves;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import karst.app.cli.Failures;
import karst.app.cli.Refusal;
import karst.wumpus.engine.Journal;
import org.jspecify.annotations.Nullable;

/**
 * Saves a game as it is played: on the shelf, and in the player's own file. It writes on a thread of its own, a moment
 * after a move, so that no move waits for a disk; and once more when the program ends, even by a signal.
 */
public final class Keeper implements AutoCloseable {
    private static final long DELAY_MILLIS = 250;

    private final Optional<Shelf> shelf;
    private final Optional<Path> file;
    private final Thread lastWrite = new Thread(this::flush, "save the game");
    private final Executor soon = CompletableFuture.delayedExecutor(DELAY_MILLIS, TimeUnit.MILLISECONDS);
    private final AtomicReference<@Nullable Match> unsaved = new AtomicReference<>();
    private volatile Optional<String> shelfTrouble = Optional.empty();
    private volatile Optional<String> fileTrouble = Optional.empty();

    private Keeper(Optional<Shelf> shelf, Optional<Path> file) {
        this.shelf = shelf;
        this.file = file;
    }

    /** Returns a keeper that keeps nothing, and need not be closed. */
    public static Keeper idle() {
        return new Keeper(Optional.empty(), Optional.empty());
    }

    /** Returns a keeper that writes to both, to either or to neither. */
    public static Keeper of(Optional<Shelf> shelf, Optional<Path> file) {
        Keeper keeper = new Keeper(shelf, file);
        Runtime.getRuntime().addShutdownHook(keeper.lastWrite);
        return keeper;
    }

    /** Saves a game soon, unless a later moment of it comes first. */
    public void keep(Match match) {
        Match waiting = unsaved.get();
        if (waiting != null && !waiting.id().equals(match.id())) {
            flush();
        }
        if ((shelf.isPresent() || file.isPresent()) && unsaved.getAndSet(match) == null) {
            soon.execute(this::flush);
        }
    }

    /** Saves now whatever is waiting. */
    public synchronized void flush() {
        Match match = unsaved.getAndSet(null);
        if (match != null) {
            fileTrouble = attempt(() -> file.ifPresent(own -> SaveFile.write(match, own)));
            shelfTrouble = attempt(() -> shelf.ifPresent(common -> common.update(match)));
        }
    }

    /** Stops offering a game, because the player has given it up. */
    public synchronized void setAside(Match match) {
        flush();
        shelfTrouble = attempt(() -> shelf.ifPresent(common -> {
            common.update(match.with(new Journal(match.journal().opening())));
            common.setAside(match);
        }));
    }

    /** Returns the game with an ID that was left under way, if there is one. */
    public synchronized Optional<Match> unfinished(String id) {
        flush();
        return shelf.flatMap(common -> common.find(id, unreadable -> {}));
    }

    /** Tells why the latest moment could not be put on the shelf, if it could not. */
    public Optional<String> shelfTrouble() {
        return shelfTrouble;
    }

    /** Tells why the latest moment could not be saved, if it could not. */
    public Optional<String> trouble() {
        return fileTrouble.or(() -> shelfTrouble);
    }

    /** Tells whether an unfinished game can be resumed at the next start. */
    public boolean shelves() {
        return shelf.isPresent() && shelfTrouble.isEmpty();
    }

    /** Saves what is waiting, and refuses if the player's own file could not be written. */
    @Override
    public void close() {
        flush();
        try {
            Runtime.getRuntime().removeShutdownHook(lastWrite);
        } catch (IllegalStateException endingAlready) {
            return;
        }
        if (fileTrouble.isPresent()) {
            throw new Refusal(fileTrouble.get());
        }
    }

    private static Optional<String> attempt(Runnable write) {
        try {
            write.run();
            return Optional.empty();
        } catch (Refusal | OutOfMemoryError failure) {
            return Optional.of(Failures.explain(failure));
        }
    }
}
