package karst.app.edit;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import karst.maze.Area;
import karst.path.FlowField;
import karst.path.Search.Algorithm;
import karst.view.Theme;

/** Paints the cells of the map, and over them the terrain, and a field or the cells that the searches have expanded. */
final class MapPainter {
    private static final double GRID_FROM_PIXELS = 8;
    private static final double RING_PIXELS = 7;

    private final Layer cells = new Layer(Palette.mapTones());
    private final TerrainPainter terrain = new TerrainPainter();
    private final FieldPainter heat = new FieldPainter();
    private final Map<Algorithm, Layer> trails = new EnumMap<>(Algorithm.class);
    private List<Area> specks = List.of();

    /** Returns the lone stored cells that were last given a ring. */
    List<Area> specks() {
        return specks;
    }

    void paint(Graphics2D graphics, Lens lens, Editor editor, Set<Algorithm> shown) {
        Area whole = Areas.whole(editor.maze());
        specks = List.of();
        lens.visiblePartOf(whole).ifPresent(area -> {
            Graphics2D crisp = (Graphics2D) graphics.create();
            crisp.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
            crisp.clip(lens.pixelsOf(whole).getBounds());
            specks = cells.paint(crisp, lens, editor.maze(), area);
            terrain.paint(crisp, lens, editor.draft(), area);
            Optional<FlowField> field = editor.fieldKeeper().outcome().map(FieldKeeper.Outcome::field);
            field.ifPresentOrElse(shownField -> paintHeat(crisp, lens, shownField, area), heat::forget);
            editor.race().ifPresentOrElse(race -> paintTrails(crisp, lens, race, shown), trails::clear);
            if (lens.scale() >= GRID_FROM_PIXELS) {
                paintGrid(crisp, lens, area);
            }
            crisp.dispose();
            field.ifPresent(shownField -> FieldPainter.paintArrows(graphics, lens, shownField, area));
            TerrainPainter.paintDigits(graphics, lens, editor.draft(), area, field.isPresent());
            graphics.setColor(Theme.EDGE);
            graphics.draw(lens.pixelsOf(whole));
            specks.forEach(speck -> ring(graphics, lens.middleOf(Areas.first(speck))));
        });
    }

    private void paintHeat(Graphics2D graphics, Lens lens, FlowField field, Area area) {
        // The walls are as light as the heat, and are dimmed so that they can be told from it.
        graphics.setColor(Theme.faded(Theme.NIGHT, 0.62));
        graphics.fill(lens.pixelsOf(area));
        field.bounds()
                .flatMap(bounds -> lens.scale() >= GRID_FROM_PIXELS ? Optional.of(area) : bounds.overlap(area))
                .ifPresent(part -> heat.paint(graphics, lens, field, part));
    }

    private void paintTrails(Graphics2D graphics, Lens lens, Race race, Set<Algorithm> shown) {
        for (Race.Lane lane : race.lanes()) {
            if (shown.contains(lane.algorithm())) {
                Layer layer = trails.computeIfAbsent(lane.algorithm(), each -> new Layer(Palette.trailTones(each)));
                // Images of different extents are rounded to pixels differently, which shows once there is a grid.
                Area extent = lens.scale() >= GRID_FROM_PIXELS ? Areas.whole(lane.trail()) : lane.extent();
                lens.visiblePartOf(extent).ifPresent(area -> layer.paint(graphics, lens, lane.trail(), area));
            }
        }
    }

    private static void paintGrid(Graphics2D graphics, Lens lens, Area area) {
        graphics.setColor(Theme.faded(Theme.NIGHT, Math.min(0.4, lens.scale() / 80)));
        int left = (int) Math.round(lens.x(area.left()));
        int top = (int) Math.round(lens.y(area.top()));
        int width = (int) Math.round(Areas.width(area) * lens.scale());
        int height = (int) Math.round(Areas.height(area) * lens.scale());
        for (int col = area.left() + 1; col <= area.right(); col++) {
            graphics.fillRect((int) Math.round(lens.x(col)), top, 1, height);
        }
        for (int row = area.top() + 1; row <= area.bottom(); row++) {
            graphics.fillRect(left, (int) Math.round(lens.y(row)), width, 1);
        }
    }

    private static void ring(Graphics2D graphics, Point2D at) {
        graphics.setColor(Theme.TEXT);
        graphics.setStroke(new BasicStroke(1.5f));
        graphics.draw(new Ellipse2D.Double(
                at.getX() - RING_PIXELS, at.getY() - RING_PIXELS, 2 * RING_PIXELS, 2 * RING_PIXELS));
    }
}
