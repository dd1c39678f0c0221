package karst.path;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;

/** A random map, a mover on it, and its terrain, which can be edited and asked about at random. */
final class Scene {
    private static final int GIANT = 60_000_000;
    private static final double WALL = Double.POSITIVE_INFINITY;

    /** The kinds of terrain, each as the costs that its cells are drawn from. */
    enum Terrain {
        NONE(1),
        DIGITS(1, 1, 1, 2, 5, 9),
        FRACTIONS(0.1, 0.3, 0.7, 1, 1.0001, 2.5),
        EXTREMES(0, 1e-6, 1, 1, 300, 1e7),
        BARRED(1, 1, 1, 1, 1, 1, 2, 2, 3, 3, 3, WALL),
        COMPUTED(0.5, 0.5, 0.5, 1, 1, 1, 1, 1, 1.7, 4, 4, WALL),
        SPARSE(DoubleStream.concat(DoubleStream.of(0.3, 0.5, 2, 7, WALL), DoubleStream.generate(() -> 1))
                .limit(250)
                .toArray());

        private final double[] costs;

        Terrain(double... costs) {
            this.costs = costs;
        }
    }

    /** What a scene may have beside its moves and its terrain. */
    enum Feature {
        CORNERS,
        WRAP,
        LINKS,
        STEP_COSTS,
        OCCUPIED,
        LARGE_MOVER;

        /** Returns every set that has a meaning with some moves. */
        static List<Set<Feature>> setsFor(Moves moves) {
            List<Set<Feature>> sets = new ArrayList<>();
            for (int bits = 0; bits < 1 << values().length; bits++) {
                Set<Feature> set = EnumSet.allOf(Feature.class);
                int chosen = bits;
                set.removeIf(feature -> !isIn(chosen, feature));
                boolean hasCorners = moves != Moves.FOUR && !moves.isHex();
                if ((hasCorners || !set.contains(CORNERS)) && (moves.isSquare() || !set.contains(LARGE_MOVER))) {
                    sets.add(set);
                }
            }
            return sets;
        }

        private static boolean isIn(int bits, Feature feature) {
            return (bits >> List.of(values()).indexOf(feature) & 1) != 0;
        }
    }

    final ChunkedMaze maze;
    final PathOptions options;
    final List<Cell> occupied;

    private final Random random;
    private final Moves moves;
    private final Terrain terrain;
    private final Set<Feature> features;
    private final CostMap costs;
    private final Links links = new Links();
    private final List<Cell> newWalls = new ArrayList<>();
    private final PlainMover mover;
    private final int width;
    private final int height;
    private final int top;
    private final int left;

    /**
     * A scene in a giant world is a cave somewhere in solid rock, so that the oracle can still flood it. It lies across
     * each edge that is joined.
     */
    Scene(Random random, Moves moves, Set<Feature> features, Terrain terrain, boolean giant) {
        this.random = random;
        this.moves = moves;
        this.terrain = terrain;
        this.features = features;
        int wraps = amountOf(Feature.WRAP, 3);
        boolean wrapsRows = (wraps & 1) != 0;
        boolean wrapsCols = (wraps & 2) != 0;
        boolean wide = random.nextBoolean();
        width = side(wide ? 80 : 30, wrapsCols && moves.name().endsWith("COLS"));
        height = side(wide ? 30 : 80, wrapsRows && moves.shiftsRows());
        top = giant ? offset(wrapsRows, height) : 0;
        left = giant ? offset(wrapsCols, width) : 0;
        maze = new ChunkedMaze(giant ? GIANT : width, giant ? GIANT : height, false);
        costs = new CostMap(maze.getWidth(), maze.getHeight());
        Corners corners = Corners.values()[amountOf(Feature.CORNERS, 2)];
        int moverCells = amountOf(Feature.LARGE_MOVER, 8);
        mover = new PlainMover(
                maze,
                new PlainSteps(moves, corners, wrapsRows ? maze.getHeight() : 0, wrapsCols ? maze.getWidth() : 0),
                1 + moverCells % 3,
                1 + moverCells / 3,
                costs::get,
                features.contains(Feature.STEP_COSTS) ? anyStepCosts() : null,
                new LinkedHashMap<>());
        scatterWallsAndCosts();
        addLinks();
        occupied = anyCrowd();
        options = withCosts(PathOptions.DEFAULT
                .withMoverSize(mover.width(), mover.height())
                .withCorners(corners)
                .withWrap(wrapsRows, wrapsCols)
                .withLinks(links));
    }

