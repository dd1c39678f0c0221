package karst.portability;

import static karst.portability.Worlds.HEIGHT;
import static karst.portability.Worlds.WALLED_IN;
import static karst.portability.Worlds.WIDTH;
import static karst.portability.Worlds.anyCell;
import static karst.portability.Worlds.links;
import static karst.portability.Worlds.place;
import static karst.portability.Worlds.rubble;
import static karst.portability.Worlds.terrain;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import karst.generate.Dice;
import karst.generate.Endless;
import karst.generate.Generator;
import karst.generate.Loops;
import karst.graph.Graph;
import karst.graph.GraphRange;
import karst.graph.GraphRoute;
import karst.graph.GraphSearch;
import karst.graph.Vertex;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.maze.Dense1DMaze;
import karst.maze.Dense2DMaze;
import karst.maze.Maze;
import karst.maze.SparseMaze;
import karst.memory.MemoryBudget;
import karst.path.Corners;
import karst.path.CostMap;
import karst.path.MovementRange;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;
import karst.path.Route;
import karst.path.Search;
import karst.sight.FieldOfView;

/**
 * The seeded work that must give the same results on every platform. To add a case, name it in {@link #all} and write
 * its whole result to the {@link Transcript}. Every constant of {@link Moves} is tried with each of {@link #options}.
 * A case may not depend on the clock, on hash order or on the size of the heap.
 */
public final class Cases {
    private static final int GIANT = 2_000_000_000;
    private static final int QUERIES = 2;

    private Cases() {}

    /** Runs every case, and hands over each line of the results. */
    public static void run(Consumer<String> lines) {
        all().forEach((name, work) -> work.accept(new Transcript(name, lines)));
    }

    private static Map<String, Consumer<Transcript>> all() {
        Map<String, Consumer<Transcript>> cases = new LinkedHashMap<>();
        cases.put("dice", Cases::dice);
        for (Generator generator : Generator.values()) {
            cases.put("generator " + generator, out -> out.maze(generator.generate(WIDTH + 1, HEIGHT + 1, 1)));
        }
        cases.put("dense 1D maze", out -> edits(out, new Dense1DMaze(WIDTH, HEIGHT)));
        cases.put("dense 2D maze", out -> edits(out, new Dense2DMaze(WIDTH, HEIGHT)));
        cases.put("sparse maze", out -> edits(out, new SparseMaze(WIDTH, HEIGHT)));
        cases.put("chunked maze", out -> edits(out, new ChunkedMaze(WIDTH, HEIGHT)));
        for (Moves moves : Moves.values()) {
            cases.put("sight, " + moves, out -> sight(out, moves));
            options(moves).forEach((name, options) -> {
                String with = ", " + moves + ", " + name;
                cases.put("routes" + with, out -> routes(out, PathFinder.on(rubble(), moves, options)));
                cases.put("slices" + with, out -> slicesThroughEdits(out, moves, options));
                cases.put("range" + with, out -> range(out, PathFinder.on(rubble(), moves, options)));
                cases.put("fields" + with, out -> fields(out, PathFinder.on(rubble(), moves, options)));
            });
        }
        for (Moves moves : List.of(Moves.FOUR, Moves.EIGHT)) {
            cases.put("whole field, " + moves, out -> wholeField(out, moves));
            cases.put("prepared routes, " + moves, out -> preparedRoutes(out, moves));
            cases.put("algorithms, " + moves, out -> algorithms(out, moves));
            cases.put("giant maze, " + moves, out -> giantMaze(out, moves));
            cases.put("endless maze, " + moves, out -> endlessMaze(out, moves));
        }
        for (Moves moves : List.of(Moves.FOUR, Moves.EIGHT, Moves.EIGHT_UNIFORM, Moves.HEX_ODD_COLS)) {
            cases.put("hierarchy, " + moves, out -> ChangingWorlds.hierarchy(out, moves));
            cases.put("updated field, " + moves, out -> ChangingWorlds.updatedField(out, moves));
            cases.put("doors and ponds, " + moves, out -> ChangingWorlds.doorsAndPonds(out, moves));
            cases.put("crowd, " + moves, out -> Crowds.ticks(out, moves));
            cases.put("plan, " + moves, out -> Crowds.plan(out, moves));
        }
        cases.put("graph", Cases::graph);
        cases.put("graph search", Cases::graphSearch);
        cases.put("cost map", Cases::costMap);
        cases.put("equality", Cases::equality);
        cases.put("refusals", Cases::refusals);
        return cases;
    }

