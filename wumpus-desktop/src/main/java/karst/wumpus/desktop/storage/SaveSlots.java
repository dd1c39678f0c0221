package karst.wumpus.desktop.storage;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import karst.wumpus.ui.save.Match;

/**
 * A folder of saves, each named by its game's ID. Games in the same cave are {@code ID.json}, {@code ID.2.json} and so
 * on. Whoever changes it holds the {@link SaveLock}.
 *
 * @param path the folder, which is made when the first game is added
 */
record SaveSlots(Path path) {
    /** Returns the first of {@code game.json}, {@code game.2.json}, {@code game.3.json} ... that does not exist. */
    static Path freeName(Path wanted) {
        String name = String.valueOf(wanted.getFileName());
        int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
        Path file = wanted;
        for (int copy = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); copy++) {
            file = wanted.resolveSibling(name.substring(0, dot) + "." + copy + name.substring(dot));
        }
        return file;
    }

    /** Saves a game in a new file, and returns that. */
    Path add(Match match) throws IOException {
        Files.createDirectories(path);
        Path file = freeName(path.resolve(match.id() + ".json"));
        SaveFile.write(match, file);
        return file;
    }

    /** Returns a file that holds this very game, if there is one. */
    Optional<Path> fileHolding(Match match) throws IOException {
        return filesOf(match.id()).filter(SaveDigest.of(match)::isIn).findFirst();
    }

    /** Returns the saves that have an ID, newest first. */
    Stream<Path> filesOf(String id) {
        return newestFirst().stream()
                .filter(file -> String.valueOf(file.getFileName()).startsWith(id + "."));
    }

    List<Path> newestFirst() {
        File[] files = path.toFile().listFiles((parent, name) -> name.endsWith(".json"));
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