    /** Makes a scene with any features, and now and then with none. */
    static Scene any(Random random, Moves moves, Terrain terrain, boolean giant) {
        List<Set<Feature>> sets = Feature.setsFor(moves);
        return new Scene(
                random, moves, sets.get(random.nextInt(4) > 0 ? random.nextInt(sets.size()) : 0), terrain, giant);
    }

    PathFinder finder(PathOptions chosen) {
        return PathFinder.on(maze, moves, chosen).avoiding(occupied);
    }

    /** Returns the oracle for a query with these ends, at which no cell counts as occupied. */
    PlainDijkstra oracle(List<Cell> goals, Cell... start) {
        return new PlainDijkstra(mover.avoiding(
                occupied, Stream.concat(goals.stream(), Stream.of(start)).toList()));
    }

    boolean canSmooth() {
        return (moves == Moves.FOUR || moves == Moves.EIGHT) && !features.contains(Feature.STEP_COSTS);
    }

    Cell anyCell() {
        return cellAt(random.nextInt(height), random.nextInt(width));
    }

    List<Cell> someCells() {
        return Stream.generate(this::anyCell)
                .limit(random.nextBoolean() ? 1 : random.nextInt(6))
                .toList();
    }

    /** Returns a rectangle of up to 7 x 7 cells. */
    Area anyArea() {
        Cell corner = anyCell();
        return new Area(
                corner.row(),
                corner.col(),
                Math.min(corner.row() + random.nextInt(7), maze.getHeight() - 1),
                Math.min(corner.col() + random.nextInt(7), maze.getWidth() - 1));
    }

    /** Returns every cell of the scene, and the ring around it. */
    List<Cell> everyCell() {
        return IntStream.range(0, (width + 2) * (height + 2))
                .mapToObj(index -> cellAt(index / (width + 2) - 1, index % (width + 2) - 1))
                .distinct()
                .toList();
    }

    void edit() {
        int row = random.nextInt(height);
        int col = random.nextInt(width);
        Cell cell = cellAt(row, col);
        switch (random.nextInt(8)) {
            case 0 -> forEachPart(row, 0, row, width - 1, (one, other) -> maze.fill(one, other, false));
            case 1 -> {
                boolean open = random.nextBoolean();
                forEachPart(random.nextInt(row + 1), col, row, col, (one, other) -> maze.fill(one, other, open));
            }
            case 2 -> {
                double cost = anyCost();
                forEachPart(row / 2, col / 3, row, col, (one, other) -> costs.fill(one, other, cost));
            }
            case 3, 4 -> maze.setCell(cell.row(), cell.col(), !maze.isOpen(cell.row(), cell.col()));
            case 5, 6 -> editLinks();
            default -> {}
        }
    }

    /** Gives a cell another cost, or if it is open makes it a wall; or undoes the latest such wall. */
    void editWithoutOpening() {
        Cell cell = anyCell();
        int kind = random.nextInt(4);
        if (kind == 0 && !newWalls.isEmpty()) {
            Cell wall = newWalls.remove(newWalls.size() - 1);
            maze.setCell(wall.row(), wall.col(), true);
        } else if (kind == 1 && maze.isOpen(cell.row(), cell.col())) {
            maze.setCell(cell.row(), cell.col(), false);
            newWalls.add(cell);
        } else {
            Area area = random.nextBoolean() ? anyArea() : Area.between(cell, cell);
            costs.fill(new Cell(area.top(), area.left()), new Cell(area.bottom(), area.right()), anyCost());
        }
    }

    /** Returns 0 without a feature, and else a number from 1 to some most. */
    private int amountOf(Feature feature, int most) {
        return features.contains(feature) ? 1 + random.nextInt(most) : 0;
    }

    private int side(int most, boolean even) {
        int side = 1 + random.nextInt(random.nextInt(8) == 0 ? 4 : most);
        return even ? side + side % 2 : side;
    }

    private int offset(boolean wraps, int side) {
        return wraps ? GIANT - random.nextInt(side + 1) : GIANT / 2 + random.nextInt(64);
    }

