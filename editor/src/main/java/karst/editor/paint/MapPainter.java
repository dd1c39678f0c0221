package karst.editor.paint;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import karst.editor.model.EditorModel;
import karst.editor.search.FlowFieldWorker;
import karst.editor.search.MoverSettings;
import karst.editor.search.Reach;
import karst.editor.search.SearchRace;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.FlowField;
import karst.path.Search.Algorithm;
import karst.view.GraphicsSurface;
import karst.view.Theme;
import karst.view.map.Areas;
import karst.view.map.Viewport;

/** Paints the cells of the map, and over them the terrain, and a field, a range, a view or a race. */
public final class MapPainter {
    private static final double GRID_FROM_PIXELS = 8;
    private static final double RING_PIXELS = 7;
    private static final double JOIN_PIXELS = 4;

    private final MazeLayer cells = new MazeLayer(EditorPalette.mapTones());
    private final TerrainPainter terrain = new TerrainPainter();
    private final FieldPainter heat = new FieldPainter();
    private final CachedCellImage reached = new CachedCellImage(false);
    private final Map<Algorithm, MazeLayer> expandedLayers = new EnumMap<>(Algorithm.class);
    private List<Area> isolatedCells = List.of();

    /** Returns the isolated cells that were last given a ring. */
    public List<Area> isolatedCells() {
        return isolatedCells;
    }

    public void paint(Graphics2D graphics, Viewport viewport, EditorModel model, Set<Algorithm> shown) {
        Area whole = Areas.whole(model.maze());
        isolatedCells = List.of();
        viewport.visiblePartOf(whole).ifPresent(area -> {
            Graphics2D crisp = (Graphics2D) graphics.create();
            crisp.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
            crisp.clip(viewport.pixelsOf(whole).getBounds());
            isolatedCells = cells.paint(crisp, viewport, model.maze(), area);
            terrain.paint(crisp, viewport, model.document(), area);
            Optional<FlowField> field = model.fieldWorker().result().map(FlowFieldWorker.Result::field);
            field.ifPresentOrElse(shownField -> paintHeat(crisp, viewport, shownField, area), heat::clear);
            model.race().ifPresentOrElse(race -> paintExpanded(crisp, viewport, race, shown), expandedLayers::clear);
            model.surroundings()
                    .reach()
                    .ifPresentOrElse(reach -> paintReach(crisp, viewport, reach, area), reached::clear);
            if (viewport.layout().isSquare() && viewport.scale() >= GRID_FROM_PIXELS) {
                paintGrid(crisp, viewport, area);
            }
            crisp.dispose();
            model.fieldWorker()
                    .result()
                    .ifPresent(result -> FieldPainter.paintArrows(graphics, viewport, result, area));
            TerrainPainter.paintDigits(graphics, viewport, model.document(), area, field.isPresent());
            paintEdges(graphics, viewport, model.mover(), whole);
            isolatedCells.forEach(isolated -> ring(graphics, viewport.middleOf(Areas.first(isolated))));
        });
    }

    private void paintHeat(Graphics2D graphics, Viewport viewport, FlowField field, Area area) {
        // The walls are as light as the heat, and are dimmed so that they can be told from it.
        graphics.setColor(Theme.faded(Theme.NIGHT, 0.62));
        graphics.fill(viewport.pixelsOf(area));
        field.bounds()
                .flatMap(bounds -> viewport.scale() >= GRID_FROM_PIXELS ? Optional.of(area) : bounds.overlap(area))
                .ifPresent(part -> heat.paint(graphics, viewport, field, part));
    }

    private void paintReach(Graphics2D graphics, Viewport viewport, Reach reach, Area area) {
        int[] tones = EditorPalette.reachTones(reach.kind());
        int beyond = EditorPalette.beyond(reach.kind()).getRGB();
        reached.paint(graphics, viewport, area, reach, () -> (index, row, col) -> {
            double cost = reach.costTo(new Cell(row, col));
            return Double.isInfinite(cost) ? beyond : tones[(int) (cost / reach.limit() * (tones.length - 1))];
        });
    }

    /** Outlines a map that is a rectangle, and marks the edges that are joined. */
    private static void paintEdges(Graphics2D graphics, Viewport viewport, MoverSettings mover, Area whole) {
        Rectangle2D map = viewport.pixelsOf(whole);
        if (!CachedCellImage.showsTiles(viewport)) {
            graphics.setColor(Theme.EDGE);
            graphics.draw(map);
        }
        Path2D joined = new Path2D.Double();
        for (int side = -1; side <= 1; side += 2) {
            double x = map.getCenterX() + side * (map.getWidth() / 2 + JOIN_PIXELS);
            double y = map.getCenterY() + side * (map.getHeight() / 2 + JOIN_PIXELS);
            if (mover.wrapsCols()) {
                joined.append(new Line2D.Double(x, map.getMinY(), x, map.getMaxY()), false);
            }
            if (mover.wrapsRows()) {
                joined.append(new Line2D.Double(map.getMinX(), y, map.getMaxX(), y), false);
            }
        }
        new GraphicsSurface(graphics).strokeDashed(joined, Theme.faded(EditorPalette.LINK, 0.7), 2, 1, 6);
    }

    private void paintExpanded(Graphics2D graphics, Viewport viewport, SearchRace race, Set<Algorithm> shown) {
        for (SearchRace.Lane lane : race.lanes()) {
            if (shown.contains(lane.algorithm())) {
                MazeLayer layer = expandedLayers.computeIfAbsent(
                        lane.algorithm(), each -> new MazeLayer(EditorPalette.expandedTones(each)));
                // Images of different extents are rounded to pixels differently, which shows once there is a grid.
                Area extent = viewport.scale() >= GRID_FROM_PIXELS ? Areas.whole(lane.expandedCells()) : lane.extent();
                viewport.visiblePartOf(extent)
                        .ifPresent(area -> layer.paint(graphics, viewport, lane.expandedCells(), area));
            }
        }
    }

    private static void paintGrid(Graphics2D graphics, Viewport viewport, Area area) {
        graphics.setColor(Theme.faded(Theme.NIGHT, Math.min(0.4, viewport.scale() / 80)));
        int left = (int) Math.round(viewport.x(area.left()));
        int top = (int) Math.round(viewport.y(area.top()));
        int width = (int) Math.round(Areas.width(area) * viewport.scale());
        int height = (int) Math.round(Areas.height(area) * viewport.scale());
        for (int col = area.left() + 1; col <= area.right(); col++) {
            graphics.fillRect((int) Math.round(viewport.x(col)), top, 1, height);
        }
        for (int row = area.top() + 1; row <= area.bottom(); row++) {
            graphics.fillRect(left, (int) Math.round(viewport.y(row)), width, 1);
        }
    }

    private static void ring(Graphics2D graphics, Point2D at) {
        graphics.setColor(Theme.TEXT);
        graphics.setStroke(new BasicStroke(1.5f));
        graphics.draw(new Ellipse2D.Double(
                at.getX() - RING_PIXELS, at.getY() - RING_PIXELS, 2 * RING_PIXELS, 2 * RING_PIXELS));
    }
}
