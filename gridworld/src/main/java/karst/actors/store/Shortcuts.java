package karst.actors.store;

import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Lets GridWorld's classes read a bounded grid's occupants directly, where no subclass could notice. They can gain no
 * public or protected member for that, since some student's subclass may already use its name.
 */
public final class Shortcuts {
    private static volatile BiFunction<@Nullable Object, Question, @Nullable Occupants<?>> opener =
            (grid, asked) -> null;

    /** What the caller would otherwise ask the grid. */
    public enum Question {
        /** Its sizes, and which cells are valid and what they hold. */
        CELLS,

        /** That, and the list of its occupied cells. */
        OCCUPIED,

        /** That, and what is around a cell. */
        ADJACENT
    }

    private Shortcuts() {}

    /** Is called by BoundedGrid, with the way to its private occupants. */
    public static void provide(BiFunction<@Nullable Object, Question, @Nullable Occupants<?>> way) {
        opener = way;
    }

    /** Returns a grid's occupants if they give the very answers that its methods would; and else null. */
    public static @Nullable Occupants<?> occupantsOf(@Nullable Object grid, Question asked) {
        return opener.apply(grid, asked);
    }
}
