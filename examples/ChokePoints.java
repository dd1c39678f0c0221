import java.io.IOException;
import java.nio.file.Path;
import karst.formats.MapFile;
import karst.graph.Graph;
import karst.graph.Vertex;

/** Finds the cells of a cave that a guard could block alone. */
public final class ChokePoints {
    private ChokePoints() {}

    public static void main(String[] args) throws IOException {
        Graph cave = Graph.of(MapFile.read(Path.of("examples/cavern.txt")).maze());
        for (Vertex cell : cave.cutVertices()) {
            System.out.println("row " + cell.getY() + ", col " + cell.getX());
        }
    }
}
