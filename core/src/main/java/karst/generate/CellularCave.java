package karst.generate;

import karst.maze.ChunkedMaze;

/**
 * A cellular automaton: start from noise, and let each cell follow the majority of the nine around it until caverns
 * form. Then fill in the pockets that are too small to be worth a visit, and dig {@link CavernConnector} to the rest.
 */
final class CellularCave {
    private static final int GENERATIONS = 4;
    private static final int SMALLEST_CAVERN = 16;

    private CellularCave() {}

    static ChunkedMaze dig(int width, int height, Dice dice) {
        GeneratorLimits.check(width, height, 2 * LevelBitmap.bytesFor(width, height));
        LevelBitmap rock = LevelBitmap.of(width, height, first -> noise(dice));
        for (int generation = 0; generation < GENERATIONS; generation++) {
            rock = smoothed(rock);
        }
        fillPockets(rock);
        if (rock.nextOpen(0) == LevelBitmap.NONE) { // There was no room for a cavern to form.
            rock.open(0, 0, height - 1, width - 1);
        }
        CavernConnector.joinCaverns(rock, dice);
        return rock.toMaze();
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

    private static LevelBitmap smoothed(LevelBitmap rock) {
        return LevelBitmap.of(rock.width(), rock.height(), first -> majority(rock, first));
    }

    /** Counts for 64 cells at once: a bit of {@code three} is set once three open cells are seen around that cell. */
    private static long majority(LevelBitmap rock, int first) {
        long one = 0;
        long two = 0;
        long three = 0;
        long four = 0;
        long five = 0;
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                long open = rock.openBits(first + down * rock.width() + across);
                five |= four & open;
                four |= three & open;
                three |= two & open;
                two |= one & open;
                one |= open;
            }
        }
        return five;
    }

    private static void fillPockets(LevelBitmap rock) {
        LevelBitmap unseen = rock.copy();
        for (int cell = unseen.nextOpen(0); cell != LevelBitmap.NONE; cell = unseen.nextOpen(cell)) {
            if (unseen.closeRegion(cell) < SMALLEST_CAVERN) {
                rock.closeRegion(cell);
            }
        }
    }
}
