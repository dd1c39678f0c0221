package karst.generate;

import java.util.function.IntPredicate;

/** Joins caverns from north to south, each by a short crooked tunnel to those that are joined already. */
final class CavernConnector {
    private static final int FIRST_RADIUS = 4;

    private final LevelBitmap level;
    private final Dice dice;

    /** The caverns that are still to be joined. Any other open cell can be reached from the first cavern. */
    private final LevelBitmap apart;

    private CavernConnector(LevelBitmap level, Dice dice) {
        this.level = level;
        this.dice = dice;
        apart = level.copy();
    }

    /** Leaves one region in a level that has one or more. */
    static void joinCaverns(LevelBitmap level, Dice dice) {
        new CavernConnector(level, dice).joinAll();
    }

    private void joinAll() {
        apart.closeRegion(apart.nextOpen(0));
        for (int first = apart.nextOpen(0); first != LevelBitmap.NONE; first = apart.nextOpen(first)) {
            // Looking to and fro finds a place where the wall between the two is thin.
            int start = nearest(nearest(first, this::isJoined), apart::isOpen);
            dig(start, nearest(start, this::isJoined));
            apart.closeRegion(start);
        }
    }

    private boolean isJoined(int cell) {
        return level.isOpen(cell) && !apart.isOpen(cell);
    }

    /** Searches ever larger squares for a cell that must exist. */
    private int nearest(int from, IntPredicate wanted) {
        int found = LevelBitmap.NONE;
        for (int radius = FIRST_RADIUS; found == LevelBitmap.NONE; radius *= 2) {
            found = nearestWithin(radius, from / level.width(), from % level.width(), wanted);
        }
        return found;
    }

    private int nearestWithin(int radius, int fromRow, int fromCol, IntPredicate wanted) {
        int found = LevelBitmap.NONE;
        int least = Integer.MAX_VALUE;
        for (int row = Math.max(0, fromRow - radius); row <= Math.min(level.height() - 1, fromRow + radius); row++) {
            for (int col = Math.max(0, fromCol - radius); col <= Math.min(level.width() - 1, fromCol + radius); col++) {
                int distance = Math.abs(row - fromRow) + Math.abs(col - fromCol);
                if (distance < least && wanted.test(level.at(row, col))) {
                    found = level.at(row, col);
                    least = distance;
                }
            }
        }
        return found;
    }

    /** Digs two cells wide, taking the steps down and the steps across in random order. */
    private void dig(int start, int goal) {
        int row = start / level.width();
        int col = start % level.width();
        int goalRow = goal / level.width();
        int goalCol = goal % level.width();
        for (int steps = Math.abs(goalRow - row) + Math.abs(goalCol - col); steps > 0; steps--) {
            level.open(row, col, row + 1, col + 1);
            if (dice.nextInt(steps) < Math.abs(goalRow - row)) {
                row += Integer.signum(goalRow - row);
            } else {
                col += Integer.signum(goalCol - col);
            }
        }
        level.open(row, col, row + 1, col + 1);
    }
}
