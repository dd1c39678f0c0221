package karst.view.map;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import karst.view.Picture;
import karst.view.Surface;
import karst.view.TextStyle;

/** The page layout of a picture of a map: a caption, the shaded map with an overlay, and a legend. */
final class MapPicture implements Picture {
    static final Color INK = new Color(0x3A3548);

    private static final int MARGIN = 16;
    private static final int LINE_HEIGHT = 20;
    private static final int NARROWEST_CAPTION = 640;
    private static final TextStyle CAPTION = new TextStyle(15, false, INK);

    private final MoverMap map;
    private final String title;
    private final CellShading shading;
    private final List<ColorLegend> legends;
    private final MapSymbols symbols;
    private final BiConsumer<Surface, MapFrame> overlay;
    private final List<String> caption;
    private final int width;
    private final MapFrame frame;

    /** The overlay is drawn last, and is given the frame in its place. */
    MapPicture(
            MoverMap map, MapFrame frame, String summary, CellShading shading, BiConsumer<Surface, MapFrame> overlay) {
        this.map = map;
        this.title = summary + (frame.showsWalls() ? "" : " (too far to show the walls)");
        this.shading = shading;
        this.legends = shading.legends();
        this.symbols = new MapSymbols(map);
        this.overlay = overlay;
        int room = Math.max(frame.width(), Math.max(legendsWidth(), symbols.keyWidth()));
        this.caption = wrapped(title, Math.max(NARROWEST_CAPTION, room));
        this.width = (int) caption.stream().mapToDouble(CAPTION::widthOf).reduce(room, Math::max) + 2 * MARGIN;
        this.frame = frame.movedTo((width - frame.width()) / 2, 28 + caption.size() * LINE_HEIGHT);
    }

    /** Breaks a text that is too wide after each sentence, then after a colon, and then between words. */
    private static List<String> wrapped(String text, int widest) {
        return Stream.of(text)
                .flatMap(whole -> splitIfWide(whole, "(?<=[.]) ", widest))
                .flatMap(sentence -> splitIfWide(sentence, "(?<=:) ", widest))
                .flatMap(clause -> filled(clause, widest).stream())
                .toList();
    }

    private static Stream<String> splitIfWide(String text, String gap, int widest) {
        return CAPTION.widthOf(text) <= widest ? Stream.of(text) : Stream.of(text.split(gap, -1));
    }

    private static List<String> filled(String text, int widest) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : text.split(" ", -1)) {
            if (!line.isEmpty() && CAPTION.widthOf(line + " " + word) > widest) {
                lines.add(line);
                line = "";
            }
            line = line.isEmpty() ? word : line + " " + word;
        }
        lines.add(line);
        return lines;
    }

    /** Returns where the map lies in the picture. */
    MapFrame frame() {
        return frame;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return legendsBottom() + symbols.keyHeight() + MARGIN;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public void drawOn(Surface surface) {
        for (int line = 0; line < caption.size(); line++) {
            surface.text(caption.get(line), width / 2.0, 30 + line * LINE_HEIGHT, CAPTION);
        }
        new GroundPainter(map, frame, shading).drawOn(surface);
        double left = (width - legendsWidth()) / 2.0;
        for (ColorLegend legend : legends) {
            legend.drawOn(surface, left + legend.width() / 2.0, frame.top() + frame.height());
            left += legend.width();
        }
        symbols.drawKey(surface, width / 2.0, legendsBottom());
        overlay.accept(surface, frame);
    }

    private int legendsWidth() {
        return legends.stream().mapToInt(ColorLegend::width).sum();
    }

    private int legendsBottom() {
        return frame.top() + frame.height() + (legends.isEmpty() ? 0 : ColorLegend.HEIGHT);
    }
}
