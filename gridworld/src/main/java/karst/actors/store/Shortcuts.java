package karst.actors.store;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Lets GridWorld's classes take short cuts through each other. They can gain no public or protected member for that,
 * since some student's subclass may already use its name.
 */
public final class Shortcuts {
    /** It is known by name, as it depends on the classes that depend on this one. */
    private static final String JUMPING_CRITTER = "karst.actors.JumpingCritter";

    private static final ClassValue<Boolean> JUMPERS = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> critter) {
            Class<?> ancestor = critter;
            while (ancestor != null && !ancestor.getName().equals(JUMPING_CRITTER)) {
                ancestor = ancestor.getSuperclass();
            }
            return ancestor != null
                    && !new Overrides(ancestor, "getMoveLocations", "selectMoveLocation").areIn(critter);
        }
    };

    private static volatile Function<@Nullable Object, @Nullable Occupants<?>> opener = grid -> null;

    private Shortcuts() {}

    /** Is called by BoundedGrid, with the way to its private occupants. */
    public static void provide(Function<@Nullable Object, @Nullable Occupants<?>> way) {
        opener = way;
    }

    /** Returns a grid's occupants if reading them directly gives what its methods would; and else null. */
    public static @Nullable Occupants<?> occupantsOf(@Nullable Object grid) {
        return opener.apply(grid);
    }

    /** Tells whether a class of critter chooses its moves exactly as a JumpingCritter does. */
    public static boolean jumpsAnywhere(Class<?> critter) {
        return JUMPERS.get(critter);
    }
}
