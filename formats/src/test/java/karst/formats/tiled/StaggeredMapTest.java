package karst.formats.tiled;

import static karst.formats.Mazes.drawn;
import static karst.formats.tiled.TiledSample.box;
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
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import karst.formats.MapFile;
import karst.formats.ReadOptions;
import karst.formats.Samples;
import karst.maze.Cell;
import karst.path.Moves;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The oracle is where Tiled draws each cell: regular hexes or square diamonds, 32 pixels from tip to tip. */
class StaggeredMapTest extends TiledFixture {
    private static final int SIDE = 9;

    private enum Layout {
        HEX_ODD_ROWS,
        HEX_EVEN_ROWS,
        HEX_ODD_COLS,
        HEX_EVEN_COLS,
        STAGGERED_ODD_ROWS,
        STAGGERED_EVEN_ROWS,
        STAGGERED_ODD_COLS,
        STAGGERED_EVEN_COLS;

        boolean is(String word) {
            return name().contains(word);
        }

        int length() {
            return is("HEX") ? 28 : 32;
        }

        /** A staggered map may have a side length left over from its days as a hexagonal one. */
        TiledSample fields() {
            return set(
                    "orientation", is("HEX") ? "hexagonal" : "staggered",
                    "staggeraxis", is("ROWS") ? "y" : "x",
                    "staggerindex", is("ODD") ? "odd" : "even",
                    "hexsidelength", 16,
                    "tilewidth", is("ROWS") ? length() : 32,
                    "tileheight", is("ROWS") ? 32 : length());
        }

        Point2D centre(int row, int col) {
            int line = is("ROWS") ? row : col;
            boolean shifted = Math.floorMod(line, 2) == (is("ODD") ? 1 : 0);
            double along = length() * ((is("ROWS") ? col : row) + (shifted ? 1 : 0.5));
            double across = line * (is("HEX") ? 24 : 16) + 16;
            return is("ROWS") ? new Point2D.Double(along, across) : new Point2D.Double(across, along);
        }

        Point2D centre(MapFile map, Cell cell) {
            return centre(
                    cell.row() + map.origin().row(), cell.col() + map.origin().col());
        }

        boolean shareASide(Point2D one, Point2D other) {
            return !one.equals(other) && one.distance(other) < 30;
        }
    }

    @ParameterizedTest
    @EnumSource
    void aMapBringsItsMovesAndKeepsItsRowsAndColumns(Layout layout) throws IOException {
        MapFile map = read(map(3, 2, layout.fields(), tiles("Walls", "1../.11")), ReadOptions.DEFAULT);

        assertThat(map.moves()).contains(Moves.valueOf(layout.name()));
        assertThat(drawn(map.maze())).isEqualTo("#../.##");
    }

