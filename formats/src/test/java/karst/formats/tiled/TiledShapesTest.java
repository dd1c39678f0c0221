package karst.formats.tiled;

import static karst.formats.ReadOptions.DEFAULT;
import static karst.formats.tiled.TiledSample.box;
import static karst.formats.tiled.TiledSample.image;
import static karst.formats.tiled.TiledSample.map;
import static karst.formats.tiled.TiledSample.object;
import static karst.formats.tiled.TiledSample.objects;
import static karst.formats.tiled.TiledSample.property;
import static karst.formats.tiled.TiledSample.set;
import static karst.formats.tiled.TiledSample.shaped;
import static karst.formats.tiled.TiledSample.shapes;
import static karst.formats.tiled.TiledSample.tile;
import static karst.formats.tiled.TiledSample.tiles;
import static karst.formats.tiled.TiledSample.tileset;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import karst.maze.Maze;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TiledShapesTest extends TiledFixture {
    private static final TiledSample ISOMETRIC = set("orientation", "isometric", "tilewidth", 32, "tileheight", 16);

    private String collision(TiledSample... objects) throws IOException {
        return walls(map(4, 3, objects("Collision", objects)));
    }

    @Test
    void sloppyPixelsCloseNoDoor() throws IOException {
        assertThat(collision(box(14, -1, 21, 20), box(13, 29, 20, 20))).isEqualTo(".#../..../.#..");
        assertThat(collision(box(20, 20, 2, 2))).isEqualTo("..../..../....");
    }

    @Test
    void thinWallsDoNotLeak() throws IOException {
        assertThat(collision(box(29, 0, 2, 48))).isEqualTo(".#../.#../.#..");
        assertThat(collision(object(32, 0, shaped("polyline", "0,0 0,32")))).isEqualTo("..#./..#./....");
        assertThat(collision(box(0, 17, 48, 0))).isEqualTo("..../###./....");
        assertThat(collision(box(17, 17, 6, 6))).isEqualTo("..../.#../....");
    }

    @Test
    void lineThroughCentresBlocksThemAllEvenBesideAWall() throws IOException {
        assertThat(collision(box(0, 0, 64, 16), object(8, 24, shaped("polyline", "0,0 32,0 32,16"))))
                .isEqualTo("####/###./..#.");
    }

    @Test
    void outlineOnTheGridStaysWithinItself() throws IOException {
        assertThat(collision(object(16, 16, shaped("polyline", "0,0 32,0 32,16 0,16 0,0"))))
                .isEqualTo("..../.##./....");
        assertThat(collision(object(0, 0, shaped("polyline", "0,0 64,0 64,48 0,48 0,0"))))
                .isEqualTo("..../..../....");
    }

    @Test
    void spawnPointsAndTriggersAreNoWalls() throws IOException {
        assertThat(collision(
                        object(8, 8, shaped("point")),
                        object(24, 8),
                        box(32, 0, 16, 16, set("name", "PlayerSpawn")),
                        box(48, 0, 16, 16, set("type", "Trigger")),
                        box(0, 16, 16, 16, property("collides", false)),
                        box(16, 16, 16, 16, shaped("text")),
                        box(32, 16, 16, 16, set("name", "exit wall"))))
                .isEqualTo("..../..#./....");
    }

    @Test
    void tileObjectStandsOnItsPosition() throws IOException {
        TiledSample tileset = tileset(tile(2, shapes(box(0, 0, 8, 16))));

        assertThat(collision(box(16, 32, 32, 16, set("gid", 1)))).isEqualTo("..../.##./....");
        assertThat(collision(box(16, 16, 32, 16, set("gid", 1, "rotation", 90))))
                .isEqualTo("..../.#../.#..");
        assertThat(walls(map(4, 1, tileset, objects("a", box(0, 16, 64, 16, set("gid", 2))))))
                .isEqualTo("##..");
        assertThat(walls(map(4, 1, tileset, objects("a", box(0, 16, 64, 16, set("gid", 0x8000_0002L))))))
                .isEqualTo("..##");
        assertThat(walls(map(
                        2,
                        2,
                        tileset(set("objectalignment", "topright")),
                        objects("Walls", object(16, 16, set("gid", 1))))))
                .isEqualTo("../#.");
    }

    @ParameterizedTest
    @CsvSource({"0,.#./.../...", "8,#../.../...", "4,.../.../.#.", "2,.../.../#..", "10,.../.../..#", "6,.../#../..."})
    void largeTileBlocksByItsShapesAsItIsFlipped(int flips, String expected) throws IOException {
        TiledSample tree = tileset(tile(1, image(32, 48), shapes(box(16, 0, 16, 16))));
        int[] gids = {0, 0, 0, 0, 0, 0, flips << 28 | 1, 0, 0};

        assertThat(walls(map(3, 3, tree, tiles("a", 3, gids)))).isEqualTo(expected);
    }

    @Test
    void isometricObjectsRunAlongTheGridAndOffsetsAlongTheScreen() throws IOException {
        assertThat(walls(map(3, 2, ISOMETRIC, objects("Walls", box(16, 0, 32, 16)))))
                .isEqualTo(".##/...");
        assertThat(walls(map(3, 2, ISOMETRIC, objects("Walls", box(32, 32, 32, 48, set("gid", 1))))))
                .isEqualTo(".../.#.");
        assertThat(walls(map(3, 2, ISOMETRIC, tiles("Walls", "1../...", set("offsetx", 16, "offsety", 24)))))
                .isEqualTo(".../..#");
    }

    @Test
    void shapeFarLargerThanTheMapIsCutOff() throws IOException {
        assertThat(collision(box(32, -1e12, 1e300, 1e300))).isEqualTo("..##/..##/..##");
    }

    /** Java 2D is the oracle: covered centres are walls, no open step crosses an edge, and no wall is off the shape. */
    @Test
    void randomShapesAgreeWithJava2d() throws IOException {
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            double x = random.nextDouble(160);
            double y = random.nextDouble(160);
            double width = random.nextDouble(random.nextBoolean() ? 100 : 6);
            double height = random.nextDouble(100);
            double degrees = random.nextBoolean() ? 0 : random.nextDouble(-360, 360);
            Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
            String points = randomPoints(random, path);
            int kind = seed % 4;
            if (kind == 2) {
                path.closePath();
            }
            Shape shape = List.of(
                            new Rectangle2D.Double(0, 0, width, height),
                            new Ellipse2D.Double(0, 0, width, height),
                            path,
                            path)
                    .get(kind);
            TiledSample form = List.of(
                            set("id", 1), shaped("ellipse"), shaped("polygon", points), shaped("polyline", points))
                    .get(kind);
            AffineTransform placing = AffineTransform.getTranslateInstance(x, y);
            placing.rotate(Math.toRadians(degrees));

            TiledSample level = map(10, 10, objects("Walls", box(x, y, width, height, form, set("rotation", degrees))));

            check(read(level, DEFAULT).maze(), placing.createTransformedShape(shape), kind != 3, "seed " + seed);
        }
    }

    private static String randomPoints(Random random, Path2D path) {
        StringJoiner points = new StringJoiner(" ").add("0,0");
        path.moveTo(0, 0);
        for (int count = random.nextInt(2, 7); count > 0; count--) {
            int x = random.nextInt(-90, 90);
            int y = random.nextInt(-90, 90);
            points.add(x + "," + y);
            path.lineTo(x, y);
        }
        return points.toString();
    }

    private static void check(Maze maze, Shape shape, boolean isFilled, String label) {
        List<Line2D> edges = edgesOf(shape);
        for (int cell = 0; cell < 100; cell++) {
            int row = cell / 10;
            int col = cell % 10;
            double x = col * 16 + 8;
            double y = row * 16 + 8;
            if (!maze.isOpen(row, col)) {
                Rectangle2D square = new Rectangle2D.Double(x - 8.01, y - 8.01, 16.02, 16.02);
                assertThat((isFilled && shape.intersects(square))
                                || edges.stream().anyMatch(square::intersectsLine))
                        .as("%s: wall at %d", label, cell)
                        .isTrue();
                continue;
            }
            assertThat(isFilled && shape.contains(x, y))
                    .as("%s: open at %d", label, cell)
                    .isFalse();
            boolean leaksEast = col < 9 && maze.isOpen(row, col + 1) && crosses(edges, x, y, x + 16, y);
            boolean leaksSouth = row < 9 && maze.isOpen(row + 1, col) && crosses(edges, x, y, x, y + 16);
            assertThat(leaksEast || leaksSouth)
                    .as("%s: leak at %d", label, cell)
                    .isFalse();
        }
    }

    private static boolean crosses(List<Line2D> edges, double x1, double y1, double x2, double y2) {
        return edges.stream().anyMatch(edge -> edge.intersectsLine(x1, y1, x2, y2));
    }

    private static List<Line2D> edgesOf(Shape shape) {
        List<Line2D> edges = new ArrayList<>();
        double[] first = new double[6];
        PathIterator path = shape.getPathIterator(null, 0.01);
        path.currentSegment(first);
        double[] last = first;
        for (path.next(); !path.isDone(); path.next()) {
            double[] next = first.clone();
            path.currentSegment(next);
            edges.add(new Line2D.Double(last[0], last[1], next[0], next[1]));
            last = next;
        }
        return edges;
    }
}
