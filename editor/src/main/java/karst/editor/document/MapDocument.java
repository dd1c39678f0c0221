package karst.editor.document;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import karst.formats.MapFile;
import karst.formats.ReadOptions;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;
import karst.path.Moves;
import org.jspecify.annotations.Nullable;

/** The map that is open in the editor: its cells, costs, moves and placements, their undo history, and its file. */
public final class MapDocument {
    private final MapFile map;
    private final EditableCosts terrain;
    private final UndoHistory history;
    private Optional<Moves> moves;
    private Placements placements = Placements.NONE;
    private String name;
    private @Nullable Path file;
    private long savedState;

    /** What the file was read with. Once it is saved here, it needs no options. */
    private ReadOptions options = ReadOptions.DEFAULT;

    /** When the file was last modified, as of its reading or saving here; or 0 if it did not exist. */
    private long fileTime;

    /** What the latest save did not keep, or null if there has been none. */
    private @Nullable List<String> savedLosses;

    private MapDocument(MapFile map, String name) {
        this.map = map;
        this.terrain = new EditableCosts(map.costs()
                .orElseGet(() -> new CostMap(map.maze().getWidth(), map.maze().getHeight())));
        this.history = new UndoHistory(map.maze());
        this.moves = map.moves();
        this.name = name;
    }

    /** Makes a document that has no file yet. Until it is edited it is no loss, as it can be made again. */
    public static MapDocument withoutFile(ChunkedMaze maze, String name) {
        return new MapDocument(MapFile.of(maze), name);
    }

    /** Makes a document that belongs in a file, which need not exist. */
    public static MapDocument inFile(MapFile map, Path file) {
        MapDocument document = new MapDocument(map, "");
        document.setFile(file);
        return document;
    }

    /** Makes the document of a map that has been read from a file with some options. */
    public static MapDocument inFile(MapFile map, Path file, ReadOptions options) {
        MapDocument document = inFile(map, file);
        document.options = options;
        return document;
    }

    /** Reads a map in any format. */
    public static MapDocument read(Path file, ReadOptions options) throws IOException {
        return inFile(MapFile.read(file, options), file, options);
    }

    /** Makes the document that takes this one's place. A file that was named but never made is now meant for that. */
    public MapDocument successor(ChunkedMaze maze, String name) {
        return file != null && Files.notExists(file) ? inFile(MapFile.of(maze), file) : withoutFile(maze, name);
    }

    public ChunkedMaze maze() {
        return map.maze();
    }

    public boolean hasWater() {
        return map.hasWater();
    }

    /** Tells whether a blocked cell is water, which only a Moving AI file can give. */
    public boolean isWater(Cell cell) {
        return map.isWater(cell);
    }

    public EditableCosts terrain() {
        return terrain;
    }

    /** Returns the moves that are saved with the map. One of squares has none, unless its file gave them. */
    public Optional<Moves> moves() {
        return moves;
    }

    /** Gives the map some moves from the outset, which is no edit. */
    public void assume(Moves given) {
        moves = savedOf(given);
    }

    /** Changes the moves. If that changes what is saved, it is an edit of its own. */
    public void setMoves(Moves next) {
        if (!savedOf(next).equals(moves)) {
            history.commit();
            history.replace(moves, savedOf(next), value -> moves = value, 0);
            history.commit();
        }
    }

    public Placements placements() {
        return placements;
    }

    /** Replaces the links and the occupied cells, as part of the edit under way. */
    public void place(Placements next) {
        history.replace(placements, next, value -> placements = value, next.bytes());
    }

    /** Returns a number that grows whenever a cell or a cost changes. */
    public long version() {
        return maze().getVersion() + terrain.version();
    }

    public UndoHistory history() {
        return history;
    }

    public String name() {
        return name;
    }

    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /** Returns how the file was read, if that took a choice and it has not been saved since. */
    public Optional<String> interpretation() {
        return wasSaved() ? Optional.empty() : map.interpretation();
    }

    ReadOptions options() {
        return options;
    }

    public boolean hasUnsavedWork() {
        return history.state() != savedState;
    }

    /** Tells whether another program has written the file since it was read or saved here. */
    boolean isFileChanged() {
        return file != null && Files.exists(file) && file.toFile().lastModified() != fileTime;
    }

    /** Writes a copy in the format that its extension names, and returns what that format loses. */
    public List<String> export(Path copy) throws IOException {
        return withUnsaved(current().write(copy));
    }

    /** Returns what {@link #export} would, without writing. */
    List<String> lossesIn(Path copy) throws IOException {
        return withUnsaved(current().lossesIn(copy));
    }

    private MapFile current() {
        return map.withCosts(terrain.costs().orElse(null)).withMoves(moves.orElse(null));
    }

    private List<String> withUnsaved(List<String> losses) {
        return Stream.concat(losses.stream(), placements.losses().stream()).toList();
    }

    private Optional<Moves> savedOf(Moves chosen) {
        boolean saved =
                !chosen.isSquare() || map.moves().filter(Moves::isSquare).isPresent();
        return saved ? Optional.of(chosen) : Optional.empty();
    }

    boolean wasSaved() {
        return savedLosses != null;
    }

    /** Returns the losses with which the user has saved the map in its file. */
    List<String> acceptedLosses() {
        return savedLosses == null ? List.of() : savedLosses;
    }

    /** Notes that the map as it is now has been written to a file, where it belongs from now on. */
    public void markSavedIn(Path saved, List<String> losses) {
        savedLosses = losses;
        options = ReadOptions.DEFAULT;
        setFile(saved);
        savedState = history.state();
    }

    private void setFile(Path path) {
        file = path;
        fileTime = path.toFile().lastModified();
        name = String.valueOf(path.getFileName());
    }
}
