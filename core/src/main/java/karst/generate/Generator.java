package karst.generate;

import java.util.Locale;
import karst.maze.ChunkedMaze;
import karst.maze.DimensionException;
import karst.memory.MemoryBudget;

/**
 * The kinds of maze, cave and dungeon that Karst can make.
 *
 * <pre>{@code
 * ChunkedMaze level = Generator.CAVE.generate(79, 31, seed);
 * }</pre>
 *
 * <p>Every kind is walled all round, and straight steps lead from each open cell to every other. A seed gives the same
 * result on every machine. In a maze the rooms are the cells at odd rows and columns, so an even side leaves a thicker
 * last wall. Later releases may add kinds.
 *
 * <p>Any number of threads may generate at once, each with its own dice. The result takes a bit for each cell; the work
 * takes two more, and for {@link #KRUSKAL} ten.
 */
public enum Generator {
    /** Long winding passages with few dead ends. */
    BACKTRACKER(Backtracker::dig, Routes.ONE),

    /** Many short dead ends, and no grain. */
    KRUSKAL(RandomizedKruskal::dig, Routes.ONE),

    /** Passages that spread from one room, with the most dead ends. */
    PRIM(RandomizedPrim::dig, Routes.ONE),

    /** Any perfect maze, each as likely as the next. */
    WILSON(Wilson::dig, Routes.ONE),

    /** A maze made row by row, with little grain. */
    ELLER(Eller::dig, Routes.ONE),

    /** Winding passages with the fewest dead ends. */
    HUNT_AND_KILL(HuntAndKill::dig, Routes.ONE),

    /** One passage along the north wall, which every room reaches without a step south. */
    SIDEWINDER(Sidewinder::dig, Routes.ONE),

    /** Passages along the north and west walls, and a strong diagonal grain. */
    BINARY_TREE(BinaryTree::dig, Routes.ONE),

    /** Boxes within boxes: long straight walls with one door each. */
    DIVISION(RecursiveDivision::dig, Routes.ONE),

    /** Rounded caverns, joined by tunnels. */
    CAVE(CellularCave::dig, Routes.MANY),

    /** Rectangular rooms, joined by corridors. */
    DUNGEON(Dungeon::dig, Routes.MANY),

    /** A maze of any size that is computed as it is read. See {@link Endless}. */
    ENDLESS((width, height, dice) -> new Endless(width, height, dice.nextLong()).maze(), Routes.MANY);

    private interface Algorithm {
        ChunkedMaze dig(int width, int height, Dice dice);
    }

    /** How many routes may join two open cells. */
    private enum Routes {
        ONE,
        MANY
    }

    @SuppressWarnings("ImmutableEnumChecker") // An algorithm has no state.
    private final Algorithm algorithm;

    private final Routes routes;

    Generator(Algorithm algorithm, Routes routes) {
        this.algorithm = algorithm;
        this.routes = routes;
    }

    /**
     * Makes one, in time linear in the area; {@link #WILSON} takes a logarithm more, and {@link #ENDLESS} none.
     *
     * @param width in cells, walls included
     * @param height likewise
     * @throws DimensionException if a side is below 3; or, unless it is endless, if there are more than 2<sup>30</sup>
     *     cells or the work would not fit in the heap
     */
    public ChunkedMaze generate(int width, int height, long seed) {
        return this == ENDLESS ? new Endless(width, height, seed).maze() : generate(width, height, new Dice(seed));
    }

    /**
     * Makes one with dice that go on to decide other things, such as {@link Loops}. New dice give what {@link
     * #generate(int, int, long) their seed} gives, except that an endless maze rolls them for a seed of its own.
     *
     * @throws DimensionException for the same sizes
     */
    public ChunkedMaze generate(int width, int height, Dice dice) {
        try {
            return algorithm.dig(width, height, dice);
        } catch (OutOfMemoryError full) {
            // The heap is large enough, but too much of it is taken.
            throw GeneratorLimits.heapTooSmall(width, height, MemoryBudget.heapBytes());
        }
    }

    /** Tells whether this kind makes perfect mazes, in which exactly one route joins any two rooms. */
    public boolean isPerfect() {
        return routes == Routes.ONE;
    }

    /** Returns the name as {@code karst generate} spells it, such as {@code hunt-and-kill}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
