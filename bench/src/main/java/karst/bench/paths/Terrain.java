package karst.bench.paths;

import java.util.Arrays;
import java.util.List;
import karst.generate.Dice;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;

/** What the cells of a map cost. Each kind is always the same for a map. */
final class Terrain {
    private static final int LEAST_SIDE = 4;
    private static final int MOST_SIDE = 32;
    private static final int CELLS_PER_PATCH = 300;
    private static final int POND_RADIUS = 5;
    private static final int ROAD_CELLS = 121;

    /** Costs are kept in halves, so that each takes a byte. */
    private static final double UNIT = 0.5;

    private final int width;
    private final byte[][] costs;
    private boolean plain = true;
    private double least = 1;

    /** Makes plain ground. */
    Terrain(ChunkedMaze maze) {
        this.width = maze.getWidth();
        this.costs = new byte[maze.getHeight()][width];
        for (byte[] row : costs) {
            Arrays.fill(row, (byte) (1 / UNIT));
        }
    }

    /** Strews rectangles that cost 1 to 9, which cover about two thirds of the map. */
    static Terrain patches(ChunkedMaze maze) {
        Terrain terrain = new Terrain(maze);
        Dice dice = new Dice(1);
        for (int patch = 0; patch < maze.getWidth() * maze.getHeight() / CELLS_PER_PATCH; patch++) {
            int top = dice.nextInt(maze.getHeight());
            int left = dice.nextInt(maze.getWidth());
            terrain.fill(top, left, side(dice), side(dice), 1 + dice.nextInt(9));
        }
        return terrain;
    }

    /** Lays 11 x 11 cells that cost 5 over the middle of a route. */
    static Terrain pond(ChunkedMaze maze, List<Cell> route) {
        Terrain terrain = new Terrain(maze);
        Cell middle = route.get(route.size() / 2);
        terrain.fill(
                middle.row() - POND_RADIUS, middle.col() - POND_RADIUS, 2 * POND_RADIUS + 1, 2 * POND_RADIUS + 1, 5);
        return terrain;
    }

    /** Halves the cost of as many cells, along the middle of a route. */
    static Terrain road(ChunkedMaze maze, List<Cell> route) {
        Terrain terrain = new Terrain(maze);
        route.stream()
                .skip(Math.max(0, (route.size() - ROAD_CELLS) / 2))
                .limit(ROAD_CELLS)
                .forEach(cell -> terrain.fill(cell.row(), cell.col(), 1, 1, 0.5));
        return terrain;
    }

    private static int side(Dice dice) {
        return LEAST_SIDE + dice.nextInt(MOST_SIDE - LEAST_SIDE + 1);
    }

    private void fill(int top, int left, int rows, int cols, double cost) {
        for (int row = Math.max(0, top); row < Math.min(costs.length, top + rows); row++) {
            Arrays.fill(costs[row], Math.max(0, left), Math.min(width, left + cols), (byte) (cost / UNIT));
        }
        plain = false;
        least = Math.min(least, cost);
    }

    boolean isPlain() {
        return plain;
    }

    double least() {
        return least;
    }

    double costAt(int row, int col) {
        return costs[row][col] * UNIT;
    }

    boolean areAlike(int row, int col, int otherRow, int otherCol) {
        return costs[row][col] == costs[otherRow][otherCol];
    }

    CostMap toCostMap() {
        return CostMap.of(width, costs.length, this::costAt);
    }
}