    /** Returns each option that has a meaning with some moves, alone; and then many together. */
    private static Map<String, PathOptions> options(Moves moves) {
        PathOptions plain = PathOptions.DEFAULT;
        PathOptions together = plain.withCosts(terrain()).withWrap(true, true).withLinks(links());
        Map<String, PathOptions> options = new LinkedHashMap<>();
        options.put("plain", plain);
        options.put("stored costs", plain.withCosts(terrain()));
        options.put("computed costs", plain.withCosts(0.5, (row, col) -> 0.5 + (row * 7 + col * 3) % 11 / 3.0));
        options.put("step costs", plain.withStepCosts(1, Worlds::stepCost));
        options.put("wrap", plain.withWrap(true, true));
        options.put("links", plain.withLinks(links()));
        options.put("nearest", plain.withNearest(true));
        options.put("together", together.withStepCosts(1, Worlds::stepCost).withNearest(true));
        if (moves.isSquare()) {
            options.put("large mover", plain.withMoverSize(2, 1));
        }
        if (moves == Moves.EIGHT || moves == Moves.EIGHT_UNIFORM) {
            options.put("corners by one wall", plain.withCorners(Corners.ONE_WALL));
            options.put("any corners", plain.withCorners(Corners.ALWAYS));
        }
        if (moves == Moves.FOUR || moves == Moves.EIGHT) {
            options.put(
                    "free and barred ground",
                    plain.withCosts(0, Worlds::extremeCost).withLinks(links()));
            options.put("smoothing", plain.withSmoothing(true));
            options.put("smoothing together", together.withMoverSize(2).withSmoothing(true));
        }
        return options;
    }

    private static void dice(Transcript out) {
        Dice dice = new Dice(-1);
        for (int bound = 1; bound > 0; bound = bound * 2 + 1) {
            out.line(dice.nextLong(), dice.nextInt(bound), dice.nextDouble());
        }
    }

    private static void edits(Transcript out, Maze maze) {
        Dice dice = new Dice(2);
        for (int edit = 0; edit < WIDTH * HEIGHT; edit++) {
            maze.setCell(dice.nextInt(HEIGHT), dice.nextInt(WIDTH), dice.nextInt(2) == 0);
        }
        out.maze(maze);
    }

    static void routes(Transcript out, PathFinder finder) {
        Dice dice = new Dice(3);
        for (int query = 0; query < QUERIES; query++) {
            out.route(finder.find(place(finder, dice), place(finder, dice)));
            out.route(finder.find(place(finder, dice), List.of(anyCell(dice), anyCell(dice), anyCell(dice))));
        }
        Cell start = place(finder, dice);
        out.route(finder.find(start, WALLED_IN));
        out.route(finder.find(start, new Area(40, 60, 45, 68)));
        out.route(finder.find(start, place(finder, dice), new Area(30, 5, 31, 60).cells()));
    }

    private static void slicesThroughEdits(Transcript out, Moves moves, PathOptions options) {
        ChunkedMaze maze = rubble();
        PathFinder finder = PathFinder.on(maze, moves, options);
        Dice dice = new Dice(4);
        Search search = finder.begin(place(finder, dice), place(finder, dice));
        Optional<Route> route = search.advance(20);
        for (int slice = 0; route.isEmpty(); slice++) {
            if (slice < 5) {
                maze.setCell(dice.nextInt(HEIGHT), dice.nextInt(WIDTH), false);
            }
            route = search.advance(20);
        }
        out.route(route.get());
        out.line(search.expandedCount(), search.reachedCount());
    }

