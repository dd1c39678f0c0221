package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import karst.app.testing.Outcome;
import karst.formats.MapFile;
import karst.maze.Area;
import karst.maze.Cell;
import karst.path.Corners;
import karst.path.FlowField;
import karst.path.Links;
import karst.path.MovementRange;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;
import karst.sight.FieldOfView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The options of {@code karst path} for moves, corners, joined edges, links, occupied cells, ranges and views. */
class PathMovesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "4, FOUR",
        "8, EIGHT",
        "8-uniform, EIGHT_UNIFORM",
        "hex-odd-rows, HEX_ODD_ROWS",
        "hex-even-rows, HEX_EVEN_ROWS",
        "hex-odd-cols, HEX_ODD_COLS",
        "hex-even-cols, HEX_EVEN_COLS",
        "staggered-odd-rows, STAGGERED_ODD_ROWS",
        "staggered-even-rows, STAGGERED_EVEN_ROWS",
        "staggered-odd-cols, STAGGERED_ODD_COLS",
        "staggered-even-cols, STAGGERED_EVEN_COLS"
    })
    void routesFieldsRangesAndViewsAreTheLibrarys(String name, Moves moves) throws IOException {
        Random random = new Random(moves.ordinal());
        StringBuilder rows = new StringBuilder();
        for (int cell = 0; cell < 12 * 14; cell++) {
            rows.append(cell % 13 == 2 ? '.' : ".....3#".charAt(random.nextInt(7)))
                    .append(cell % 14 == 13 ? "/" : "");
        }
        MapFile map = MapFile.read(drawn(rows.toString()));
        boolean cuts = moves != Moves.FOUR && !moves.isHex();
        Links links = new Links();
        links.add(new Cell(1, 1), new Cell(8, 7), 0.5);
        PathOptions options = PathOptions.DEFAULT
                .withCosts(map.costs().orElseThrow())
                .withWrap(false, true)
                .withLinks(links)
                .withCorners(cuts ? Corners.ONE_WALL : Corners.NEVER);
        PathFinder finder = PathFinder.on(map.maze(), moves, options).avoiding(List.of(new Cell(0, 1), new Cell(1, 2)));
        String steps = "--moves " + name + " --wrap cols --link 1,1:8,7:0.5 --occupied 0,1 --occupied 1,2"
                + (cuts ? " --corners one-wall" : "") + " --from 0,2 ";
        Cell start = new Cell(0, 2);
        Area goal = new Area(9, 11, 11, 13);
        MovementRange range = finder.reachableFrom(start, 5);
        FlowField field = finder.flowTo(goal.cells());

        assertThat(path(rows.toString(), steps + "--to 9,11:11,13 --format json")
                        .out())
                .startsWith("{\"status\":\"found\",\"cost\":"
                        + finder.find(start, goal).cost() + ",");
        assertThat(path(rows.toString(), steps + "--reach 5 --format csv")
                        .out()
                        .lines()
                        .skip(1))
                .containsExactlyElementsOf(range.cells().stream()
                        .map(cell -> cell.row() + "," + cell.col() + "," + range.costTo(cell))
                        .toList());
        assertThat(path(rows.toString(), steps + "--field --to 9,11:11,13 --format csv")
                        .out())
                .contains("\n0,2," + field.distance(0, 2) + "," + field.rowStep(0, 2) + "," + field.colStep(0, 2)
                        + ",0\n");
        FieldOfView view = FieldOfView.over(map.maze())
                .withMoves(moves)
                .withWrap(false, true)
                .compute(start, 5);
        assertThat(path(rows.toString(), "--from 0,2 --view 5 --wrap cols --format csv --moves " + name)
                        .out()
                        .lines()
                        .skip(1))
                .containsExactlyInAnyOrderElementsOf(view.cells().stream()
                        .map(cell -> cell.row() + "," + cell.col() + ","
                                + !map.maze().isOpen(cell.row(), cell.col()))
                        .toList());
    }

    @Test
    void hexesAreDrawnWithShiftedRowsOrColumns() throws IOException {
        assertThat(path("S#./.#./..G", "--moves hex-odd-rows").out()).isEqualTo("""
                Shortest route from 0,0 to 2,2: cost 3, 3 steps.
                S # .
                 * # .
                . * G
                Via 0,0 2,1 2,2
                """);
        assertThat(path("..#/...", "--moves hex-even-cols --field --to 0,0").out())
                .endsWith("""
                   ↙
                G     #
                   ↖
                ↑     ↖
                """);
    }

    @Test
    void aLinkIsOneWayAndCostsWhatItSays() throws IOException {
        assertThat(path("S.#.G", "--link 0,1:0,3:0.5").out()).isEqualTo("""
                Shortest route from 0,0 to 0,4: cost 2.5, 3 steps, 1 by link.
                S>#<G
                A link begins at > and ends at <.
                Via 0,0 0,1 0,3 0,4
                """);
        assertThat(path("S.#.G", "--link 0,3:0,1").status()).isEqualTo(1);
        assertThat(path("S.#.G", "--link 0,1:0,2").err()).contains("--link 0,1:0,2 cannot be taken: its end is a wall");
    }

    @Test
    void occupiedCellsBlockAllButTheEnds() throws IOException {
        assertThat(path("S.G", "--occupied 0,1").out()).endsWith("occupied cells are in the way.\n");
        assertThat(path("S.G", "--occupied 0,0 --occupied 0,2").status()).isZero();
    }

    @Test
    void aMoverIsWidthByHeightAndMayStraddleAJoinedEdge() throws IOException {
        assertThat(path("S.#G./..#..", "--mover-size 2x1 --wrap cols").out())
                .contains("for a mover of 2 x 1: cost 2", "\nSs#Gg\n");
        assertThat(path("S.#G./#####", "--mover-size 1x2 --wrap cols").out())
                .contains("1 x 2 does not fit at the start");
    }

    @Test
    void anAreaIsEnteredAtItsNearestCell() throws IOException {
        assertThat(path("S.../....", "--to 1,3:0,2").out()).startsWith("""
                Shortest route from 0,0 to 0,2 (the nearest cell of 0,2:1,3): cost 2, 2 steps.
                S*GG
                  GG
                """);
    }

    @ParameterizedTest
    @CsvSource({"--to 0;2:0;4", "--to 0;2:0;4 --to 1;4", "--to 0;2:0;4 --from 0;0 --field"})
    void aRouteEndsOnAFreeCellOfAnArea(String goals) throws IOException {
        assertThat(path("S..../.....", goals.replace(';', ',') + " --moves 4 --occupied 0,2 --format json")
                        .out())
                .contains("\"cost\":5.0", "[1,2]");
    }

    @Test
    void wrappingRowsAndThenColumnsWrapsBoth() throws IOException {
        assertThat(path("S#./###/.#G", "--wrap rows --wrap cols --moves 4").out())
                .contains("cost 2");
    }

    @Test
    void aRangePricesTheWayThereAndIgnoresTheMarkedGoal() throws IOException {
        assertThat(path(".S3.G", "--reach 3"))
                .isEqualTo(new Outcome(0, "Range from 0,1: 3 cells for a cost of up to 3.\n1S3  \n", ""));
        assertThat(path("S3.G", "--reach 3 --to 0,1 --format json").out())
                .isEqualTo("{\"status\":\"found\",\"cost\":3.0,\"cells\":[[0,0],[0,1]],"
                        + "\"reach\":[{\"row\":0,\"col\":0,\"cost\":0.0},{\"row\":0,\"col\":1,\"cost\":3.0}]}\n");
        assertThat(path("S3.G", "--reach 3 --to 0,2 --format csv"))
                .isEqualTo(new Outcome(1, "row,col,cost,routeIndex\n0,0,0.0,\n0,1,3.0,\n", ""));
        assertThat(path("#.", "--reach 3 --from 0,0"))
                .isEqualTo(new Outcome(1, "No range from 0,0: the start is a wall.\n", ""));
    }

    @Test
    void aViewShowsWallsAndHidesWhatIsBehindThem() throws IOException {
        assertThat(path("S.#..", "--view 9 --to 0,4"))
                .isEqualTo(new Outcome(
                        1,
                        "View from 0,0: 3 cells within a radius of 9. The goal 0,4 is not in view.\n"
                                + "The top left is 0,0.\nS.#\n",
                        ""));
        assertThat(path("S#...", "--view 1 --wrap cols --format csv").out())
                .isEqualTo("row,col,wall\n0,0,false\n0,1,true\n0,4,false\n");
        assertThat(path("S.", "--view 1 --to 0,1 --format json").out())
                .startsWith("{\"visible\":true,\"view\":[{\"row\":0,\"col\":0,\"wall\":false},");
    }

    @Test
    void aMapBringsItsMovesAndRefusesThoseOfAnotherShape() throws IOException {
        Path hexes = folder.resolve("hexes.karst");
        MapFile.read(drawn("../..")).withMoves(Moves.HEX_ODD_ROWS).write(hexes);

        assertThat(karst("path", hexes, "--from", "0,0", "--to", "1,1").out()).contains("cost 2, 2 steps");
        karst("path", hexes, "--from", "0,0", "--to", "1,1", "--moves", 8)
                .assertRefused("--moves 8 does not suit the map, whose cells are hex-odd-rows");
        karst("path", hexes, "--from", "0,0", "--to", "1,1", "--smooth")
                .assertRefused("the map's moves (hex-odd-rows)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --moves 4 --corners one-wall          | --corners one-wall needs diagonals, so it goes without --moves 4
            --moves hex-odd-rows --wrap both      | --wrap both with --moves hex-odd-rows needs an even number of rows
            --moves hex-odd-cols --mover-size 2x1 | --mover-size needs square cells, so it goes without --moves hex
            --moves 8-uniform --smooth            | goes without --moves 8-uniform
            --moves hex-odd-rows --sight          | use --view
            --corners some                        | --corners 'some' is not never, one-wall or always
            --link 0,0                            | --link '0,0' is not ROW,COL:ROW,COL:COST
            --link 0,0:0,0                        | two different cells
            --link 0,0:0,1:-1                     | --link '-1' is not a cost from 0
            --link 0,0:4,4                        | --link to 4,4 is outside
            --occupied -1,0                       | --occupied -1,0 is outside
            --to 0,0:0,9                          | --to 0,9 is outside
            --to 0,0:                             | is not a cell or two corners
            --to 0,0:0,1 --sight                  | takes one --to
            --mover-size 2x0                      | or two as in 3x2
            --reach 2 --field                     | --reach lists where steps lead, so it goes without --field
            --view 2 --occupied 0,1               | --view goes without --occupied
            --view 5000                           | from 0 to 4096
            --scenario a.scen --wrap cols         | goes without --wrap
            """)
    void whatHasNoMeaningIsRefusedByTheNamesTyped(String options, String cause) throws IOException {
        path("S.G", options).assertRefused(cause);
    }

    private Path drawn(String rows) throws IOException {
        return Files.writeString(folder.resolve("map.txt"), rows.replace('/', '\n'));
    }

    private Outcome path(String rows, String options) throws IOException {
        return karst(Stream.concat(Stream.of("path", drawn(rows)), Stream.of(options.split(" ")))
                .toArray());
    }
}
