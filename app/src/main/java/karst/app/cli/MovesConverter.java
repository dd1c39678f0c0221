package karst.app.cli;

import java.util.Arrays;
import java.util.Locale;
import karst.path.Moves;
import picocli.CommandLine.ITypeConverter;

/** Reads the value of {@code --moves}. */
public final class MovesConverter implements ITypeConverter<Moves> {
    /** Returns what {@code --moves} calls some moves. */
    public static String nameOf(Moves moves) {
        return switch (moves) {
            case FOUR -> "4";
            case EIGHT -> "8";
            case EIGHT_UNIFORM -> "8-uniform";
            default -> Values.nameOf(moves);
        };
    }

    @Override
    public Moves convert(String text) {
        return Arrays.stream(Moves.values())
                .filter(moves -> nameOf(moves).equals(text.strip().toLowerCase(Locale.ROOT)))
                .findFirst()
                .orElseThrow(() -> Values.isNot(
                        text,
                        "4, 8, 8-uniform, or hex- or staggered- with odd-rows, even-rows, odd-cols or even-cols"));
    }
}