    private static void range(Transcript out, PathFinder finder) {
        MovementRange range = finder.reachableFrom(place(finder, new Dice(14)), 6);
        range.cells().forEach(cell -> out.line(cell, range.costTo(cell)));
        out.route(range.routeTo(range.cells().get(range.cells().size() - 1)));
    }

    private static void fields(Transcript out, PathFinder finder) {
        Dice dice = new Dice(5);
        List<Cell> goals = List.of(place(finder, dice), place(finder, dice));
        out.field(finder.flowTo(goals, 8));
        out.field(finder.flowAwayFrom(goals, 8));
        out.route(finder.flowTo(goals, 30).routeFrom(place(finder, dice)));
    }

    private static void wholeField(Transcript out, Moves moves) {
        PathFinder finder = PathFinder.on(rubble(), moves, PathOptions.DEFAULT.withCosts(terrain()));
        out.field(finder.flowTo(List.of(place(finder, new Dice(16)))));
    }

    private static void preparedRoutes(Transcript out, Moves moves) {
        ChunkedMaze maze = rubble();
        PathFinder finder = PathFinder.on(maze, moves);
        out.line(finder.prepare());
        routes(out, finder);
        maze.fill(new Cell(30, 10), new Cell(31, 60), false);
        routes(out, finder);
    }

    private static void algorithms(Transcript out, Moves moves) {
        PathFinder finder = PathFinder.on(rubble(), moves);
        Dice dice = new Dice(6);
        for (Search.Algorithm algorithm : Search.Algorithm.values()) {
            List<Cell> expanded = new ArrayList<>();
            Search search = finder.begin(place(finder, dice), place(finder, dice), algorithm);
            out.route(search.advance(Integer.MAX_VALUE, expanded::add).orElseThrow());
            out.line(expanded);
        }
        Cell eye = place(finder, dice);
        for (int line = 0; line < 100; line++) {
            out.line(finder.hasLineOfSight(eye, anyCell(dice)));
        }
        PathFinder frugal = finder.with(PathOptions.DEFAULT.withCosts(terrain()).withMemory(MemoryBudget.ofBytes(99)));
        out.route(frugal.find(eye, place(finder, dice)));
    }

    /** Its coordinates come near the end of an int, and its counts need a long. */
    private static void giantMaze(Transcript out, Moves moves) {
        ChunkedMaze maze = new ChunkedMaze(GIANT, GIANT, true);
        int far = GIANT - 1_000;
        Dice dice = new Dice(7);
        for (int edit = 0; edit < 300; edit++) {
            maze.setCell(far + dice.nextInt(200), far + dice.nextInt(200), false);
            maze.setCell(dice.nextInt(GIANT), dice.nextInt(GIANT), false);
        }
        maze.fill(new Cell(far + 100, 1_000), new Cell(far + 101, far + 150), false);
        out.line(maze.getStoredCellCount(), maze.getChangesSince(maze.getVersion() - 2));
        maze.storedCells(new Cell(far, far), new Cell(far + 99, far + 199)).forEach(out::line);
        PathFinder finder = PathFinder.on(maze, moves);
        out.route(finder.find(new Cell(far, far), new Cell(far + 200, far + 20)));
        out.line(finder.find(new Cell(far, 9_000_000), new Cell(far + 200, 8_000_000))
                .waypoints());
        out.field(finder.flowTo(List.of(new Cell(GIANT - 1, GIANT - 1)), 6));
    }

    private static void endlessMaze(Transcript out, Moves moves) {
        ChunkedMaze maze = new Endless(GIANT + 1, GIANT + 1, 8).maze();
        int far = GIANT / 2 + 1;
        out.route(PathFinder.on(maze, moves).find(new Cell(far, far), new Cell(far + 100, far + 80)));
    }

