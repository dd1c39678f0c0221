package karst.portability;

import static karst.portability.Worlds.anyCell;
import static karst.portability.Worlds.links;
import static karst.portability.Worlds.place;
import static karst.portability.Worlds.rubble;
import static karst.portability.Worlds.terrain;

import java.util.List;
import java.util.Optional;
import karst.generate.Dice;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;
import karst.path.FieldSearch;
import karst.path.FlowField;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;
import karst.path.Preparation;

/** The {@link Cases} in which a preparation or a field follows edits. */
final class ChangingWorlds {
    private ChangingWorlds() {}

    static void hierarchy(Transcript out, Moves moves) {
        CostMap costs = terrain();
        PathFinder finder = PathFinder.on(
                rubble(), moves, PathOptions.DEFAULT.withCosts(costs).withLinks(links()));
        Preparation preparation = finder.beginPrepare();
        int slices = 1;
        while (!preparation.advance(5_000)) {
            slices++;
        }
        out.line(slices, preparation.succeeded());
        Dice dice = new Dice(17);
        for (int edit = 0; edit < 6; edit++) {
            Cell cell = anyCell(dice);
            costs.set(cell.row(), cell.col(), edit / 2.0);
            out.line(finder.prepare());
            out.route(finder.find(place(finder, dice), place(finder, dice)));
        }
    }

    static void updatedField(Transcript out, Moves moves) {
        ChunkedMaze maze = rubble();
        PathFinder finder = PathFinder.on(maze, moves);
        List<Cell> goal = List.of(place(finder, new Dice(18)));
        FieldSearch search = finder.beginFlowTo(goal, 20);
        Optional<FlowField> field = Optional.empty();
        while (field.isEmpty()) {
            field = search.advance(300);
        }
        Dice dice = new Dice(19);
        for (int edit = 0; edit < 20; edit++) {
            Cell cell = anyCell(dice);
            out.line(finder.wouldBlock(List.of(cell), List.of(place(finder, dice)), goal));
            maze.setCell(cell.row(), cell.col(), !maze.isOpen(cell.row(), cell.col()));
            field.get().update();
        }
        out.field(field.get());
    }

    static void doorsAndPonds(Transcript out, Moves moves) {
        ChunkedMaze maze = ChunkedMaze.of(Worlds.WIDTH, Worlds.HEIGHT, (row, col) -> row % 12 != 5 || col == row);
        CostMap costs = new CostMap(Worlds.WIDTH, Worlds.HEIGHT);
        PathFinder finder = PathFinder.on(maze, moves, PathOptions.DEFAULT.withCosts(costs));
        out.line(finder.prepare());
        maze.setCell(17, 60, true);
        maze.setCell(41, 3, true);
        for (int round = 0; round < 3; round++) {
            Cases.routes(out, finder);
            costs.fill(new Cell(20 * round, 30), new Cell(20 * round + 2, 45), 2.5 - round);
        }
    }
}
