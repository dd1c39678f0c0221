package karst.portability;

import karst.generate.Dice;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;
import karst.path.Links;
import karst.path.PathFinder;

/** The seeded maze, costs and links that the {@link Cases} share. */
final class Worlds {
    // More than one chunk of 64 x 64 each way, and even, so that hexes can wrap.
    static final int WIDTH = 72;
    static final int HEIGHT = 66;

    static final Cell WALLED_IN = new Cell(15, 15);

    private Worlds() {}

    /** Returns open ground with scattered walls, and a closed room around {@link #WALLED_IN}. */
    static ChunkedMaze rubble() {
        Dice dice = new Dice(11);
        ChunkedMaze maze = new ChunkedMaze(WIDTH, HEIGHT, true);
        for (int wall = 0; wall < WIDTH * HEIGHT / 12; wall++) {
            maze.setCell(dice.nextInt(HEIGHT), dice.nextInt(WIDTH), false);
        }
        maze.fill(new Cell(10, 10), new Cell(20, 20), false);
        maze.fill(new Cell(12, 12), new Cell(18, 18), true);
        return maze;
    }

    static CostMap terrain() {
        Dice dice = new Dice(12);
        CostMap costs = new CostMap(WIDTH, HEIGHT);
        for (int patch = 0; patch < 12; patch++) {
            costs.fill(anyCell(dice), anyCell(dice), 0.25 + 3 * dice.nextDouble());
        }
        return costs;
    }

    static Links links() {
        Dice dice = new Dice(13);
        Links links = new Links();
        for (int link = 0; link < 6; link++) {
            links.add(anyCell(dice), anyCell(dice), 3 * dice.nextDouble());
        }
        return links;
    }

    /** Rivers that are dear to cross, and cliffs that cannot be climbed. */
    static double stepCost(int fromRow, int fromCol, int toRow, int toCol) {
        if (toRow < fromRow && (toRow + toCol) % 9 == 0) {
            return Double.POSITIVE_INFINITY;
        }
        return fromCol / 8 == toCol / 8 ? 1 : 2.7;
    }

    /** Costs of 0 and infinity, which lead to the conversions that JavaScript makes differently. */
    static double extremeCost(int row, int col) {
        return (row * 5 + col) % 13 == 0 ? Double.POSITIVE_INFINITY : (row + col * 3) % 4;
    }

    static Cell anyCell(Dice dice) {
        return new Cell(dice.nextInt(HEIGHT), dice.nextInt(WIDTH));
    }

    /** Returns a cell where the mover fits. */
    static Cell place(PathFinder finder, Dice dice) {
        Cell cell = anyCell(dice);
        while (!finder.fits(cell)) {
            cell = anyCell(dice);
        }
        return cell;
    }
}
