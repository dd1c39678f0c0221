import java.util.List;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.FlowField;
import karst.path.Moves;
import karst.path.PathFinder;

/**
 * The building phase of a tower defence: a tower is refused if it would block the way, and the creeps' field follows.
 */
public final class TowerDefence {
    private TowerDefence() {}

    public static void main(String[] args) {
        ChunkedMaze map = new ChunkedMaze(12, 6);
        PathFinder finder = PathFinder.on(map, Moves.FOUR);
        List<Cell> spawns = List.of(new Cell(0, 0), new Cell(5, 0));
        List<Cell> exits = List.of(new Cell(0, 11));
        FlowField creeps = finder.flowTo(exits);

        for (int top = 0; top < 6; top += 2) {
            Area tower = new Area(top, 5, top + 1, 6);
            if (finder.wouldBlock(tower.cells(), spawns, exits)) {
                System.out.println("row " + top + ": refused");
            } else {
                map.fill(new Cell(tower.top(), tower.left()), new Cell(tower.bottom(), tower.right()), false);
                creeps.update();
                System.out.println("row " + top + ": built, and the walk is " + creeps.distance(0, 0));
            }
        }
    }
}
