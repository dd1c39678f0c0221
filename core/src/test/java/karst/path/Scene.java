package karst.path;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
        COMPUTED(0.5, 0.5, 0.5, 1, 1, 1, 1, 1, 1.7, 4, 4, WALL);

        private final double[] costs;

        Terrain(double... costs) {
            this.costs = costs;
        }
    }

    final ChunkedMaze maze;
    final PathOptions options;
    final PlainDijkstra oracle;

    private final Random random;
    private final Terrain terrain;
    private final CostMap costs;
    private final int width;
    private final int height;
    private final int offset;

    /** A scene in a giant world is a cave somewhere in solid rock, so that the oracle can still flood it. */
    Scene(Random random, Moves moves, int moverSize, Terrain terrain, boolean giant) {
        this.random = random;
        this.terrain = terrain;
        width = 1 + random.nextInt(80);
        height = 1 + random.nextInt(50);
        offset = giant ? GIANT / 2 + random.nextInt(64) : 0;
        maze = new ChunkedMaze(giant ? GIANT : width, giant ? GIANT : height, false);
        costs = new CostMap(maze.getWidth(), maze.getHeight());
        double walls = random.nextDouble() * 0.45 / moverSize / moverSize;
        int patch = 1 + random.nextInt(2) * random.nextInt(12);
        for (int row = 0; row < height; row++) {
            for (int col = 0; col < width; col++) {
                maze.setCell(offset + row, offset + col, random.nextDouble() >= walls);
                boolean anew = row % patch == 0 && col % patch == 0;
                double cost = anew ? anyCost() : costs.get(offset + row - row % patch, offset + col - col % patch);
                costs.set(offset + row, offset + col, cost);
            }
        }
        PathOptions sized = PathOptions.DEFAULT.withMoverSize(moverSize);
        options = switch (terrain) {
            case NONE -> sized;
            case COMPUTED -> sized.withCosts(0.5, costs::get);
            default -> sized.withCosts(costs);
        };
        oracle = new PlainDijkstra(maze, moves, moverSize, costs::get);
    }

    Cell anyCell() {
        return new Cell(offset + random.nextInt(height), offset + random.nextInt(width));
    }

    List<Cell> someCells() {
        return Stream.generate(this::anyCell)
                .limit(random.nextBoolean() ? 1 : random.nextInt(6))
                .toList();
    }

    /** Returns every cell of the scene, and the ring around it. */
    List<Cell> everyCell() {
        return IntStream.range(0, (width + 2) * (height + 2))
                .mapToObj(index -> new Cell(offset + index / (width + 2) - 1, offset + index % (width + 2) - 1))
                .toList();
    }

    void edit() {
        Cell cell = anyCell();
        switch (random.nextInt(8)) {
            case 0 -> maze.fill(new Cell(cell.row(), offset), new Cell(cell.row(), offset + width - 1), false);
            case 1 -> maze.fill(cell, new Cell(anyCell().row(), cell.col()), random.nextBoolean());
            case 2 -> costs.fill(cell, anyCell(), anyCost());
            case 3, 4 -> maze.setCell(cell.row(), cell.col(), !maze.isOpen(cell.row(), cell.col()));
            default -> {}
        }
    }

    private double anyCost() {
        return terrain.costs[random.nextInt(terrain.costs.length)];
    }
}
