package karst.bench.paths;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.formats.Scenario.Query;
import karst.generate.Dice;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Corners;
import karst.path.Moves;
import karst.path.PathFinder;

/** What is asked on a map. Each is made from the map's own queries, the same way every time. */
public enum QueryKind {
    EIGHT_MOVES,
    FEWER_QUERIES,
    FOUR_MOVES,
    TERRAIN,
    TERRAIN_ON_HEXES,
    TERRAIN_WITH_LINKS,
    TERRAIN_WRAPPED,
    EMPTY_COSTS,
    POND,
    ROAD,
    DOORS,
    UNIFORM,
    CUTTING,
    SQUEEZING,
    WRAPPED,
    HEXES,
    RIVERS,
    HEX_RIVERS,
    LINKS,
    OCCUPIED,
    EDITS,
    UNREACHABLE,
    UNREACHABLE_WITH_EDITS;

    /** An edit near a route is at most so many rows and columns from one of its cells. */
    private static final int NEAR = 2;

    Workload on(Path map) throws IOException {
        Workload plain = Workload.read(map);
        ChunkedMaze maze = plain.grid().maze();
        return switch (this) {
            case EIGHT_MOVES -> plain;
            case FEWER_QUERIES -> plain.thinnedTo(Workload.QUERIES / 4);
            case FOUR_MOVES -> movedTo(new SearchMap(maze, Moves.FOUR, null), plain);
            case TERRAIN, TERRAIN_ON_HEXES, TERRAIN_WITH_LINKS, TERRAIN_WRAPPED ->
                movedTo(new SearchMap(maze, moves(), Terrain.patches(maze), variantOf(plain)), plain);
            case EMPTY_COSTS -> besideItself(new SearchMap(maze, Moves.EIGHT, new Terrain(maze)), plain);
            case POND -> besideItself(new SearchMap(maze, Moves.EIGHT, Terrain.pond(maze, longestRoute(plain))), plain);
            case ROAD -> besideItself(new SearchMap(maze, Moves.EIGHT, Terrain.road(maze, longestRoute(plain))), plain);
            case LINKS, OCCUPIED, DOORS ->
                besideItself(new SearchMap(maze, Moves.EIGHT, null, variantOf(plain)), plain);
            // A finder that is made after an edit cannot miss it.
            case EDITS -> edited(plain).answeredBy(KarstSolver.forgetful(plain.grid()));
            case UNREACHABLE -> divided(plain);
            case UNREACHABLE_WITH_EDITS -> edited(divided(plain));
            default -> movedTo(new SearchMap(maze, moves(), null, variantOf(plain)), plain);
        };
    }

    private Moves moves() {
        return switch (this) {
            case UNIFORM -> Moves.EIGHT_UNIFORM;
            case HEXES, HEX_RIVERS, TERRAIN_ON_HEXES -> Moves.HEX_ODD_ROWS;
            default -> Moves.EIGHT;
        };
    }

    /** What is timed beside Karst's plain route keeps every query. */
    private static Workload besideItself(SearchMap grid, Workload plain) {
        return new Workload(grid, plain.queries()).answeredBy(KarstSolver.unprepared(grid));
    }

    private static List<Cell> longestRoute(Workload plain) {
        Query longest = Collections.max(plain.queries(), Comparator.comparingDouble(Query::length));
        return plain.grid().newFinder().find(longest.start(), longest.goal()).cells();
    }

    private StepVariant variantOf(Workload plain) {
        ChunkedMaze maze = plain.grid().maze();
        return switch (this) {
            case CUTTING -> StepVariant.cutting(Corners.ONE_WALL);
            case SQUEEZING -> StepVariant.cutting(Corners.ALWAYS);
            case WRAPPED, TERRAIN_WRAPPED -> StepVariant.WRAPPED;
            case RIVERS, HEX_RIVERS -> StepVariant.withRivers(Terrain.patches(maze));
            case DOORS -> StepVariant.withDoors(plain);
            case LINKS, TERRAIN_WITH_LINKS -> StepVariant.withLinks(plain);
            case OCCUPIED -> StepVariant.withOccupiedCells(plain);
            default -> StepVariant.PLAIN;
        };
    }

    /** No file has these answers, so Karst's are expected, and it is the peer that confirms them. */
    private static Workload movedTo(SearchMap grid, Workload plain) {
        return new Workload(grid, plain.queries())
                .thinnedTo(Workload.QUERIES / 2)
                .answeredBy(KarstSolver.unprepared(grid));
    }

    /** Chooses by turns a cell near the query's route, if it has one, and a cell anywhere; but never an end. */
    private static Workload edited(Workload work) {
        ChunkedMaze maze = work.grid().maze();
        PathFinder finder = work.grid().newFinder();
        Dice dice = new Dice(1);
        List<Cell> edits = new ArrayList<>();
        for (Query query : work.queries()) {
            List<Cell> route = edits.size() % 2 == 0
                    ? finder.find(query.start(), query.goal()).cells()
                    : List.of();
            edits.add(Stream.generate(() -> route.isEmpty() ? anywhere(maze, dice) : near(dice.pick(route), maze, dice))
                    .limit(Workload.QUERIES)
                    .filter(cell -> !cell.equals(query.start()) && !cell.equals(query.goal()))
                    .findFirst()
                    .orElse(query.goal()));
        }
        return new Workload(work.grid(), work.queries(), edits);
    }

    private static Cell anywhere(ChunkedMaze maze, Dice dice) {
        return new Cell(dice.nextInt(maze.getHeight()), dice.nextInt(maze.getWidth()));
    }

    private static Cell near(Cell cell, ChunkedMaze maze, Dice dice) {
        return new Cell(near(cell.row(), maze.getHeight(), dice), near(cell.col(), maze.getWidth(), dice));
    }

    private static int near(int line, int lines, Dice dice) {
        return Math.max(0, Math.min(lines - 1, line - NEAR + dice.nextInt(2 * NEAR + 1)));
    }

    /** Parts the open cells in half by a wall too thick for one edit to breach, and asks for routes across it. */
    private static Workload divided(Workload plain) {
        ChunkedMaze maze = plain.grid().maze();
        List<Cell> open = plain.grid().openCells();
        int wall = open.get(open.size() / 2).row();
        List<Cell> north = open.stream().filter(cell -> cell.row() < wall).toList();
        List<Cell> south = open.stream().filter(cell -> cell.row() > wall + 1).toList();
        if (north.isEmpty() || south.isEmpty()) {
            return new Workload(plain.grid(), List.of());
        }
        maze.fill(new Cell(wall, 0), new Cell(wall + 1, maze.getWidth() - 1), false);
        Dice dice = new Dice(1);
        return new Workload(
                plain.grid(),
                IntStream.rangeClosed(1, Workload.QUERIES)
                        .mapToObj(line -> new Query(line, dice.pick(north), dice.pick(south), Double.POSITIVE_INFINITY))
                        .toList());
    }
}
