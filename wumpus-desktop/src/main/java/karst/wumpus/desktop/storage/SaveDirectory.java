package karst.wumpus.desktop.storage;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import karst.io.Failures;
import karst.text.Refusal;
import karst.wumpus.ui.save.Match;

/**
 * The directory of autosaves: the games that were left under way, shared by all of a user's processes.
 *
 * <p>An autosave replaces only a file that still holds the earlier position of that very game, and otherwise gets a new
 * one. So no game costs another, even in the same cave. One that is given up, played over or crowded out goes into a
 * folder within, from which it is not offered again.
 */
public final class SaveDirectory {
    private static final int MOST_OFFERED = 20;
    private static final int MOST_SET_ASIDE = 1_000;

    private final SaveSlots unfinished;
    private final SaveSlots aside;

    /** Takes a folder, which is made when it is first needed. The statistics lie beside it. */
    public SaveDirectory(Path folder) {
        this.unfinished = new SaveSlots(folder);
        this.aside = new SaveSlots(folder.resolve("set-aside"));
    }

    /** Returns the user's directory, in the place that each system has for a program's state. */
    public static SaveDirectory ofUser() {
        String home = folderIn("HOME").orElse(System.getProperty("user.home"));
        boolean mac = System.getProperty("os.name").startsWith("Mac");
        String state = folderIn("XDG_STATE_HOME")
                .or(() -> folderIn("LOCALAPPDATA"))
                .orElse(home + (mac ? "/Library/Application Support" : "/.local/state"));
        try {
            return new SaveDirectory(Path.of(state, "karst", "unfinished"));
        } catch (InvalidPathException unspellable) {
            throw new Refusal("cannot keep games in " + state + ", a name that Java cannot use in this locale;"
                    + " set LC_ALL=C.UTF-8, or XDG_STATE_HOME to another folder");
        }
    }

    /** A relative path is ignored, as the XDG specification says: it would differ with the working folder. */
    private static Optional<String> folderIn(String variable) {
        return Optional.ofNullable(System.getenv(variable)).filter(value -> new File(value).isAbsolute());
    }

    public ProfileFile profile() {
        return new ProfileFile(unfinished.path().resolveSibling("statistics.json"), lockFile());
    }

    private Path lockFile() {
        return unfinished.path().resolve(".lock");
    }

    /** Returns the game that was played last. One that cannot be read is complained of, and left alone. */
    public Optional<Match> latest(Consumer<String> complaints) {
        return firstUnderWay(unfinished.newestFirst().stream(), complaints);
    }

    /** Returns the latest game with an ID, if there is one. */
    public Optional<Match> find(String id, Consumer<String> complaints) {
        return firstUnderWay(unfinished.filesOf(id), complaints);
    }

    private static Optional<Match> firstUnderWay(Stream<Path> files, Consumer<String> complaints) {
        return files.flatMap(file -> read(file, complaints).stream())
                .filter(Match::isUnderWay)
                .findFirst();
    }

    private static Optional<Match> read(Path file, Consumer<String> complaints) {
        try {
            return Optional.of(SaveFile.read(file));
        } catch (Refusal unreadable) {
            complaints.accept(String.valueOf(unreadable.getMessage()));
        } catch (IOException unreadable) {
            if (Files.exists(file)) { // Otherwise its game has just ended, in another process.
                complaints.accept(file + ": " + Failures.reasonOf(unreadable));
            }
        }
        return Optional.empty();
    }

    /** Makes a change to any of the user's saves while no other process does. The methods below need this. */
    void exclusively(SaveLock.Change change) {
        try {
            SaveLock.holding(lockFile(), change);
        } catch (IOException failure) {
            throw new Refusal("cannot keep the game in " + unfinished.path() + ": " + Failures.reasonOf(failure));
        }
    }

    /** Saves a game in place of its earlier position if it is under way, and else takes that away. */
    void update(Match earlier, Match match) throws IOException {
        Optional<Path> own = unfinished.fileHolding(earlier);
        if (!match.isUnderWay()) {
            delete(own);
        } else if (own.isPresent()) {
            SaveFile.write(match, own.get());
        } else {
            unfinished.add(match);
            makeRoom();
        }
    }

    /** Stops offering a game, but keeps it. */
    void withdraw(Match match) throws IOException {
        setAside(match);
        delete(unfinished.fileHolding(match));
    }

    /** Keeps a game where it is not offered, and returns its file. */
    Path setAside(Match match) throws IOException {
        Optional<Path> twin = aside.fileHolding(match);
        Path file = aside.add(match);
        delete(twin);
        for (Path old : aside.newestFirst().stream().skip(MOST_SET_ASIDE).toList()) {
            if (read(old, unreadable -> {}).isPresent()) {
                Files.deleteIfExists(old);
            }
        }
        return file;
    }

    /** A file that cannot be read stays, since it may be a newer release's. */
    private void makeRoom() throws IOException {
        for (Path old : unfinished.newestFirst().stream().skip(MOST_OFFERED).toList()) {
            Optional<Match> game = read(old, unreadable -> {});
            if (game.isPresent()) {
                setAside(game.get());
                Files.deleteIfExists(old);
            }
        }
    }

    private static void delete(Optional<Path> file) throws IOException {
        if (file.isPresent()) {
            Files.deleteIfExists(file.get());
        }
    }
}
