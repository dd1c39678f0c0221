import java.io.IOException;
import java.nio.file.Path;
import karst.formats.MapFile;
import karst.maze.ChunkedMaze;

/** Reads the sample map. */
public final class ReadMap {
    private ReadMap() {}

    public static void main(String[] args) throws IOException {
        ChunkedMaze map = MapFile.read(Path.of("examples/cavern.txt")).maze();
        System.out.println(map.getWidth() + " x " + map.getHeight());
    }
}
