package karst.view.map;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import karst.maze.Area;
import karst.maze.ChunkedMaze;
import karst.maze.FloorPlan;
import karst.view.Picture;
import karst.view.Surface;
import karst.view.TextStyle;
import karst.view.Theme;

/** The page layout of a picture of a map: a caption, the shaded map with an overlay, and a legend. */
final class MapPicture implements Picture {
    static final Color INK = new Color(0x3A3548);

    private static final int MARGIN = 16;
    private static final int LINE_HEIGHT = 20;
    private static final int NARROWEST_CAPTION = 640;
    private static final TextStyle CAPTION = new TextStyle(15, false, INK);

    /** The ground is an image of at most so many dots a side, and two to a pixel, so that it is sharp when doubled. */
    private static final int MOST_DOTS = 2_048;

    private static final int HATCH_PERIOD = 10;

    private final MoverMap map;
    private final String title;
    private final CellShading shading;
    private final Optional<ColorLegend> legend;
    private final BiConsumer<Surface, Viewport> overlay;
    private final List<String> caption;
    private final int width;
    private final MapFrame frame;

    /** The overlay is drawn last. */
    MapPicture(
            MoverMap map, MapFrame frame, String summary, CellShading shading, BiConsumer<Surface, Viewport> overlay) {
        this.map = map;
        this.title = summary + (frame.showsWalls() ? "" : " (too far to show the walls)");
        this.shading = shading;
        this.legend = shading.legend();
        this.overlay = overlay;
        int room = Math.max(frame.width(), legend.map(ColorLegend::width).orElse(0));
        this.caption = wrapped(title, Math.max(NARROWEST_CAPTION, room));
        this.width = (int) caption.stream().mapToDouble(CAPTION::widthOf).reduce(room, Math::max) + 2 * MARGIN;
        this.frame = frame.movedTo((width - frame.width()) / 2, 28 + caption.size() * LINE_HEIGHT);
    }

    /** Breaks a text that is too wide after each sentence, and then between words. */
    private static List<String> wrapped(String text, int widest) {
        List<String> lines = new ArrayList<>();
        boolean fits = CAPTION.widthOf(text) <= widest;
        String line = "";
        for (String word : text.split(" ", -1)) {
            if (!line.isEmpty() && !fits && (line.endsWith(".") || CAPTION.widthOf(line + " " + word) > widest)) {
                lines.add(line);
                line = "";
            }
            line = line.isEmpty() ? word : line + " " + word;
        }
        lines.add(line);
        return lines;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return frame.top() + frame.height() + (legend.isPresent() ? ColorLegend.HEIGHT : 0) + MARGIN;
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
        surface.fill(frame.bounds(), CellShading.FLOOR);
        if (legend.isPresent()) {
            surface.image(ground(), frame.bounds(), 0);
            legend.get().drawOn(surface, width / 2.0, frame.top() + frame.height());
        }
        if (frame.showsWalls()) {
            Area shown = frame.shown();
            FloorPlan part = (row, col) -> map.maze().isOpen(shown.top() + row, shown.left() + col);
            surface.walls(ChunkedMaze.of(frame.columns(), frame.rows(), part), frame.bounds(), INK);
        }
        overlay.accept(surface, frame.viewport());
    }

    /** Asks once for each dot, so the cost follows the picture and not the map. */
    private BufferedImage ground() {
        double density = Math.min(2, (double) MOST_DOTS / Math.max(frame.width(), frame.height()));
        int across = (int) Math.ceil(frame.width() * density);
        int down = (int) Math.ceil(frame.height() * density);
        BufferedImage image = new BufferedImage(across, down, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < down; y++) {
            int row = frame.rowAt(y, down);
            for (int x = 0; x < across; x++) {
                int col = frame.colAt(x, across);
                Color color = shading.colorAt(row, col);
                boolean onLine = (x + y) % HATCH_PERIOD < 2 && shading.isHatched(row, col);
                image.setRGB(x, y, (onLine ? Theme.mix(color, INK, 0.25) : color).getRGB());
            }
        }
        return image;
    }
}
