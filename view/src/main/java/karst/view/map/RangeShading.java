package karst.view.map;

import java.awt.Color;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.maze.Cell;
import karst.path.MovementRange;
import karst.text.Texts;
import karst.view.ColorRamp;

/** Colours the cells of a movement range by what it costs to go there, and the rest by their terrain. */
final class RangeShading implements CellShading {
    private static final int MOST_BANDS = 10;

    /** Unlike any terrain, and light enough for numbers to be read on it. */
    private static final ColorRamp NEAR_TO_FAR = new ColorRamp(0xFCE3EE, 0xE9BCE6, 0xB99AE3);

    private final MovementRange range;
    private final CellShading terrain;
    private final double bandWidth;
    private final List<Color> bands;

    RangeShading(MovementRange range, double dearest, CellShading terrain) {
        this.range = range;
        this.terrain = terrain;
        this.bandWidth = Math.ceil(DistanceShading.roundWidth(Math.max(1, dearest), MOST_BANDS));
        int count = Math.max(1, (int) Math.ceil(dearest / bandWidth));
        this.bands = IntStream.rangeClosed(1, count)
                .mapToObj(band -> NEAR_TO_FAR.at((double) band / count))
                .toList();
    }

    @Override
    public List<ColorLegend> legends() {
        List<String> labels = IntStream.rangeClosed(1, bands.size())
                .mapToObj(band -> Texts.rounded(band * bandWidth, 0))
                .toList();
        return Stream.concat(
                        Stream.of(new ColorLegend("Cost of getting there, up to", bands, labels)),
                        terrain.legends().stream())
                .toList();
    }

    @Override
    public Color colorAt(int row, int col) {
        double cost = range.costTo(new Cell(row, col));
        if (Double.isInfinite(cost)) {
            return terrain.colorAt(row, col);
        }
        return bands.get(Math.max(1, Math.min(bands.size(), (int) Math.ceil(cost / bandWidth))) - 1);
    }
}
