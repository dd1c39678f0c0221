package karst.app.cli;

import java.util.Locale;
import karst.formats.map.MoveNames;
import karst.path.Moves;
import picocli.CommandLine.ITypeConverter;

/** Reads the value of {@code --moves}. */
public final class MovesConverter implements ITypeConverter<Moves> {
    @Override
    public Moves convert(String text) {
        return MoveNames.parse(text.strip().toLowerCase(Locale.ROOT))
                .orElseThrow(() -> Values.isNot(
                        text,
                        "4, 8, 8-uniform, or hex- or staggered- with odd-rows, even-rows, odd-cols or even-cols"));
    }
}
