package karst.wumpus.desktop.storage;

import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import karst.io.Failures;
import karst.io.Seeds;
import karst.text.Refusal;
import karst.wumpus.ui.controller.GameStore;
import karst.wumpus.ui.progress.Profile;
import karst.wumpus.ui.save.Match;
import org.jspecify.annotations.Nullable;

/**
 * Saves a game as it is played: in the {@link SaveDirectory}, and in the player's own file. It writes on a thread of
 * its own, a short delay after a move, so that no move waits for a disk; and once more when the program ends, even by a
 * signal.
 */
public final class Autosaver implements GameStore, AutoCloseable {
    private static final long DELAY_MILLIS = 250;

    private final Optional<SaveDirectory> directory;
    private final Optional<NamedSave> file;
    private final Thread shutdownHook = new Thread(this::flush, "save the game");
    private final Executor soon = CompletableFuture.delayedExecutor(DELAY_MILLIS, TimeUnit.MILLISECONDS);
    private final AtomicReference<@Nullable Match> unsaved = new AtomicReference<>();
    private volatile Optional<String> directoryFailure = Optional.empty();
    private volatile Optional<String> fileFailure = Optional.empty();
    private volatile Optional<String> profileFailure = Optional.empty();

    /** The position that the game was begun or last autosaved at, which its next autosave replaces. */
    private @Nullable Match earlier;

    /** A position that could not be saved, and is tried again. */
    private @Nullable Match failed;

    /** An unfinished game that the player knows of, and has not resumed. */
    private @Nullable Match offered;

    private Autosaver(Optional<SaveDirectory> directory, Optional<NamedSave> file) {
        this.directory = directory;
        this.file = file;
    }

    /** Returns an autosaver that writes to both, to either or to neither. */
    public static Autosaver of(Optional<SaveDirectory> directory, Optional<NamedSave> file) {
        Autosaver autosaver = new Autosaver(directory, file);
        Runtime.getRuntime().addShutdownHook(autosaver.shutdownHook);
        return autosaver;
    }

    @Override
    public synchronized void begin(Match match) {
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

    /** Saves a position soon, unless a later one comes first. */
    @Override
    public void save(Match match) {
        if ((directory.isPresent() || file.isPresent()) && unsaved.getAndSet(match) == null) {
            soon.execute(this::flush);
        }
    }

    /** Saves now whatever is waiting. */
    private synchronized void flush() {
        Match waiting = unsaved.getAndSet(null);
        Match match = waiting == null ? failed : waiting;
        if (match != null) {
            fileFailure = attempt(() -> file.ifPresent(own -> own.write(match)));
            directoryFailure =
                    attempt(() -> directory.ifPresent(saves -> saves.exclusively(() -> writeAutosave(match, saves))));
            failed = fileFailure.isPresent() || directoryFailure.isPresent() ? match : null;
        }
    }

    private synchronized void writeAutosave(Match match, SaveDirectory saves) throws IOException {
        if (offered != null && offered.id().equals(match.id())) {
            saves.withdraw(offered);
            offered = null;
        }
        saves.update(Objects.requireNonNull(earlier, "no game has begun"), match);
        earlier = match;
    }

    @Override
    public synchronized void setAside(Match match) {
        flush();
        failed = null;
        directoryFailure = attempt(() -> directory.ifPresent(saves -> saves.exclusively(() -> saves.withdraw(match))));
    }

    @Override
    public synchronized Optional<Match> unfinished(String id) {
        flush();
        return directory.flatMap(saves -> saves.find(id, unreadable -> {}));
    }

    @Override
    public Optional<Profile> changeProfile(UnaryOperator<Profile> change) {
        try {
            Optional<Profile> changed = directory.map(saves -> saves.profile().change(change));
            profileFailure = Optional.empty();
            return changed;
        } catch (Refusal failure) {
            profileFailure = Optional.of("no statistics are kept: " + failure.getMessage());
            return Optional.empty();
        }
    }

    @Override
    public LocalDate today() {
        return Seeds.today();
    }

    @Override
    public Optional<String> failure() {
        return fileFailure.or(() -> directoryFailure).or(this::diversion).or(() -> profileFailure);
    }

    /** Saves what is waiting, and tells whether a game that is left now will be offered at the next start. */
    public boolean willOffer(Match match) {
        flush();
        return directory.isPresent() && directoryFailure.isEmpty() && match.isUnderWay();
    }

    /** Saves what is waiting, and returns what the user must know: that the autosave failed, or a save is elsewhere. */
    public List<String> warnings() {
        flush();
        return Stream.concat(directoryFailure.or(() -> profileFailure).stream(), diversion().stream())
                .toList();
    }

    private Optional<String> diversion() {
        return file.flatMap(NamedSave::diversion);
    }

    /** Saves what is waiting, and refuses if the player's own file could not be written. */
    @Override
    public void close() {
        flush();
        try {
            Runtime.getRuntime().removeShutdownHook(shutdownHook);
        } catch (IllegalStateException endingAlready) {
            return;
        }
        if (fileFailure.isPresent()) {
            throw new Refusal(fileFailure.get());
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
