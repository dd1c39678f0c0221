import java.util.List;
import karst.crowd.Crowd;
import karst.crowd.Plan;
import karst.crowd.Planner;
import karst.crowd.Unit;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.path.PathFinder;

/** A squad marches through a gate that a guard stands in; and two carts are planned past each other in it. */
public final class March {
    private March() {}

    public static void main(String[] args) {
        ChunkedMaze map = ChunkedMaze.of(24, 9, (row, col) -> col != 10 || row == 4);
        PathFinder finder = PathFinder.on(map, Moves.EIGHT);

        Crowd crowd = Crowd.on(finder, 1);
        Unit guard = crowd.add(new Cell(4, 10));
        for (Cell cell : new Area(2, 0, 6, 3).cells()) {
            crowd.add(cell).goTo(new Cell(4, 19));
        }
        for (int tick = 0; tick < 1_000 && !crowd.isAtRest(); tick++) {
            crowd.tick(); // once for each step of the game
        }
        System.out.println("The guard is " + guard);
        for (int row = 0; row < map.getHeight(); row++) {
            StringBuilder line = new StringBuilder();
            for (int col = 0; col < map.getWidth(); col++) {
                line.append(crowd.unitAt(new Cell(row, col)).isPresent() ? 'o' : map.isOpen(row, col) ? '.' : '#');
            }
            System.out.println(line);
        }

        List<Cell> starts = List.of(new Cell(4, 8), new Cell(4, 12));
        List<Cell> goals = List.of(new Cell(4, 12), new Cell(4, 8));
        Planner planner = Planner.of(finder, starts, goals, 1);
        planner.solve();
        Plan plan = planner.improve(100_000);
        System.out.println(plan);
    }
}
