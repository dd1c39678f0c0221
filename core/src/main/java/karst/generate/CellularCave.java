package karst.generate;

import karst.maze.ChunkedMaze;

/**
 * Caves by a cellular automaton: start from noise, and let each cell follow the majority of the nine around it until
 * caverns form. Then fill in the pockets that are too small to be worth a visit, and join the rest with a {@link
 * CavernConnector}.
 */
final class CellularCave {
    private static final int GENERATIONS = 4;
    private static final int SMALLEST_CAVERN = 16;

    private CellularCave() {}

    static ChunkedMaze dig(int width, int height, Dice dice) {
        GeneratorLimits.check(width, height, 2 * LevelBitmap.bytesFor(width, height));
        LevelBitmap level = LevelBitmap.of(width, height, first -> noise(dice));
        for (int generation = 0; generation < GENERATIONS; generation++) {
            level = smoothed(level);
        }
        fillPockets(level);
        if (level.nextOpen(0) == LevelBitmap.NONE) { // There was no room for a cavern to form.
            level.open(0, 0, height - 1, width - 1);
        }
        CavernConnector.joinCaverns(level, dice);
        return level.toMaze();
    }

    /** Opens 17 cells in 32. With more the caverns run together into one hall, and with fewer they drift apart. */
    private static long noise(Dice dice) {
        long half = dice.nextLong();
        long sixteenth = -1L;
        for (int halving = 0; halving < 4; halving++) {
            sixteenth &= dice.nextLong();
        }
        return half | sixteenth;
    }

    private static LevelBitmap smoothed(LevelBitmap level) {
        return LevelBitmap.of(level.width(), level.height(), first -> majority(level, first));
    }

    /** Counts for 64 cells at once: a bit of {@code three} is set once three open cells are seen around that cell. */
    private static long majority(LevelBitmap level, int first) {
        long one = 0;
        long two = 0;
        long three = 0;
        long four = 0;
        long five = 0;
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                long open = level.openBits(first + down * level.width() + across);
                five |= four & open;
                four |= three & open;
                three |= two & open;
                two |= one & open;
                one |= open;
            }
        }
        return five;
    }

    private static void fillPockets(LevelBitmap level) {
        LevelBitmap unseen = level.copy();
        for (int cell = unseen.nextOpen(0); cell != LevelBitmap.NONE; cell = unseen.nextOpen(cell)) {
            if (unseen.closeRegion(cell) < SMALLEST_CAVERN) {
                level.closeRegion(cell);
            }
        }
    }
}
