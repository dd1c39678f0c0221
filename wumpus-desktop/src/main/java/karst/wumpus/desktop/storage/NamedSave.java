package karst.wumpus.desktop.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import karst.wumpus.ui.save.Match;

/**
 * The file that {@code --save} names. If another process writes it meanwhile, it is left to that one, and the game goes
 * on in a new file beside it.
 */
public final class NamedSave {
    private final Path named;
    private final SaveDirectory directory;
    private volatile Path file;
    private Optional<SaveDigest> written = Optional.empty();

    /** The position that was written last, if its game was over. No autosave holds such a game. */
    private Optional<Match> finished = Optional.empty();

    private boolean isOfAnotherGame;

    /**
     * Takes the file, which is not touched until {@link #begin}, and the directory in which to set its old game aside.
     */
    public NamedSave(Path named, SaveDirectory directory) {
        this.named = named;
        this.directory = directory;
        this.file = named;
    }

    /** Saves a game's first position, or refuses. Another game that the file holds is set aside first, with a note. */
    public void begin(Match match, Consumer<String> notes) {
        directory.exclusively(() -> {
            Optional<Match> held = SaveFile.checkReplaceable(file);
            if (held.isPresent() && !SaveDigest.of(match).isIn(file)) {
                notes.accept(file + " held another game, which is now " + directory.setAside(held.get()));
            }
            replace(match);
        });
    }

    /** Notes that the positions to come are of another game than the one in the file. */
    void turnToAnotherGame() {
        isOfAnotherGame = true;
    }

    /** Saves a later position, or refuses. A finished game is set aside before another takes its place. */
    void write(Match match) {
        directory.exclusively(() -> {
            if (Files.exists(file) && written.filter(own -> own.isIn(file)).isEmpty()) {
                file = SaveSlots.freeName(named);
            } else if (isOfAnotherGame && finished.isPresent()) {
                directory.setAside(finished.get());
            }
            replace(match);
        });
    }

    /** Tells where the game is saved, if that is no longer the file that was named. */
    Optional<String> diversion() {
        return Optional.of(file)
                .filter(other -> !other.equals(named))
                .map(other -> "another program has written " + named + ", so this game is saved in " + other);
    }

    private void replace(Match match) throws IOException {
        SaveFile.write(match, file);
        written = Optional.of(SaveDigest.of(match));
        finished = Optional.of(match).filter(game -> game.state().isOver());
        isOfAnotherGame = false;
    }
}