    private Cell cellAt(int row, int col) {
        return mover.steps().wrapped(top + row, left + col);
    }

    private void scatterWallsAndCosts() {
        double walls = random.nextDouble() * (features.contains(Feature.CORNERS) || moves.isHex() ? 0.6 : 0.45);
        int patch = 1 + random.nextInt(2) * random.nextInt(12);
        for (int row = 0; row < height; row++) {
            for (int col = 0; col < width; col++) {
                Cell cell = cellAt(row, col);
                Cell first = cellAt(row - row % patch, col - col % patch);
                maze.setCell(cell.row(), cell.col(), random.nextDouble() * mover.width() * mover.height() >= walls);
                costs.set(cell.row(), cell.col(), cell.equals(first) ? anyCost() : costs.get(first.row(), first.col()));
            }
        }
    }

    private void addLinks() {
        int count = features.contains(Feature.LINKS) ? random.nextInt(2 << random.nextInt(7)) : 0;
        for (int added = 0; added < count; added++) {
            addLink();
        }
    }

    private List<Cell> anyCrowd() {
        int places = features.contains(Feature.OCCUPIED) ? width * height / (mover.width() * mover.height()) : 0;
        return Stream.generate(this::anyCell)
                .limit(places >> (2 + random.nextInt(5)))
                .toList();
    }

    private PathOptions withCosts(PathOptions plain) {
        StepCost steps = mover.stepCosts();
        PathOptions stepped = steps == null ? plain : plain.withStepCosts(0.5, steps);
        return switch (terrain) {
            case NONE -> stepped;
            case COMPUTED -> stepped.withCosts(0.5, costs::get);
            default -> stepped.withCosts(costs);
        };
    }

    private StepCost anyStepCosts() {
        double[] choices = {0.5, 1, 1, 1.5, 7, WALL, WALL, WALL, WALL, WALL};
        int used = 4 + random.nextInt(7);
        long salt = random.nextLong();
        return (fromRow, fromCol, toRow, toCol) -> {
            long hash = (((salt + fromRow) * 1_000_003 + fromCol) * 1_000_003 + toRow) * 1_000_003 + toCol;
            hash *= 0x9E3779B97F4A7C15L;
            return choices[(int) (((hash ^ hash >>> 29) * 0x9E3779B97F4A7C15L >>> 40) % used)];
        };
    }

    private void editLinks() {
        if (features.contains(Feature.LINKS) && random.nextBoolean()) {
            addLink();
        } else if (!mover.links().isEmpty()) {
            Cell from = mover.links().keySet().iterator().next();
            mover.links().remove(from).keySet().forEach(to -> links.remove(from, to));
        }
    }

    private void addLink() {
        Cell from = anyCell();
        Cell to = random.nextInt(4) > 0
                ? anyCell()
                : mover.steps().from(from).get(0).to();
        double cost = new double[] {0, 0.25, 1, 3, 20}[random.nextInt(5)];
        if (!from.equals(to)
                && to.row() >= 0
                && to.col() >= 0
                && to.row() < maze.getHeight()
                && to.col() < maze.getWidth()) {
            links.add(from, to, cost);
            mover.links().computeIfAbsent(from, any -> new HashMap<>()).put(to, cost);
        }
    }

    /** Gives opposite corners of each part of a rectangle of the scene, which a joined edge may cut in two. */
    private void forEachPart(int firstRow, int firstCol, int lastRow, int lastCol, BiConsumer<Cell, Cell> action) {
        int rowCut = Math.max(firstRow, Math.min(lastRow + 1, maze.getHeight() - top));
        int colCut = Math.max(firstCol, Math.min(lastCol + 1, maze.getWidth() - left));
        for (int[] rows : new int[][] {{firstRow, rowCut - 1}, {rowCut, lastRow}}) {
            for (int[] cols : new int[][] {{firstCol, colCut - 1}, {colCut, lastCol}}) {
                if (rows[0] <= rows[1] && cols[0] <= cols[1]) {
                    action.accept(cellAt(rows[0], cols[0]), cellAt(rows[1], cols[1]));
                }
            }
        }
    }

    private double anyCost() {
        return terrain.costs[random.nextInt(terrain.costs.length)];
    }
}
