package karst.formats.map;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import karst.path.Moves;

/** The names of {@link Moves} in files and messages, which are those of the command line, such as hex-odd-rows. */
public final class MoveNames {
    private MoveNames() {}

    /** Returns the name of some moves. Files hold it, so it never changes. */
    public static String of(Moves moves) {
        return switch (moves) {
            case FOUR -> "4";
            case EIGHT -> "8";
            case EIGHT_UNIFORM -> "8-uniform";
            default -> moves.name().toLowerCase(Locale.ROOT).replace('_', '-');
        };
    }

    /** Returns the moves of a name, if there are any. */
    public static Optional<Moves> parse(String name) {
        return Arrays.stream(Moves.values())
                .filter(moves -> of(moves).equals(name))
                .findFirst();
    }
}
