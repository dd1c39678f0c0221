import java.util.List;
import java.util.Optional;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.memory.MemoryBudget;
import karst.path.CellCost;
import karst.path.CostMap;
import karst.path.FlowField;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;
import karst.path.Route;
import karst.path.Search;

/** Sends several kinds of mover across one map. */
public final class Movers {
    private Movers() {}

    public static void main(String[] args) {
        ChunkedMaze map = new ChunkedMaze(40, 20);
        map.fill(new Cell(0, 20), new Cell(16, 20), false);
        map.setCell(2, 20, true);
        Cell home = new Cell(2, 2);
        Cell camp = new Cell(2, 37);
        PathFinder scout = PathFinder.on(map, Moves.EIGHT);

        options(scout, home, camp);
        terrain(scout, home, camp);
        fields(scout, home, camp);
        slices(scout, home, camp);
    }

    private static void options(PathFinder scout, Cell home, Cell camp) {
        PathFinder cart = scout.with(PathOptions.DEFAULT.withMoverSize(2).withSmoothing(true));
        System.out.println("cart:    " + cart.find(home, camp).waypoints());

        PathFinder thief = scout.with(PathOptions.DEFAULT.withNearest(true));
        System.out.println("thief:   " + thief.find(new Cell(9, 2), new Cell(9, 20)));

        System.out.println("scout:   " + scout.find(home, List.of(camp, new Cell(12, 2))));
    }

    private static void terrain(PathFinder scout, Cell home, Cell camp) {
        CostMap terrain = new CostMap(40, 20);
        terrain.fill(new Cell(0, 10), new Cell(19, 13), 5); // a river
        PathFinder walker = scout.with(PathOptions.DEFAULT.withCosts(terrain));
        CellCost swimming = (row, col) -> terrain.get(row, col) > 1 ? 0.5 : 1;
        PathFinder otter = scout.with(PathOptions.DEFAULT.withCosts(0.5, swimming));

        System.out.println("walker:  " + walker.find(home, camp).cost());
        System.out.println("otter:   " + otter.find(home, camp).cost());
    }

    private static void fields(PathFinder scout, Cell hero, Cell monster) {
        FlowField chase = scout.flowTo(List.of(hero));
        Cell next = chase.next(monster);
        Cell away = scout.flowAwayFrom(List.of(hero), 50).next(monster);

        System.out.println("monster: " + monster + " chases to " + next + ", or flees to " + away);
    }

    private static void slices(PathFinder scout, Cell home, Cell camp) {
        Search search = scout.begin(home, camp);
        Optional<Route> answer = Optional.empty();
        while (answer.isEmpty()) {
            answer = search.advance(500); // once a frame
        }

        System.out.println("sliced:  " + answer.get());

        PathFinder frugal = scout.with(PathOptions.DEFAULT.withMemory(MemoryBudget.ofBytes(32 << 20)));
        System.out.println("frugal:  " + frugal.find(home, camp).status());
    }
}
