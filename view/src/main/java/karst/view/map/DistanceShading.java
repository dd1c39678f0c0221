package karst.view.map;

import java.awt.Color;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import karst.text.Texts;
import karst.view.ColorRamp;

/** Colours ground by its distance in a field, in bands of a round width, whose edges are then contour lines. */
final class DistanceShading implements CellShading {
    private static final Color UNREACHED = new Color(0xE7E5EA);
    private static final int MOST_BANDS = 16;

    private final MoverMap map;
    private final DrawnField flow;
    private final double bandWidth;
    private final List<Color> bands;

    DistanceShading(MoverMap map, DrawnField flow) {
        this.map = map;
        this.flow = flow;
        double farthest =
                flow.field().farthest() >= Double.MIN_NORMAL ? flow.field().farthest() : 1;
        this.bandWidth = roundWidth(farthest, MOST_BANDS);
        int count = (int) Math.ceil(farthest / bandWidth);
        this.bands = IntStream.range(0, count)
                .mapToObj(band -> ColorRamp.HEAT.at(band / (count - 1.0)))
                .toList();
    }

    /** Returns the least round width at which so many bands cover the distances up to one. */
    static double roundWidth(double farthest, int mostBands) {
        double power = Math.pow(10, Math.floor(Math.log10(farthest / mostBands)));
        return DoubleStream.of(1, 2, 2.5, 5)
                .map(factor -> factor * power)
                .filter(width -> width * mostBands >= farthest)
                .findFirst()
                .orElse(10 * power);
    }

    @Override
    public List<ColorLegend> legends() {
        List<String> edges = IntStream.rangeClosed(0, bands.size())
                .mapToObj(edge -> edge % 2 == 0 ? Texts.rounded(edge * bandWidth, 4) : "")
                .toList();
        String hatching = map.terrain().isPresent() ? " (hatched ground costs over 1)" : "";
        String source = (flow.sources().size() > 1 ? "the nearest " : "the ") + flow.sourceNoun();
        return List.of(
                new ColorLegend("Distance " + (flow.flees() ? "from " : "to ") + source + hatching, bands, edges));
    }

    @Override
    public Color colorAt(int row, int col) {
        double distance = flow.field().distance(row, col);
        if (Double.isFinite(distance)) {
            return bands.get(Math.min(bands.size() - 1, (int) (distance / bandWidth)));
        }
        if (map.isWater(row, col)) {
            return WATER;
        }
        return Double.isFinite(map.costAt(row, col)) ? UNREACHED : BARRED;
    }

    @Override
    public boolean isHatched(int row, int col) {
        return map.costAt(row, col) > 1;
    }
}
