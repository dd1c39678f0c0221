package karst.app.saves;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import karst.app.cli.Refusal;
import karst.view.WholeFile;

/**
 * The folder of games that were left under way, each a save under its ID. So starting one game never costs another. A
 * game that is given up or replaced goes into a folder within, from which it is not offered again.
 */
public final class Shelf {
    private static final int MOST_GAMES = 20;

    private final Path folder;

    /** The games whose files are known to be neither damaged nor newer, and so may be written. */
    private final Set<String> checked = new HashSet<>();

    /** Takes a folder, which is made when the first game is put there. */
    public Shelf(Path folder) {
        this.folder = folder;
    }

    /** Returns the user's shelf, in the place that each system has for a program's state. */
    public static Shelf ofUser() {
        String home = setting("HOME").orElse(System.getProperty("user.home"));
        boolean mac = System.getProperty("os.name").startsWith("Mac");
        String state = setting("XDG_STATE_HOME")
                .or(() -> setting("LOCALAPPDATA"))
                .orElse(home + (mac ? "/Library/Application Support" : "/.local/state"));
        try {
            return new Shelf(Path.of(state, "karst", "unfinished"));
        } catch (InvalidPathException unspellable) {
            throw new Refusal("cannot keep games in " + state + ", a name that Java cannot use in this locale;"
                    + " set LC_ALL=C.UTF-8, or XDG_STATE_HOME to another folder");
        }
    }

    private static Optional<String> setting(String name) {
        return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isEmpty());
    }

    /** Returns the game that was played last. One that cannot be read is complained of, and left alone. */
    public Optional<Match> latest(Consumer<String> complaints) {
        return newestFirst().stream()
                .flatMap(file -> read(file, complaints).stream())
                .findFirst();
    }

    /** Returns the game with an ID, if it is here. */
    public Optional<Match> find(String id, Consumer<String> complaints) {
        return Optional.of(fileOf(id)).filter(Files::exists).flatMap(file -> read(file, complaints));
    }

    private static Optional<Match> read(Path file, Consumer<String> complaints) {
        try {
            return Optional.of(SaveFile.read(file)).filter(Match::isUnderWay);
        } catch (Refusal unreadable) {
            complaints.accept(String.valueOf(unreadable.getMessage()));
        } catch (IOException unreadable) {
            complaints.accept(file + ": " + WholeFile.reasonOf(unreadable));
        }
        return Optional.empty();
    }

    /** Puts a game here if it is under way, and else takes it away. What an earlier sitting left is set aside. */
    void update(Match match) {
        Path file = fileOf(match.id());
        try {
            if (!checked.contains(match.id())) {
                SaveFile.checkReplaceable(file).filter(Match::isUnderWay).ifPresent(this::setAside);
                checked.add(match.id());
            }
            if (match.isUnderWay()) {
                put(match);
            } else if (Files.exists(file)) {
                Files.delete(file);
            }
        } catch (IOException failure) {
            throw trouble(failure);
        }
    }

    /** Keeps a game where it is not offered, and returns its file. */
    public Path setAside(Match match) {
        try {
            return new Shelf(folder.resolve("set-aside")).put(match);
        } catch (IOException failure) {
            throw trouble(failure);
        }
    }

    /** The oldest game makes room, but not one that cannot be read. */
    private Path put(Match match) throws IOException {
        Files.createDirectories(folder);
        SaveFile.write(match, fileOf(match.id()));
        for (Path old : newestFirst().stream().skip(MOST_GAMES).toList()) {
            List<String> complaints = new ArrayList<>();
            read(old, complaints::add);
            if (complaints.isEmpty()) {
                Files.deleteIfExists(old);
            }
        }
        return fileOf(match.id());
    }

    private Refusal trouble(IOException failure) {
        return new Refusal("cannot keep the game in " + folder + ": " + WholeFile.reasonOf(failure));
    }

    private Path fileOf(String id) {
        return folder.resolve(id + ".json");
    }

    private List<Path> newestFirst() {
        File[] files = folder.toFile().listFiles((parent, name) -> name.endsWith(".json"));
        Map<Path, Long> times = new TreeMap<>();
        for (File file : files == null ? new File[0] : files) {
            times.put(file.toPath(), file.lastModified());
        }
        return times.entrySet().stream()
                .sorted(Map.Entry.<Path, Long>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }
}
