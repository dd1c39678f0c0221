package karst.app.saves;

import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import karst.io.Failures;
import karst.text.Refusal;
import karst.wumpus.ui.save.Match;
import org.jspecify.annotations.Nullable;

/**
 * Saves a game as it is played: on the shelf, and in the player's own file. It writes on a thread of its own, a moment
 * after a move, so that no move waits for a disk; and once more when the program ends, even by a signal.
 */
public final class Keeper implements AutoCloseable {
    private static final long DELAY_MILLIS = 250;

    private final Optional<Shelf> shelf;
    private final Optional<NamedSave> file;
    private final Thread lastWrite = new Thread(this::flush, "save the game");
    private final Executor soon = CompletableFuture.delayedExecutor(DELAY_MILLIS, TimeUnit.MILLISECONDS);
    private final AtomicReference<@Nullable Match> unsaved = new AtomicReference<>();
    private volatile Optional<String> shelfTrouble = Optional.empty();
    private volatile Optional<String> fileTrouble = Optional.empty();

    /** The moment that the game was taken up at, or else last put on the shelf at: what its next autosave replaces. */
    private @Nullable Match earlier;

    /** A moment that could not be saved, and is tried again. */
    private @Nullable Match failed;

    /** An unfinished game that the player knows of, and has not taken up. */
    private @Nullable Match offered;

    private Keeper(Optional<Shelf> shelf, Optional<NamedSave> file) {
        this.shelf = shelf;
        this.file = file;
    }

    /** Returns a keeper that keeps nothing, and need not be closed. */
    public static Keeper idle() {
        return new Keeper(Optional.empty(), Optional.empty());
    }

    /** Returns a keeper that writes to both, to either or to neither. */
    public static Keeper of(Optional<Shelf> shelf, Optional<NamedSave> file) {
        Keeper keeper = new Keeper(shelf, file);
        Runtime.getRuntime().addShutdownHook(keeper.lastWrite);
        return keeper;
    }

    /** Notes that the player turns to a game, new or saved, so that the moments to come are of that one. */
    public synchronized void takeUp(Match match) {
        flush();
        file.ifPresent(NamedSave::turnToAnotherGame);
        earlier = match;
        failed = null;
        if (match.equals(offered)) {
            offered = null;
        }
    }

    /** Notes that the player is told of an unfinished game, which is set aside if its cave is played anew instead. */
    public synchronized void noteOffer(Match unfinished) {
        offered = unfinished;
    }

    /** Saves the game that was taken up soon, unless a later moment of it comes first. */
    public void keep(Match match) {
        if ((shelf.isPresent() || file.isPresent()) && unsaved.getAndSet(match) == null) {
            soon.execute(this::flush);
        }
    }

    /** Saves now whatever is waiting. */
    public synchronized void flush() {
        Match waiting = unsaved.getAndSet(null);
        Match match = waiting == null ? failed : waiting;
        if (match != null) {
            fileTrouble = attempt(() -> file.ifPresent(own -> own.write(match)));
            shelfTrouble = attempt(() -> shelf.ifPresent(common -> common.exclusively(() -> shelve(match, common))));
            failed = fileTrouble.isPresent() || shelfTrouble.isPresent() ? match : null;
        }
    }

    private synchronized void shelve(Match match, Shelf common) throws IOException {
        if (offered != null && offered.id().equals(match.id())) {
            common.withdraw(offered);
            offered = null;
        }
        common.update(Objects.requireNonNull(earlier, "no game was taken up"), match);
        earlier = match;
    }

    /** Stops offering a game, because the player has given it up. */
    public synchronized void setAside(Match match) {
        flush();
        failed = null;
        shelfTrouble = attempt(() -> shelf.ifPresent(common -> common.exclusively(() -> common.withdraw(match))));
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

    /** Tells where the game is saved, if another process has taken the player's own file. */
    public Optional<String> diversion() {
        return file.flatMap(NamedSave::diversion);
    }

    /** Tells why the latest moment could not be saved where it should be, if it could not. */
    public Optional<String> trouble() {
        return fileTrouble.or(() -> shelfTrouble).or(this::diversion);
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
