package karst.app.run;

import java.io.IOException;
import java.nio.file.Path;
import karst.classroom.grade.MazeSource;
import karst.formats.MapFile;
import karst.maze.ChunkedMaze;

/**
 * A maze in a {@code .karst} file, which holds any maze exactly and needs no option to be read.
 *
 * @param file where it is
 */
record SavedMaze(Path file) implements MazeSource {
    static SavedMaze in(Path folder, ChunkedMaze maze) throws IOException {
        Path file = folder.resolve("map.karst");
        MapFile.of(maze).write(file);
        return new SavedMaze(file);
    }

    @Override
    public ChunkedMaze read() throws IOException {
        return MapFile.read(file).maze();
    }
}
