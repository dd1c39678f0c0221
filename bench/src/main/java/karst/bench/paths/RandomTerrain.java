package karst.bench.paths;

import java.util.Arrays;
import karst.generate.Dice;
import karst.path.CostMap;

/** Plain ground strewn with rectangles that cost 1 to 9, which cover about two thirds of it. Always the same. */
final class RandomTerrain {
    private static final int LEAST_SIDE = 4;
    private static final int MOST_SIDE = 32;
    private static final int CELLS_PER_PATCH = 300;

    private final int width;
    private final byte[][] costs;

    RandomTerrain(int width, int height) {
        this.width = width;
        this.costs = new byte[height][width];
        for (byte[] row : costs) {
            Arrays.fill(row, (byte) 1);
        }
        Dice dice = new Dice(1);
        for (int patch = 0; patch < width * height / CELLS_PER_PATCH; patch++) {
            int top = dice.nextInt(height);
            int left = dice.nextInt(width);
            int bottom = Math.min(height, top + side(dice));
            int right = Math.min(width, left + side(dice));
            byte cost = (byte) (1 + dice.nextInt(9));
            for (int row = top; row < bottom; row++) {
                Arrays.fill(costs[row], left, right, cost);
            }
        }
    }

    private static int side(Dice dice) {
        return LEAST_SIDE + dice.nextInt(MOST_SIDE - LEAST_SIDE + 1);
    }

    int costAt(int row, int col) {
        return costs[row][col];
    }

    CostMap toCostMap() {
        return CostMap.of(width, costs.length, this::costAt);
    }
}
