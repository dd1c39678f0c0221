import java.io.IOException;
import java.nio.file.Path;
import karst.formats.MapFile;
import karst.maze.Cell;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.Route;

/** Finds a route across a Tiled map, between two tiles that are given as libGDX counts them. */
public final class Village {
    private Village() {}

    public static void main(String[] args) throws IOException {
        MapFile level = MapFile.read(Path.of("examples/tiled/village.tmx"));
        PathFinder finder = level.finder(Moves.FOUR);

        int top = level.maze().getHeight() - 1;
        Route route = finder.find(new Cell(top - 7, 3), new Cell(top - 1, 14)); // From x 3, y 7 to x 14, y 1.
        System.out.println("It costs " + route.cost());
    }
}