    private static void sight(Transcript out, Moves moves) {
        Dice dice = new Dice(9);
        FieldOfView view = FieldOfView.over(rubble()).withMoves(moves);
        for (FieldOfView each : List.of(view, view.withWrap(true, true))) {
            for (int radius = 0; radius <= 24; radius += 8) {
                out.line(each.compute(anyCell(dice), radius).cells());
                out.line(each.canSee(anyCell(dice), anyCell(dice), radius));
            }
        }
        FieldOfView pillars = FieldOfView.over((row, col) -> row % 5 != 0 || col % 3 != 0);
        out.line(pillars.withMoves(moves).compute(GIANT + 1, GIANT, 10).cells());
    }

    private static void graph(Transcript out) {
        ChunkedMaze maze = Generator.KRUSKAL.generate(21, 21, 10);
        Loops.open(maze, 0.2, new Dice(10));
        out.maze(maze);
        Graph graph = Graph.of(maze);
        List<Vertex> vertices = graph.getVertices();
        Vertex first = vertices.get(0);
        Vertex last = vertices.get(vertices.size() - 1);
        out.line(graph.components().size(), places(graph.cutVertices()));
        graph.bridges().forEach(edge -> out.line(places(List.of(edge.from(), edge.to()))));
        graph.minimumSpanningForest().forEach(edge -> out.line(places(List.of(edge.from(), edge.to())), edge.weight()));
        out.line(places(graph.shortestPathsFrom(first).pathTo(last)));
        out.line(places(graph.breadthFirstFrom(first).pathTo(last)));
        out.line(places(graph.findPath(first, last, last::distance).nodes()));
    }

    private static void graphSearch(Transcript out) {
        GraphSearch.Successors<Integer> steps = (number, next) -> {
            next.accept(number + 1, 1.1);
            next.accept(number * 3 % 1_000, 2.7);
        };
        GraphRoute<Integer> route = GraphSearch.between(1, 998, steps).finish();
        out.line(route.status(), route.cost(), route.nodes());
        GraphRoute<Integer> tired =
                GraphSearch.between(1, -1, steps).withBudget(500).finish();
        out.line(tired.status(), tired.bestSoFar().nodes());
        GraphRange<Integer> range = GraphSearch.reachableFrom(1, 12, steps);
        range.nodes()
                .forEach(node ->
                        out.line(node, range.costTo(node), range.routeTo(node).nodes()));
    }

    private static void costMap(Transcript out) {
        CostMap costs = new CostMap(WIDTH, HEIGHT);
        Dice dice = new Dice(15);
        for (double cost : List.of(3.0, 255.0, 0.0, Double.POSITIVE_INFINITY, 0.1, CostMap.HIGHEST_COST, 1.0)) {
            costs.fill(anyCell(dice), anyCell(dice), cost);
            out.line(costs.getLeastCost(), costs.storedAreas());
            routes(out, PathFinder.on(rubble(), Moves.EIGHT, PathOptions.DEFAULT.withCosts(costs)));
        }
    }

    private static void equality(Transcript out) {
        PathOptions wide = PathOptions.DEFAULT.withMoverSize(2, 1);
        PathOptions same = PathOptions.DEFAULT.withMoverSize(2, 1);
        out.line(wide, wide.equals(same), wide.hashCode() == same.hashCode(), wide.equals(wide.withNearest(true)));
        out.line(new Cell(1, 2).equals(new Cell(1, 2)), new Area(1, 2, 3, 4).equals(new Area(1, 2, 3, 5)));
    }

    private static void refusals(Transcript out) {
        out.refusal(() -> new ChunkedMaze(-1, 5));
        out.refusal(() -> rubble().isOpen(HEIGHT, 0));
        out.refusal(() -> new Dense1DMaze(3, 3).setCell(0, 3, true));
        out.refusal(() -> PathFinder.on(rubble(), Moves.EIGHT).find(new Cell(0, 0), new Cell(0, WIDTH)));
        out.refusal(() -> PathOptions.DEFAULT.withMoverSize(0));
    }

    private static List<Cell> places(List<Vertex> vertices) {
        return vertices.stream()
                .map(vertex -> new Cell(vertex.getY(), vertex.getX()))
                .toList();
    }
}
