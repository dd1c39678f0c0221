package karst.app.edit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import karst.formats.MapFile;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;
import org.jspecify.annotations.Nullable;

/** A map in the editor: its cells and costs, their history, and the file that it belongs in. */
final class Draft {
    private final MapFile map;
    private final Terrain terrain;
    private final History history;
    private String name;
    private @Nullable Path file;
    private long savedState;

    /** When the file was last modified, as of its reading or saving here; or 0 if it did not exist. */
    private long fileTime;

    /** What the latest save did not keep, or null if there has been none. */
    private @Nullable List<String> savedLosses;

    private Draft(MapFile map, String name) {
        this.map = map;
        this.terrain = new Terrain(map.costs()
                .orElseGet(() -> new CostMap(map.maze().getWidth(), map.maze().getHeight())));
        this.history = new History(map.maze());
        this.name = name;
    }

    /** Makes a draft that has no file yet. Until it is edited it is no loss, as it can be made again. */
    static Draft unfiled(ChunkedMaze maze, String name) {
        return new Draft(MapFile.of(maze), name);
    }

    /** Makes a draft that belongs in a file, which need not exist. */
    static Draft filed(MapFile map, Path file) {
        Draft draft = new Draft(map, "");
        draft.belongIn(file);
        return draft;
    }

    /** Makes the draft that takes this one's place. A file that was named but never made is now meant for that. */
    Draft successor(ChunkedMaze maze, String name) {
        return file != null && Files.notExists(file) ? filed(MapFile.of(maze), file) : unfiled(maze, name);
    }

    ChunkedMaze maze() {
        return map.maze();
    }

    Terrain terrain() {
        return terrain;
    }

    /** Returns a number that grows whenever a cell or a cost changes. */
    long version() {
        return maze().getVersion() + terrain.version();
    }

    History history() {
        return history;
    }

    String name() {
        return name;
    }

    Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    boolean hasUnsavedWork() {
        return history.state() != savedState;
    }

    /** Tells whether another program has written the file since it was read or saved here. */
    boolean isFileChanged() {
        return file != null && Files.exists(file) && file.toFile().lastModified() != fileTime;
    }

    /** Writes a copy in the format that its extension names, and returns what that format loses. */
    List<String> export(Path copy) throws IOException {
        return current().write(copy);
    }

    /** Returns what {@link #export} would, without writing. */
    List<String> lossesIn(Path copy) throws IOException {
        return current().lossesIn(copy);
    }

    private MapFile current() {
        return map.withCosts(terrain.costs().orElse(null));
    }

    boolean wasSaved() {
        return savedLosses != null;
    }

    /** Returns the losses with which the user has saved the map in its file. */
    List<String> acceptedLosses() {
        return savedLosses == null ? List.of() : savedLosses;
    }

    /** Notes that the map as it is now has been written to a file, where it belongs from now on. */
    void markSavedIn(Path saved, List<String> losses) {
        savedLosses = losses;
        belongIn(saved);
        savedState = history.state();
    }

    private void belongIn(Path home) {
        file = home;
        fileTime = home.toFile().lastModified();
        name = String.valueOf(home.getFileName());
    }
}
