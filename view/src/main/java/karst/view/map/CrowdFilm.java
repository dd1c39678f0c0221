package karst.view.map;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import karst.crowd.Plan;
import karst.maze.Cell;
import karst.maze.Maze;
import karst.path.Moves;
import karst.view.GifWriter;
import karst.view.GraphicsSurface;
import karst.view.Picture;
import karst.view.Surface;
import karst.view.Theme;

/**
 * Shows a solved plan, as a film or as a picture of all its paths. An agent's colour tells how far east its goal lies,
 * so the crowd sorts itself into stripes.
 */
public final class CrowdFilm {
    private static final int FILM_SIDE = 720;
    private static final int MOST_FRAMES = 160;
    private static final int MOST_FRAMES_PER_TICK = 4;

    // In hundredths of a second.
    private static final int FRAME = 6;
    private static final int PAUSE = 120;

    private static final List<Color> COLORS = IntStream.of(
                    0xD7263D, 0xF46A1F, 0xD9A400, 0x3FA34D, 0x1B9AAA, 0x2E6FD8, 0x7B4BC9, 0xC43F9B)
            .mapToObj(Color::new)
            .toList();

    private final MoverMap map;
    private final MapFrame frame;
    private final Plan plan;
    private final List<List<Cell>> paths;
    private final String caption;

    public CrowdFilm(Maze maze, Moves moves, Plan plan, String caption) {
        this.map = new BareMap(maze, new GridTopology(moves, WrapAround.NONE, Map.of()), Optional.empty());
        this.plan = plan;
        this.paths = plan.paths();
        this.frame = MapFrame.showing(map, paths);
        this.caption = caption;
    }

    /** Returns a picture of each path as a line, which ends in a disc. */
    public Picture paths() {
        return pictureIn(frame, (surface, placed) -> {
            Viewport viewport = placed.viewport();
            for (int agent = 0; agent < paths.size(); agent++) {
                surface.stroke(
                        lineAlong(paths.get(agent), viewport),
                        Theme.faded(colorOf(agent), 0.45),
                        Math.max(0.6, placed.scale() / 8));
            }
            drawAgents(surface, viewport, plan.makespan());
        });
    }

    /** Writes the film. A long plan skips ticks, and a short one glides between them. */
    public void writeGif(OutputStream out) throws IOException {
        MapPicture still = pictureIn(frame.shrunkTo(FILM_SIDE), (surface, placed) -> {});
        BufferedImage ground = GraphicsSurface.render(still, 1);
        int last = (int) Math.min((long) MOST_FRAMES_PER_TICK * plan.makespan(), MOST_FRAMES);
        try (GifWriter gif = GifWriter.on(out)) {
            for (int index = 0; index <= last; index++) {
                double share = last == 0 ? 1 : (double) index / last;
                gif.add(frameAt(share, ground, still.frame()), index == 0 || index == last ? PAUSE : FRAME);
            }
        }
    }

    private MapPicture pictureIn(MapFrame sized, BiConsumer<Surface, MapFrame> overlay) {
        return new MapPicture(map, sized, caption, new CostShading(map, sized), overlay);
    }

    private BufferedImage frameAt(double share, BufferedImage ground, MapFrame placed) {
        BufferedImage image = new BufferedImage(ground.getWidth(), ground.getHeight(), ground.getType());
        Graphics2D graphics = image.createGraphics();
        graphics.drawImage(ground, 0, 0, null);
        Surface surface = new GraphicsSurface(graphics);
        drawAgents(surface, placed.viewport(), share * plan.makespan());
        Rectangle2D bounds = placed.bounds();
        surface.fill(
                new Rectangle2D.Double(bounds.getX(), bounds.getMaxY() + 5, share * bounds.getWidth(), 3),
                MapPicture.INK);
        graphics.dispose();
        return image;
    }

    private void drawAgents(Surface surface, Viewport viewport, double tick) {
        double radius = Math.max(1.2, 0.38 * viewport.scale());
        for (int agent = 0; agent < paths.size(); agent++) {
            Point2D middle =
                    viewport.between(plan.cellAt(agent, (int) tick), plan.cellAt(agent, (int) tick + 1), tick % 1);
            surface.fill(
                    new Ellipse2D.Double(middle.getX() - radius, middle.getY() - radius, 2 * radius, 2 * radius),
                    colorOf(agent));
        }
    }

    private Color colorOf(int agent) {
        long east = (long) plan.cellAt(agent, Integer.MAX_VALUE).col()
                - frame.shown().left();
        return COLORS.get((int) (east * COLORS.size() / frame.columns()));
    }

    private static Path2D lineAlong(List<Cell> path, Viewport viewport) {
        Path2D line = new Path2D.Double();
        Point2D start = viewport.middleOf(path.get(0));
        line.moveTo(start.getX(), start.getY());
        path.stream().skip(1).map(viewport::middleOf).forEach(point -> line.lineTo(point.getX(), point.getY()));
        return line;
    }
}
