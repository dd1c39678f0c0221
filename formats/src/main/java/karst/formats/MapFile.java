package karst.formats;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import karst.maze.ChunkedMaze;

/** What a map file holds. */
public final class MapFile {
    private final ChunkedMaze maze;

    private MapFile(ChunkedMaze maze) {
        this.maze = maze;
    }

    /**
     * Reads a Moving AI map or a plain text one ({@code #} is a wall, {@code .} or a space is open). The content tells
     * which, whatever the file is called.
     *
     * @throws FormatException if the file is neither, or is damaged
     * @throws IOException if it cannot be read at all
     */
    public static MapFile read(Path path) throws IOException {
        try (TextFile file = TextFile.open(path)) {
            List<String> opening = new ArrayList<>();
            for (String line = file.nextLine(); line != null; line = file.nextLine()) {
                opening.add(line);
                if (!line.isBlank()) {
                    return new MapFile(readAfter(opening, file));
                }
            }
            throw new FormatException(path, "the file is empty");
        }
    }

    /** Reads on from the opening lines, of which only the last is not blank. */
    private static ChunkedMaze readAfter(List<String> opening, TextFile file) throws IOException {
        String first = opening.get(opening.size() - 1).strip();
        if (MovingAiMap.isHeader(first)) {
            return MovingAiMap.read(first, file);
        }
        if (Scenario.isVersion(first)) {
            throw file.error("this is a scenario file, not a map");
        }
        return TextMap.read(opening, file);
    }

    /** Returns the map's cells. It is the same maze at every call, and the caller's to edit. */
    public ChunkedMaze maze() {
        return maze;
    }
}
