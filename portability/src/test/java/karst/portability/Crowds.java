package karst.portability;

import static karst.portability.Worlds.anyCell;
import static karst.portability.Worlds.links;
import static karst.portability.Worlds.place;
import static karst.portability.Worlds.rubble;
import static karst.portability.Worlds.terrain;

import java.util.ArrayList;
import java.util.List;
import karst.crowd.Crowd;
import karst.crowd.Plan;
import karst.crowd.Planner;
import karst.generate.Dice;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;

/** The {@link Cases} of many units at once. */
final class Crowds {
    private Crowds() {}

    static void ticks(Transcript out, Moves moves) {
        ChunkedMaze maze = rubble();
        PathFinder finder = PathFinder.on(
                maze, moves, PathOptions.DEFAULT.withCosts(terrain()).withLinks(links()));
        Crowd crowd = Crowd.on(finder, 1);
        Dice dice = new Dice(20);
        List<Cell> goals = List.of(place(finder, dice), place(finder, dice));
        while (crowd.units().size() < 40) {
            Cell cell = anyCell(dice);
            if (crowd.isFree(cell)) {
                crowd.add(cell).goTo(dice.pick(goals));
            }
        }
        for (int tick = 0; tick < 60; tick++) {
            Cell cell = anyCell(dice);
            maze.setCell(cell.row(), cell.col(), !maze.isOpen(cell.row(), cell.col()));
            crowd.tick();
            out.line(crowd.units());
        }
    }

    static void plan(Transcript out, Moves moves) {
        PathFinder finder = PathFinder.on(ChunkedMaze.of(12, 9, (row, col) -> col != 6 || row % 4 == 2), moves);
        List<Cell> starts = new ArrayList<>();
        List<Cell> goals = new ArrayList<>();
        for (int row = 0; row < 9; row++) {
            starts.addAll(List.of(new Cell(row, 0), new Cell(row, 11)));
            goals.addAll(List.of(new Cell(8 - row, 10), new Cell(8 - row, 1)));
        }
        Planner planner = Planner.of(finder, starts, goals, 1);
        for (Plan plan : List.of(planner.solve(), planner.improve(10_000))) {
            out.line(plan, plan.paths());
        }
    }
}
