package karst.generate;

import java.util.Locale;
import karst.maze.ChunkedMaze;

/** The kinds of maze, cave and dungeon that Karst can make. A seed gives the same one on every machine. */
public enum Generator {
    BACKTRACKER,
    ENDLESS;

    /**
     * Makes one.
     *
     * @param width in cells, walls included
     * @param height likewise
     * @throws karst.maze.DimensionException if the size does not suit this kind
     */
    public ChunkedMaze generate(int width, int height, long seed) {
        return this == ENDLESS
                ? new Endless(width, height, seed).maze()
                : Backtracker.dig(width, height, new Dice(seed));
    }

    /** Returns the name as {@code karst generate} spells it, such as {@code hunt-and-kill}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
