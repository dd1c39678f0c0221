package karst.view.map;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import karst.text.Texts;
import karst.view.ColorRamp;

/** Colours ground by what the mover pays: sandy if it is cheap, and from green to blue as it gets costlier. */
final class CostShading implements CellShading {
    private static final ColorRamp CHEAP = new ColorRamp(0xE6BE6A, 0xF1DDAC);
    private static final ColorRamp COSTLY = new ColorRamp(0xE9EDCB, 0xCBDFA8, 0x9CC79A, 0x6FB0A6, 0x5590B8);

    private static final int HIGHEST_DIGIT = 9;
    private static final int LONGEST_LEGEND = 11;
    private static final int MOST_SAMPLES = 1_024;

    private final MoverMap map;

    /** The costs that the legend names: all that are shown, or if they are many, the two extremes and some between. */
    private final NavigableSet<Double> named = new TreeSet<>();

    private double highest = HIGHEST_DIGIT;

    CostShading(MoverMap map, MapFrame frame) {
        this.map = map;
        int rows = map.terrain().isPresent() ? Math.min(MOST_SAMPLES, frame.rows()) : 0;
        int columns = Math.min(MOST_SAMPLES, frame.columns());
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                int row = frame.rowAt(y, rows);
                int col = frame.colAt(x, columns);
                if (!frame.showsWalls() || map.maze().isOpen(row, col)) {
                    addToLegend(map.costAt(row, col));
                }
            }
        }
    }

    private void addToLegend(double cost) {
        if (Double.isInfinite(cost) || named.size() < LONGEST_LEGEND) {
            named.add(cost);
        } else if (cost < named.first()) {
            named.pollFirst();
            named.add(cost);
        } else if (named.subSet(cost, Double.POSITIVE_INFINITY).isEmpty()) {
            named.headSet(cost, false).pollLast();
            named.add(cost);
        }
        if (Double.isFinite(cost)) {
            highest = Math.max(highest, cost);
        }
    }

    @Override
    public List<ColorLegend> legends() {
        List<ColorLegend> legends = new ArrayList<>();
        if (!named.stream().allMatch(cost -> cost == 1)) {
            legends.add(new ColorLegend(
                    "Cost of entering",
                    named.stream().map(this::colorOf).toList(),
                    named.stream()
                            .map(cost -> Double.isFinite(cost) ? Texts.rounded(cost, 2) : "barred")
                            .toList()));
        }
        if (map.hasWater()) {
            legends.add(new ColorLegend("Water", List.of(WATER), List.of("")));
        }
        return legends;
    }

    @Override
    public Color colorAt(int row, int col) {
        return map.isWater(row, col) ? WATER : colorOf(map.costAt(row, col));
    }

    private Color colorOf(double cost) {
        if (cost == 1) {
            return FLOOR;
        }
        if (Double.isInfinite(cost)) {
            return BARRED;
        }
        return cost < 1 ? CHEAP.at(cost) : COSTLY.at(Math.log(cost) / Math.log(highest));
    }
}
