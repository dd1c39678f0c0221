package karst.editor.paint;

import static karst.editor.model.Editors.editorOn;
import static karst.editor.model.Editors.statusOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import karst.editor.document.MapDocument;
import karst.editor.model.EditorModel;
import karst.editor.search.FieldDirection;
import karst.editor.search.MoverSettings;
import karst.maze.Area;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.view.map.CellLayout;
import karst.view.map.DrawnLink;
import karst.view.map.Viewport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PaintingTest {
    /** Too few for digits and arrows. */
    private static final int PIXELS = 10;

    private final MapPainter painter = new MapPainter();

    @Test
    void terrainShowsOnOpenGroundAndFollowsEdits() {
        EditorModel editor = editorOn("S.G / .#.");
        editor.fillCost(List.of(new Area(1, 1, 1, 2)), 3);
        assertThat(colourAt(paint(editor), 1, 2)).isEqualTo(EditorPalette.ofCost(3));

        editor.fillCost(List.of(new Area(1, 1, 1, 2)), 8);
        BufferedImage image = paint(editor);
        assertThat(List.of(colourAt(image, 1, 0), colourAt(image, 1, 1), colourAt(image, 1, 2)))
                .containsExactly(EditorPalette.FLOOR, EditorPalette.WALL, EditorPalette.ofCost(8));
    }

    @Test
    void heatFadesWithDistanceAndStopsAtAWall() {
        EditorModel editor = editorOn("GS....#. / ......#.");
        editor.showField(FieldDirection.CHASE);
        BufferedImage image = paint(editor);

        assertThat(IntStream.range(0, 8)
                        .mapToObj(col -> lumaOf(colourAt(image, 1, col)))
                        .toList())
                .doesNotHaveDuplicates()
                .isSortedAccordingTo((near, far) -> far - near);
    }

    @Test
    void onlyAPartialRouteHasGaps() {
        EditorModel editor = editorOn("S......#G");
        editor.setMover(MoverSettings.DEFAULT.withNearest(true));
        assertThat(coloursAlongRoute(paint(editor))).contains(EditorPalette.ROUTE, EditorPalette.FLOOR);

        editor.fill(List.of(new Area(0, 7, 0, 7)), true);
        assertThat(coloursAlongRoute(paint(editor))).containsOnly(EditorPalette.ROUTE);
    }

    @Test
    void aLargeMoverShadesTheGroundThatItSweeps() {
        EditorModel editor = editorOn("S.....G. / ........ / ........");
        editor.setMover(MoverSettings.DEFAULT.withSize(2, 2));
        BufferedImage image = paint(editor);

        assertThat(colourAt(image, 1, 4)).isNotEqualTo(EditorPalette.FLOOR);
        assertThat(colourAt(image, 2, 4)).isEqualTo(EditorPalette.FLOOR);
    }

    @ParameterizedTest
    @EnumSource(Moves.class)
    void everyPixelShowsTheCellThatThePointerWouldPick(Moves moves) {
        ChunkedMaze maze = ChunkedMaze.of(9, 9, (row, col) -> (2 * row + col) % 3 != 0);
        EditorModel editor = new EditorModel(MapDocument.withoutFile(maze, "stripes"));
        editor.assume(moves);
        CellLayout layout = CellLayout.of(moves);
        for (double scale : new double[] {17.3, 487.7}) {
            Viewport viewport = new Viewport(new Rectangle2D.Double(3.7, 3.6, 300 / scale, 300 / scale), scale, layout);
            BufferedImage image = new BufferedImage(300, 300, BufferedImage.TYPE_INT_RGB);
            painter.paint(image.createGraphics(), viewport, editor, Set.of());
            List<String> wrong = new ArrayList<>();
            for (int pixel = 0; pixel < 300 * 300; pixel++) {
                int x = pixel % 300;
                int y = pixel / 300;
                Cell cell = layout.cellAt(3.7 + (x + 0.5) / scale, 3.6 + (y + 0.5) / scale);
                boolean isWall = cell.row() < 9 && cell.col() < 9 && !maze.isOpen(cell.row(), cell.col());
                boolean looksWall = image.getRGB(x, y) == EditorPalette.WALL.getRGB();
                if (looksWall != isWall && isWithin(viewport.outlineOf(cell), x, y, looksWall ? 0.2 : 2)) {
                    wrong.add(x + "," + y);
                }
            }
            assertThat(wrong).as("at %s px", scale).isEmpty();
        }
    }

    @Test
    void aRouteOverAnEdgeOrByALinkLeavesTheGroundBetweenBare() {
        EditorModel editor = editorOn("........... / .S.......G.");
        editor.setMover(MoverSettings.DEFAULT.withWrap(false, true));
        BufferedImage wrapped = paint(editor);
        assertThat(List.of(colourAt(wrapped, 1, 0), colourAt(wrapped, 1, 5), colourAt(wrapped, 1, 10)))
                .containsExactly(EditorPalette.ROUTE, EditorPalette.FLOOR, EditorPalette.ROUTE);

        editor.place(placed -> placed.withLink(new DrawnLink(new Cell(1, 1), new Cell(1, 9)), 1));
        BufferedImage linked = paint(editor);
        assertThat(List.of(colourAt(linked, 1, 0), colourAt(linked, 1, 5))).containsOnly(EditorPalette.FLOOR);
    }

    private static boolean isWithin(Shape outline, int x, int y, double margin) {
        return outline.contains(x + 0.5 - margin, y + 0.5 - margin, 2 * margin, 2 * margin);
    }

    private BufferedImage paint(EditorModel editor) {
        statusOf(editor);
        int width = editor.maze().getWidth();
        int height = editor.maze().getHeight();
        BufferedImage image = new BufferedImage(width * PIXELS, height * PIXELS, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        Viewport viewport = new Viewport(new Rectangle2D.Double(0, 0, width, height), PIXELS);
        painter.paint(graphics, viewport, editor, Set.of());
        RouteLayer.paint(graphics, viewport, editor);
        graphics.dispose();
        return image;
    }

    private static Color colourAt(BufferedImage image, int row, int col) {
        return new Color(image.getRGB(col * PIXELS + PIXELS / 2, row * PIXELS + PIXELS / 2));
    }

    private static int lumaOf(Color colour) {
        return 3 * colour.getRed() + 6 * colour.getGreen() + colour.getBlue();
    }

    private static List<Color> coloursAlongRoute(BufferedImage image) {
        return IntStream.range(PIXELS, 5 * PIXELS)
                .mapToObj(x -> new Color(image.getRGB(x, PIXELS / 2)))
                .toList();
    }
}
