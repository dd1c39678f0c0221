package karst.app.path;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.app.cli.Values;
import karst.formats.MapFile;
import karst.path.CellCost;
import karst.path.CostMap;
import karst.path.PathFinder;
import karst.path.PathOptions;
import karst.text.Refusal;
import karst.view.map.Footprint;
import karst.view.map.GridTopology;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** The options that describe the mover: its size and its terrain costs. */
final class MoverOptions {
    @Option(
            names = "--mover-size",
            paramLabel = "N|WxH",
            converter = SizeConverter.class,
            description = "A square or a rectangle, as in 3x2, whose cell is its top left one.")
    private Footprint size = Footprint.ONE_CELL;

    @Option(
            names = "--cost",
            paramLabel = "OLD=NEW",
            converter = CostOverrideConverter.class,
            description = "What it pays in place of one of the map's costs, as in 5=0.5 or 9=wall. May be repeated.")
    private List<CostOverride> overrides = new ArrayList<>();

    @Option(names = "--ignore-costs", description = "All ground costs 1, but for what --cost names.")
    private boolean ignoreCosts;

    /** What this mover pays where the map lists some cost. */
    private record CostOverride(double listed, double paid) {}

    Footprint size() {
        return size;
    }

    /** Puts the mover on a map, with a finder that gives the kind of answer that is wanted. */
    SearchSpace on(MapFile map, GridOptions grid, boolean afloat, UnaryOperator<PathOptions> wanted) {
        PathOptions steps = grid.pathOptionsOn(map);
        PathOptions options = wanted.apply(steps).withMoverSize(size.width(), size.height());
        CostMap listed = map.costs().orElse(null);
        CellCost terrain = null;
        if (overrides.stream().anyMatch(override -> listed != null || override.listed() == 1)) {
            terrain = (row, col) -> paidFor(listed == null ? 1 : listed.get(row, col));
            options = options.withCosts(leastPaid(listed), terrain);
        } else if (listed != null && !ignoreCosts) {
            terrain = listed::get;
            options = options.withCosts(listed);
        }
        GridTopology topology = grid.topologyOf(map);
        PathOptions chosen = options;
        try {
            PathFinder finder = afloat
                    ? map.finder(topology.moves(), own -> chosen)
                    : PathFinder.on(map.maze(), topology.moves(), chosen);
            return new SearchSpace(
                    map, topology, steps, grid.occupied(), Optional.ofNullable(terrain), size, afloat, finder);
        } catch (IllegalArgumentException tooLarge) {
            throw new Refusal(grid.describeWrap() + " does not suit the map: " + tooLarge.getMessage());
        }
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

    static final class SizeConverter implements ITypeConverter<Footprint> {
        private static final Pattern SIZE = Pattern.compile("0*([1-9][0-9]?)(?: *[xX×] *0*([1-9][0-9]?))?");

        @Override
        public Footprint convert(String text) {
            Matcher sides = SIZE.matcher(text);
            if (sides.matches()) {
                int width = Integer.parseInt(sides.group(1));
                int height = sides.group(2) == null ? width : Integer.parseInt(sides.group(2));
                if (Math.max(width, height) <= PathOptions.LARGEST_MOVER) {
                    return new Footprint(width, height);
                }
            }
            throw Values.isNot(text, "a whole number from 1 to " + PathOptions.LARGEST_MOVER + ", or two as in 3x2");
        }
    }

    private static final class CostOverrideConverter implements ITypeConverter<CostOverride> {
        private static final Pattern OVERRIDE = Pattern.compile(
                " *(" + Values.NUMBER + ") *= *(" + Values.NUMBER + "|wall) *", Pattern.CASE_INSENSITIVE);

        @Override
        public CostOverride convert(String text) {
            Matcher override = OVERRIDE.matcher(text);
            if (!override.matches()) {
                throw Values.isNot(text, "OLD=NEW, such as 5=0.5 or 9=wall");
            }
            return new CostOverride(Values.cost(override.group(1)), Values.cost(override.group(2)));
        }
    }
}