    @ParameterizedTest
    @EnumSource
    void neighboursAreThoseOnTheScreenWhereverAnInfiniteMapBegins(Layout layout) throws IOException {
        for (int corner = 0; corner < 16; corner++) {
            MapFile map = infinite(layout, corner / 4 - 2, corner % 4 - 2, "", "");
            Moves moves = map.moves().orElseThrow();

            assertThat(map.origin()).isEqualTo(new Cell(corner / 4 - 2, corner % 4 - 2));
            for (Cell one : cellsOf(map)) {
                for (Cell other : cellsOf(map)) {
                    assertThat(moves.distance(one, other) == 1)
                            .isEqualTo(layout.shareASide(layout.centre(map, one), layout.centre(map, other)));
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void anOffsetMovesEachTileToTheCellUnderItsCentre(Layout layout) throws IOException {
        Random random = new Random(layout.name().hashCode());
        for (int round = 0; round < 60; round++) {
            double x = random.nextDouble(-90, 90);
            double y = random.nextDouble(-90, 90);
            MapFile map = infinite(layout, -1, -3, "offsetx='" + x + "' offsety='" + y + "'", "");
            List<Point2D> walls = new ArrayList<>();
            map.maze().storedCells().forEach(cell -> walls.add(layout.centre(map, cell)));

            assertThat(walls).hasSize(3);
            for (Point2D tile : List.of(layout.centre(-1, -3), layout.centre(-1, -2), layout.centre(0, -2))) {
                double nearest = Double.MAX_VALUE;
                for (int index = 0; index < 900; index++) {
                    Point2D centre = layout.centre(index / 30 - 15, index % 30 - 15);
                    nearest = Math.min(nearest, centre.distance(tile.getX() + x, tile.getY() + y));
                }
                double within = nearest + 0.3; // Whole pixels make the hexes not quite regular.
                assertThat(walls).anyMatch(wall -> wall.distance(tile.getX() + x, tile.getY() + y) < within);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aShapeBlocksTheCellsWhoseCentresItCovers(Layout layout) throws IOException {
        Ellipse2D pond = new Ellipse2D.Double(-70, -41, 150, 121);
        MapFile map =
                infinite(layout, 9, 9, "", "<object x='-70' y='-41' width='150' height='121'><ellipse/></object>");
        int covered = 0;
        for (int index = 0; index < 256; index++) {
            Cell tiled = new Cell(index / 16 - 8, index % 16 - 8);
            Point2D centre = layout.centre(tiled.row(), tiled.col());
            covered += pond.contains(centre) ? 1 : 0;
        }

        assertThat(map.maze().getStoredCellCount()).isBetween(covered + 3L, covered + 5L);
        for (Cell cell : cellsOf(map)) {
            if (pond.contains(layout.centre(map, cell))) {
                assertThat(map.maze().isOpen(cell.row(), cell.col())).isFalse();
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void noStepCrossesAFenceAndOnlyCellsBesideItAreBlocked(Layout layout) throws IOException {
        Random random = new Random(layout.name().hashCode());
        for (int round = 0; round < 25; round++) {
            double[] ends = random.doubles(4, 0, 200).toArray();
            Line2D fence = new Line2D.Double(ends[0], ends[1], ends[2], ends[3]);
            TiledSample line = shaped("polyline", ends[0] + "," + ends[1] + " " + ends[2] + "," + ends[3]);
            MapFile map = read(
                    map(SIDE, SIDE, layout.fields(), objects("Walls", object(0, 0, line))),
                    ReadOptions.DEFAULT.withLayer("Walls"));
            List<Point2D> open = new ArrayList<>();
            for (Cell cell : cellsOf(map)) {
                if (map.maze().isOpen(cell.row(), cell.col())) {
                    open.add(layout.centre(map, cell));
                } else {
                    assertThat(fence.ptSegDist(layout.centre(map, cell))).isLessThan(14.01);
                }
            }
            for (Point2D one : open) {
                assertThat(open)
                        .noneMatch(other ->
                                layout.shareASide(one, other) && fence.intersectsLine(new Line2D.Double(one, other)));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aTileObjectOnACellBlocksJustThatCell(Layout layout) throws IOException {
        Point2D centre = layout.centre(1, 1);
        double width = layout.is("ROWS") ? layout.length() : 32;
        double height = layout.is("ROWS") ? 32 : layout.length();
        TiledSample rock = box(centre.getX() - width / 2, centre.getY() + height / 2, width, height, set("gid", 1));

        assertThat(walls(map(3, 3, layout.fields(), tileset(), objects("Walls", rock))))
                .isEqualTo(".../.#./...");
    }

    @Test
    void aPostBetweenTheStepsBlocksItsCellButASpeckDoesNot() throws IOException {
        TiledSample fields = Layout.HEX_ODD_ROWS.fields();

        assertThat(walls(map(3, 3, fields, objects("Walls", box(52, 23, 8, 7), box(12, 26, 2, 2)))))
                .isEqualTo(".../.#./...");
    }

    @Test
    void rotatedTilesKeepTheirMarksAndCostsAndTallOnesBlockOneCell() throws IOException {
        int[] gids = {0x1000_0001, 0xF000_0002, 0x3000_0001, 1, 0x1000_0003, 1};
        TiledSample tileset =
                tileset(tile(2, property("cost", 3)), tile(3, TiledSample.image(64, 96), shapes(box(0, 0, 64, 96))));
        MapFile map = read(map(3, 2, Layout.HEX_ODD_ROWS.fields(), tileset, tiles("a", 3, gids)), ReadOptions.DEFAULT);

        assertThat(drawn(map.maze())).isEqualTo(".../.#.");
        assertThat(map.finder().find(new Cell(0, 0), new Cell(1, 2)).cost()).isEqualTo(5);
        assertThat(map.interpretation().orElseThrow()).endsWith("tiles have costs; moves are hex-odd-rows");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip", "zstd"})
    void aHexagonalMapHasHexesEvenIfItGivesThemNoSides(String compression) throws IOException {
        String text = Samples.tmx(2, compression, 0x1000_0001, 0, 0, 0)
                .replace("<map>", "<map orientation='hexagonal' hexsidelength='0'>");
        MapFile map = MapFile.read(Files.writeString(folder.resolve("a.tmx"), text));

        assertThat(map.moves()).contains(Moves.HEX_ODD_ROWS);
        assertThat(drawn(map.maze())).isEqualTo("#./..");
    }

    @Test
    void anIsometricMapIsSquareWhateverItsStaggerSays() throws IOException {
        TiledSample fields = set("orientation", "isometric", "staggeraxis", "z", "staggerindex", "even");

        assertThat(read(map(2, 1, fields, tiles("Walls", "1.")), ReadOptions.DEFAULT)
                        .moves())
                .isEmpty();
    }

    @Test
    void impossibleGridsAreRefusedByName() throws IOException {
        TiledSample hex = set("orientation", "hexagonal");
        TiledSample wall = objects("Walls", box(0, 0, 9, 9));

        assertRefused(map(2, 1, hex, set("staggeraxis", "z"), wall), "staggeraxis 'z' is neither x nor y");
        assertRefused(map(2, 1, hex, set("staggerindex", "1"), wall), "staggerindex '1' is neither odd nor even");
        assertRefused(map(2, 1, hex, set("hexsidelength", 99), wall), "hexsidelength of 99");
    }

    @Test
    void otherMovesThanTheMapsOwnAreRefused() throws IOException {
        MapFile map = read(map(2, 1, Layout.HEX_ODD_ROWS.fields(), tiles("Walls", "1.")), ReadOptions.DEFAULT);
        Cell cell = new Cell(0, 1);

        assertThatThrownBy(() -> map.finder(Moves.EIGHT)).hasMessageContainingAll("HEX_ODD_ROWS", "EIGHT");
        assertThatThrownBy(() -> map.route(Moves.HEX_EVEN_ROWS, cell, List.of(cell)))
                .hasMessageContainingAll("HEX_ODD_ROWS", "HEX_EVEN_ROWS");
        assertThatThrownBy(() -> map.withMoves(null).finder()).hasMessageContaining("says nothing of moves");
        assertThat(map.withMoves(Moves.EIGHT).finder(Moves.FOUR).fits(cell)).isTrue();
    }

    /** Reads a chunk of 3 x 3 cells with three walls, and perhaps some objects that are walls too. */
    private MapFile infinite(Layout layout, int top, int left, String offset, String objects) throws IOException {
        String text = """
                <map infinite='1' %s>
                 <layer name='Walls' %s><data encoding='csv'>
                  <chunk x='%d' y='%d' width='3' height='3'>1,1,0,0,1,0,0,0,0</chunk>
                 </data></layer>
                 <objectgroup name='Collision'>%s</objectgroup>
                </map>""".formatted(layout.fields().attribute(), offset, left, top, objects);
        return MapFile.read(Files.writeString(folder.resolve("a.tmx"), text));
    }

    private static List<Cell> cellsOf(MapFile map) {
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < map.maze().getHeight(); row++) {
            for (int col = 0; col < map.maze().getWidth(); col++) {
                cells.add(new Cell(row, col));
            }
        }
        return cells;
    }
}
