package karst.view.map;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.List;
import karst.view.Surface;
import karst.view.TextStyle;

/**
 * The legend of a picture: a strip of colours under a heading.
 *
 * @param labels one under each colour; or one more than that, under their edges
 */
record ColorLegend(String heading, List<Color> colors, List<String> labels) {
    static final int HEIGHT = 62;

    private static final int STRIP_HEIGHT = 14;
    private static final int GAP = 8;
    private static final TextStyle STYLE = new TextStyle(12, false, MapPicture.INK);
    private static final Color OUTLINE = new Color(0xB9B4C2);

    int width() {
        return (int) Math.max(STYLE.widthOf(heading), (double) swatchWidth() * (colors.size() + 2));
    }

    void drawOn(Surface surface, double middle, double top) {
        int swatch = swatchWidth();
        double left = Math.floor(middle - swatch * colors.size() / 2.0);
        double stripTop = top + 30;
        surface.text(heading, middle, top + 22, STYLE);
        for (int index = 0; index < colors.size(); index++) {
            surface.fill(
                    new Rectangle2D.Double(left + index * swatch, stripTop, swatch, STRIP_HEIGHT), colors.get(index));
        }
        surface.stroke(new Rectangle2D.Double(left, stripTop, swatch * colors.size(), STRIP_HEIGHT), OUTLINE, 1);
        for (int index = 0; index < labels.size(); index++) {
            if (!labels.get(index).isEmpty()) {
                surface.text(labels.get(index), left + (index + (labelsEdges() ? 0 : 0.5)) * swatch, top + 59, STYLE);
            }
        }
    }

    private boolean labelsEdges() {
        return labels.size() > colors.size();
    }

    /** Only every other edge has a label, so each has two swatches' room. */
    private int swatchWidth() {
        double widest = labels.stream().mapToDouble(STYLE::widthOf).max().orElse(0) + GAP;
        return (int) (labelsEdges() ? Math.max(26, widest / 2) : Math.max(40, widest));
    }
}
