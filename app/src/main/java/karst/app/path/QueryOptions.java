package karst.app.path;

import java.nio.file.Path;
import karst.app.cli.Values;
import karst.sight.FieldOfView;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** The options that ask for something other than a route. */
final class QueryOptions {
    @Option(names = "--field", description = "Give each cell's distance to the nearest goal, and its next step.")
    boolean field;

    @Option(names = "--flee", description = "Likewise, but the cells of --to are threats, and the steps lead away.")
    boolean flee;

    @Option(
            names = "--range",
            paramLabel = "COST",
            converter = DistanceConverter.class,
            description = "End the field at this distance.")
    double range = Double.POSITIVE_INFINITY;

    @Option(
            names = "--reach",
            paramLabel = "COST",
            converter = DistanceConverter.class,
            description = "List where the mover can go for this much.")
    @Nullable
    Double reach;

    @Option(
            names = "--view",
            paramLabel = "RADIUS",
            converter = RadiusConverter.class,
            description = "List what is seen from the start, walls included.")
    @Nullable
    Integer view;

    @Option(names = "--sight", description = "Tell whether the straight line from --from to --to is clear.")
    boolean sight;

    @Option(names = "--scenario", paramLabel = "FILE", description = "Answer every query of a Moving AI .scen file.")
    @Nullable
    Path scenario;

    @Option(names = "--prepare", description = "Spend time on the map first, to answer a scenario faster.")
    boolean prepare;

    boolean wantsField() {
        return field || flee;
    }

    /** Tells whether the answer is the cells around the start, for which no goal is needed. */
    boolean wantsSurroundings() {
        return reach != null || view != null;
    }

    static final class DistanceConverter implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            if (!text.matches(Values.NUMBER) || Double.isInfinite(Double.parseDouble(text))) {
                throw Values.isNot(text, "a distance of 0 or more, such as 40");
            }
            return Double.valueOf(text);
        }
    }

    static final class RadiusConverter implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("[0-9]{1,9}") || Integer.parseInt(text) > FieldOfView.MAX_RADIUS) {
                throw Values.isNot(text, "a whole number from 0 to " + FieldOfView.MAX_RADIUS);
            }
            return Integer.valueOf(text);
        }
    }
}
