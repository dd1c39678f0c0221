package karst.bench.paths;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import karst.formats.Scenario.Query;
import karst.generate.Dice;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Corners;
import karst.path.Moves;
import org.jspecify.annotations.Nullable;

/**
 * How the steps of a map differ from those that its moves give. Always the same for a map.
 *
 * @param rivers patches, from one of which into another a step costs {@link #CROSSING} more
 * @param links the end of each by its start. Each costs 1
 * @param doors open cells that are walls while a finder is prepared
 */
record StepVariant(
        Corners corners,
        boolean wraps,
        @Nullable Terrain rivers,
        Map<Cell, Cell> links,
        List<Cell> occupied,
        List<Cell> doors) {
    static final StepVariant PLAIN = cutting(Corners.NEVER);
    static final StepVariant WRAPPED = new StepVariant(Corners.NEVER, true, null, Map.of(), List.of(), List.of());
    static final int CROSSING = 3;

    private static final int DOORS = 20;
    private static final int LINKS = 10;
    private static final int OCCUPIED = 200;

    static StepVariant cutting(Corners corners) {
        return new StepVariant(corners, false, null, Map.of(), List.of(), List.of());
    }

    static StepVariant withRivers(Terrain patches) {
        return new StepVariant(Corners.NEVER, false, patches, Map.of(), List.of(), List.of());
    }

    /** Joins open cells at random. */
    static StepVariant withLinks(Workload plain) {
        List<Cell> open = plain.grid().openCells();
        Dice dice = new Dice(1);
        Map<Cell, Cell> links = new HashMap<>();
        for (int link = 0; link < LINKS; link++) {
            links.put(dice.pick(open), dice.pick(open));
        }
        links.entrySet().removeIf(link -> link.getKey().equals(link.getValue()));
        return new StepVariant(Corners.NEVER, false, null, links, List.of(), List.of());
    }

    /** Opens walls at random, each beside an open cell. */
    static StepVariant withDoors(Workload plain) {
        ChunkedMaze maze = plain.grid().maze();
        Area whole = new Area(0, 0, maze.getHeight() - 1, maze.getWidth() - 1);
        List<Cell> walls = plain.grid().openCells().stream()
                .flatMap(cell -> Moves.FOUR.neighbors(cell).stream())
                .filter(cell ->
                        whole.overlap(Area.between(cell, cell)).isPresent() && !maze.isOpen(cell.row(), cell.col()))
                .distinct()
                .toList();
        Dice dice = new Dice(1);
        List<Cell> doors = Stream.generate(() -> dice.pick(walls))
                .limit(Math.min(DOORS, walls.size()))
                .toList();
        doors.forEach(door -> maze.setCell(door.row(), door.col(), true));
        return new StepVariant(Corners.NEVER, false, null, Map.of(), List.of(), doors);
    }

    /** Occupies open cells at random, but no end of a query. */
    static StepVariant withOccupiedCells(Workload plain) {
        List<Cell> open = plain.grid().openCells();
        Set<Cell> ends = Stream.concat(
                        plain.queries().stream().map(Query::start),
                        plain.queries().stream().map(Query::goal))
                .collect(Collectors.toSet());
        Dice dice = new Dice(1);
        List<Cell> occupied = Stream.generate(() -> dice.pick(open))
                .limit(2L * OCCUPIED)
                .filter(cell -> !ends.contains(cell))
                .distinct()
                .limit(OCCUPIED)
                .toList();
        return new StepVariant(Corners.NEVER, false, null, Map.of(), occupied, List.of());
    }
}
