import java.io.IOException;
import java.nio.file.Path;
import karst.crowd.Crowd;
import karst.formats.MapFile;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.MovementRange;
import karst.path.PathFinder;
import karst.sight.FieldOfView;

/** On a hexagonal Tiled map, finds where a scout can go and what it sees, and marches an army over the bridge. */
public final class Army {
    private Army() {}

    public static void main(String[] args) throws IOException {
        MapFile level = MapFile.read(Path.of("examples/tiled/hexes.tmx"));
        PathFinder finder = level.finder();

        Cell scout = new Cell(4, 3);
        MovementRange range = finder.reachableFrom(scout, 4);
        FieldOfView sight = FieldOfView.over(level.maze()).withMoves(level.moves().orElseThrow());
        sight.compute(scout, 3);

        Crowd army = Crowd.on(finder, 1);
        Cell camp = new Cell(6, 10);
        for (Cell cell : new Area(0, 0, 3, 2).cells()) {
            army.add(cell).goTo(camp);
        }
        for (int tick = 0; tick < 1_000 && !army.isAtRest(); tick++) {
            army.tick();
        }

        System.out.println("The scout reaches " + range.cells().size() + " cells, and sees " + sight.cells().size());
        System.out.println("The camp is taken: " + army.unitAt(camp).isPresent());
    }
}
