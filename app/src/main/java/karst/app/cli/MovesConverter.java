package karst.app.cli;

import java.util.Locale;
import karst.formats.MapFile;
import karst.formats.map.MoveNames;
import karst.path.Moves;
import karst.text.Refusal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;

/** Reads the value of {@code --moves}. */
public final class MovesConverter implements ITypeConverter<Moves> {
    /**
     * Returns the moves that are given, or else the map's or the usual ones. It refuses those for cells of another
     * shape.
     */
    public static Moves movesOn(MapFile map, @Nullable Moves given, Moves usual) {
        Moves own = map.moves().orElse(given == null ? usual : given);
        if (given != null && given != own && !(given.isSquare() && own.isSquare())) {
            throw new Refusal("--moves " + MoveNames.of(given) + " does not suit the map, whose cells are "
                    + (own.isSquare() ? "squares" : MoveNames.of(own)));
        }
        return given == null ? own : given;
    }

    @Override
    public Moves convert(String text) {
        return MoveNames.parse(text.strip().toLowerCase(Locale.ROOT))
                .orElseThrow(() -> Values.isNot(
                        text,
                        "4, 8, 8-uniform, or hex- or staggered- with odd-rows, even-rows, odd-cols or even-cols"));
    }
}
