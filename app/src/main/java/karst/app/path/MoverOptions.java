package karst.app.path;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.app.cli.Values;
import karst.formats.MapFile;
import karst.path.CellCost;
import karst.path.CostMap;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** The options that describe the mover: its moves, its size and its terrain costs. */
final class MoverOptions {
    /** A number with no sign, as an option's value. */
    @Option(
            names = "--moves",
            paramLabel = "4|8",
            converter = MovesConverter.class,
            description = "With 8, the default, diagonal steps are allowed but cut no corner.")
    private Moves moves = Moves.EIGHT;

    @Option(
            names = "--mover-size",
            paramLabel = "N",
            converter = SizeConverter.class,
            description = "The mover is N x N cells, and its cell is its top left one.")
    private int size = 1;

    @Option(
            names = "--cost",
            paramLabel = "DIGIT=COST",
            converter = CostOverrideConverter.class,
            description = "This mover's own cost for a terrain, as in 5=0.5 or 9=wall. May be repeated.")
    private List<CostOverride> overrides = new ArrayList<>();

    @Option(names = "--ignore-costs", description = "All ground costs 1, but for what --cost names.")
    private boolean ignoreCosts;

    /** What this mover pays where the map lists some cost. */
    private record CostOverride(double listed, double paid) {}

    Moves moves() {
        return moves;
    }

    int size() {
        return size;
    }

    /** Puts the mover on a map, with a finder that gives the kind of answer that is wanted. */
    SearchSpace on(MapFile map, PathOptions wanted) {
        PathOptions options = wanted.withMoverSize(size);
        CostMap listed = map.costs().orElse(null);
        CellCost terrain = null;
        if (overrides.stream().anyMatch(override -> listed != null || override.listed() == 1)) {
            terrain = (row, col) -> paidFor(listed == null ? 1 : listed.get(row, col));
            options = options.withCosts(leastPaid(listed), terrain);
        } else if (listed != null && !ignoreCosts) {
            terrain = listed::get;
            options = options.withCosts(listed);
        }
        return new SearchSpace(
                map, moves, Optional.ofNullable(terrain), size, PathFinder.on(map.maze(), moves, options));
    }

    /** Of two overrides for one terrain, the later counts. */
    private double paidFor(double listed) {
        for (int index = overrides.size() - 1; index >= 0; index--) {
            if (overrides.get(index).listed() == listed) {
                return overrides.get(index).paid();
            }
        }
        return ignoreCosts ? 1 : listed;
    }

    private double leastPaid(@Nullable CostMap listed) {
        double unnamed = listed == null || ignoreCosts ? 1 : Math.min(listed.getLeastCost(), CostMap.HIGHEST_COST);
        return overrides.stream().mapToDouble(CostOverride::paid).reduce(unnamed, Math::min);
    }

    static final class MovesConverter implements ITypeConverter<Moves> {
        @Override
        public Moves convert(String text) {
            return switch (text) {
                case "4" -> Moves.FOUR;
                case "8" -> Moves.EIGHT;
                default -> throw Values.isNot(text, "4 or 8");
            };
        }
    }

    static final class SizeConverter implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            int size = text.matches("[0-9]{1,9}") ? Integer.parseInt(text) : 0;
            if (size < 1 || size > PathOptions.LARGEST_MOVER) {
                throw Values.isNot(text, "a whole number from 1 to " + PathOptions.LARGEST_MOVER);
            }
            return size;
        }
    }

    private static final class CostOverrideConverter implements ITypeConverter<CostOverride> {
        private static final Pattern OVERRIDE = Pattern.compile(
                " *(" + Values.NUMBER + ") *= *(" + Values.NUMBER + "|wall) *", Pattern.CASE_INSENSITIVE);

        @Override
        public CostOverride convert(String text) {
            Matcher override = OVERRIDE.matcher(text);
            if (!override.matches()) {
                throw Values.isNot(text, "DIGIT=COST, such as 5=0.5 or 9=wall");
            }
            return new CostOverride(Values.cost(override.group(1)), Values.cost(override.group(2)));
        }
    }
}
