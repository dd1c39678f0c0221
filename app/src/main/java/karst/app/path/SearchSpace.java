package karst.app.path;

import java.util.List;
import java.util.Optional;
import karst.formats.MapFile;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.Maze;
import karst.path.CellCost;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;
import karst.path.Route;
import karst.view.map.Areas;
import karst.view.map.MoverMap;

/**
 * The map, the mover and the finder of a query, which can also say why the mover cannot stand on a cell.
 *
 * @param terrain what the mover pays, or nothing if all ground is alike
 */
record SearchSpace(MapFile map, Moves moves, Optional<CellCost> terrain, int moverSize, PathFinder finder)
        implements MoverMap {

    /** Formats a cell as the options take it. */
    static String format(Cell cell) {
        return cell.row() + "," + cell.col();
    }

    /** Names a lone cell, and counts several. */
    static String format(List<Cell> cells, String plural) {
        return cells.size() == 1 ? format(cells.get(0)) : cells.size() + " " + plural;
    }

    @Override
    public Maze maze() {
        return map.maze();
    }

    /** Returns a cheapest route. The finder takes water for walls, so a start on water is left to the map. */
    Route find(Cell start, List<Cell> goals) {
        return map.isWater(start) ? map.route(moves, start, goals) : finder.find(start, goals);
    }

    SearchSpace withoutTerrain() {
        return new SearchSpace(
                map, moves, Optional.empty(), moverSize, finder.with(PathOptions.DEFAULT.withMoverSize(moverSize)));
    }

    Area whole() {
        return Areas.whole(maze());
    }

    /** Returns words such as " for a 2 x 2 mover", or none for a mover of one cell. */
    String forMover() {
        return moverSize == 1 ? "" : " for " + mover();
    }

    /** Says why the mover cannot stand on a cell, if it cannot. The role is a name such as "the start". */
    Optional<String> whyBlocked(Cell cell, String role) {
        if (!maze().isOpen(cell.row(), cell.col())) {
            return Optional.of(role + (map.isWater(cell) ? " is water, which is not entered from land" : " is a wall"));
        }
        if (Double.isInfinite(costAt(cell.row(), cell.col()))) {
            return Optional.of(role + " is barred by its cost");
        }
        return finder.fits(cell) ? Optional.empty() : Optional.of(mover() + " does not fit at " + role);
    }

    /** Says why the mover cannot start from a cell, if it cannot. No cost bars it from ground that it is on already. */
    Optional<String> whyStartBlocked(Cell start) {
        return map.isWater(start) ? Optional.empty() : withoutTerrain().whyBlocked(start, "the start");
    }

    /** Says why the mover can stand on none of some cells, if that is so. The noun is one such as "goal". */
    Optional<String> whyAllBlocked(List<Cell> cells, String noun) {
        if (cells.size() == 1) {
            return whyBlocked(cells.get(0), "the " + noun);
        }
        if (cells.stream().anyMatch(cell -> whyBlocked(cell, noun).isEmpty())) {
            return Optional.empty();
        }
        return Optional.of(moverSize == 1 ? "every " + noun + " is a wall or barred" : mover() + " fits at no " + noun);
    }

    /** Tells whether a mover of one cell would find no route either. It takes a search of its own. */
    boolean isUnreachableForOneCell(Cell start, List<Cell> goals) {
        PathOptions small = terrain.isEmpty()
                ? PathOptions.DEFAULT
                : PathOptions.DEFAULT.withCosts(
                        1, (row, col) -> Double.isInfinite(costAt(row, col)) ? Double.POSITIVE_INFINITY : 1);
        return finder.with(small).find(start, goals).status() == Route.Status.UNREACHABLE;
    }

    private String mover() {
        return "a mover of " + moverSize + " x " + moverSize;
    }
}
