package karst.app.path;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import karst.formats.MapFile;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.Maze;
import karst.path.CellCost;
import karst.path.PathFinder;
import karst.path.PathOptions;
import karst.path.Route;
import karst.view.map.Areas;
import karst.view.map.Footprint;
import karst.view.map.GridTopology;
import karst.view.map.MoverMap;

/**
 * The map, the mover and the finder of a query, which can also say why the mover cannot stand on a cell.
 *
 * @param terrain what the mover pays, or nothing if all ground is alike
 * @param steps the options for the grid's steps alone
 * @param afloat whether the query has an end on water, which is otherwise taken for walls
 * @param unhindered the finder for when no cell is occupied
 */
record SearchSpace(
        MapFile map,
        GridTopology topology,
        PathOptions steps,
        List<Cell> occupied,
        Optional<CellCost> terrain,
        Footprint footprint,
        boolean afloat,
        PathFinder unhindered)
        implements MoverMap {

    /** Formats a cell as the options take it. */
    static String format(Cell cell) {
        return cell.row() + "," + cell.col();
    }

    @Override
    public Maze maze() {
        return map.maze();
    }

    @Override
    public boolean hasWater() {
        return map.hasWater();
    }

    @Override
    public boolean isWater(int row, int col) {
        return map.hasWater() && map.isWater(new Cell(row, col));
    }

    PathFinder finder() {
        return occupied.isEmpty() ? unhindered : unhindered.avoiding(occupied);
    }

    Route find(Cell start, Goals goals) {
        if (goals.isOneCell()) {
            return finder().find(start, Areas.first(goals.areas().get(0)));
        }
        return goals.isOneArea()
                ? finder().find(start, goals.areas().get(0))
                : finder().find(start, endsOf(goals, Optional.of(start)));
    }

    /** Returns the cells at which a route may end: of an area the free ones, unless all its cells are occupied. */
    List<Cell> endsOf(Goals goals, Optional<Cell> start) {
        Set<Cell> others = new HashSet<>(occupied);
        start.map(this::coveredAt).ifPresent(own -> own.forEach(others::remove));
        return goals.cellsOfEach()
                .flatMap(area -> others.isEmpty() || area.size() == 1 || others.containsAll(area)
                        ? area.stream()
                        : area.stream().filter(cell -> coveredAt(cell).stream().noneMatch(others::contains)))
                .distinct()
                .toList();
    }

    SearchSpace withoutTerrain() {
        PathFinder plain = finderWith(steps.withMoverSize(footprint.width(), footprint.height()));
        return new SearchSpace(map, topology, steps, occupied, Optional.empty(), footprint, afloat, plain);
    }

    /** Returns the cells that the mover covers when it stands on a cell. */
    List<Cell> coveredAt(Cell cell) {
        return new Area(cell.row(), cell.col(), cell.row() + footprint.height() - 1, cell.col() + footprint.width() - 1)
                .cells().stream().map(topology.wrap()::original).toList();
    }

    Area whole() {
        return Areas.whole(maze());
    }

    /** Returns words such as " for a 2 x 2 mover", or none for a mover of one cell. */
    String forMover() {
        return footprint.isOneCell() ? "" : " for " + mover();
    }

    /** Says why the mover cannot stand on a cell, if it cannot. The role is a name such as "the start". */
    Optional<String> whyBlocked(Cell cell, String role) {
        if (!maze().isOpen(cell.row(), cell.col()) && !(afloat && map.isWater(cell))) {
            return Optional.of(role + (map.isWater(cell) ? " is water, which is not entered from land" : " is a wall"));
        }
        if (Double.isInfinite(costAt(cell.row(), cell.col()))) {
            return Optional.of(role + " is barred by its cost");
        }
        return unhindered.fits(cell) ? Optional.empty() : Optional.of(mover() + " does not fit at " + role);
    }

    /** Says why the mover cannot start from a cell, if it cannot. No cost bars it from ground that it is on already. */
    Optional<String> whyStartBlocked(Cell start) {
        return withoutTerrain().whyBlocked(start, "the start");
    }

    /** Says why the mover can stand on none of some cells, if that is so. The noun is one such as "goal". */
    Optional<String> whyAllBlocked(Goals goals, String noun) {
        if (!goals.canBeListed()) {
            return Optional.empty();
        }
        List<Cell> cells = goals.cells();
        if (cells.size() == 1) {
            return whyBlocked(cells.get(0), "the " + noun);
        }
        if (cells.stream().anyMatch(cell -> whyBlocked(cell, noun).isEmpty())) {
            return Optional.empty();
        }
        return Optional.of(
                footprint.isOneCell() ? "every " + noun + " is a wall or barred" : mover() + " fits at no " + noun);
    }

    /** Says what parts a start from goals that the mover can stand on. It takes searches of its own. */
    String whyParted(Cell start, Goals goals) {
        if (!occupied.isEmpty() && unoccupiedWith(unhindered).find(start, goals).status() == Route.Status.FOUND) {
            return "occupied cells are in the way";
        }
        PathOptions small = terrain.isEmpty()
                ? steps
                : steps.withCosts(1, (row, col) -> Double.isInfinite(costAt(row, col)) ? Double.POSITIVE_INFINITY : 1);
        if (footprint.isOneCell()
                || unoccupiedWith(finderWith(small)).find(start, goals).status() == Route.Status.UNREACHABLE) {
            return (map.hasWater() ? "walls or water" : "walls") + " part them";
        }
        return "no way is wide enough" + forMover();
    }

    private PathFinder finderWith(PathOptions options) {
        return afloat ? map.finder(topology.moves(), own -> options) : unhindered.with(options);
    }

    private SearchSpace unoccupiedWith(PathFinder finder) {
        return new SearchSpace(map, topology, steps, List.of(), terrain, footprint, afloat, finder);
    }

    private String mover() {
        return "a mover of " + footprint.width() + " x " + footprint.height();
    }
}
