package karst.app.path;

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

/** A tinted map with an answer marked on it, between a caption and a key. */
final class MapPicture implements Picture {
    static final Color INK = new Color(0x3A3548);

    private static final int MARGIN = 16;
    private static final int LINE_HEIGHT = 20;
    private static final int NARROWEST_CAPTION = 640;
    private static final TextStyle CAPTION = new TextStyle(15, false, INK);

    /** The ground is an image of at most so many dots a side, and two to a pixel, so that it is sharp when doubled. */
    private static final int MOST_DOTS = 2_048;

    private static final int HATCH_PERIOD = 10;

    private final Scene scene;
    private final String title;
    private final Tint tint;
    private final Optional<Key> key;
    private final BiConsumer<Surface, Frame> marking;
    private final List<String> caption;
    private final int width;
    private final Frame frame;

    /** The marking is drawn last, and is given the frame as it lies on the surface. */
    MapPicture(Scene scene, Frame frame, String summary, Tint tint, BiConsumer<Surface, Frame> marking) {
        this.scene = scene;
        this.title = summary + (frame.showsWalls() ? "" : " (too far to show the walls)");
        this.tint = tint;
        this.key = tint.key();
        this.marking = marking;
        int room = Math.max(frame.width(), key.map(Key::width).orElse(0));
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
        return frame.top() + frame.height() + (key.isPresent() ? Key.HEIGHT : 0) + MARGIN;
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
        surface.fill(frame.bounds(), Tint.FLOOR);
        if (key.isPresent()) {
            surface.image(ground(), frame.bounds(), 0);
            key.get().drawOn(surface, width / 2.0, frame.top() + frame.height());
        }
        if (frame.showsWalls()) {
            Area shown = frame.shown();
            FloorPlan part = (row, col) -> scene.maze().isOpen(shown.top() + row, shown.left() + col);
            surface.walls(ChunkedMaze.of(frame.columns(), frame.rows(), part), frame.bounds(), INK);
        }
        marking.accept(surface, frame);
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
                Color color = tint.colorAt(row, col);
                boolean onLine = (x + y) % HATCH_PERIOD < 2 && tint.isHatched(row, col);
                image.setRGB(x, y, (onLine ? Theme.mix(color, INK, 0.25) : color).getRGB());
            }
        }
        return image;
    }
}
