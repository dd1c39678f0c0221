package karst.formats.movingai;

import static karst.formats.Mazes.drawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import karst.formats.MapFile;
import karst.maze.Cell;
import karst.path.Corners;
import karst.path.CostMap;
import karst.path.Moves;
import karst.path.PathFinder;
import karst.path.PathOptions;
import karst.path.Route;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WaterTest {
    private static final double NONE = Double.POSITIVE_INFINITY;

    @TempDir
    Path folder;

    @Test
    void waterIsCrossedAndLeftButNeverEntered() throws IOException {
        MapFile map = read("WW.W.", "WW.W@");

        assertThat(cost(map, new Cell(0, 0), new Cell(0, 2))).isEqualTo(2);
        assertThat(cost(map, new Cell(0, 2), new Cell(0, 0))).isInfinite();
        assertThat(cost(map, new Cell(0, 0), new Cell(0, 4))).isInfinite();
        assertThat(drawn(map.maze())).isEqualTo("##.#./##.##");
    }

    @Test
    void aSwimmerGoesRoundAPeninsula() throws IOException {
        assertThat(cost(read("W.W", "W.W", "WWW"), new Cell(0, 0), new Cell(0, 2)))
                .isEqualTo(6);
    }

    @ParameterizedTest
    @EnumSource(names = {"FOUR", "EIGHT"})
    void routesAreLegalAndAsShortAsBellmanFordFinds(Moves moves) throws IOException {
        Random random = new Random(15);
        for (int round = 0; round < 150; round++) {
            String[] rows = drawRows(random, "WWWW....@");
            MapFile map = read(rows);
            Cell start = new Cell(random.nextInt(7), random.nextInt(8));
            double[] best = bellmanFord(rows, start, moves);
            for (int index = 0; index < best.length && symbolAt(rows, start) != '@'; index++) {
                Route route = map.route(moves, start, List.of(new Cell(index / 8, index % 8)));
                double walked = route.cells().isEmpty() ? NONE : 0;
                for (int step = 1; step < route.size(); step++) {
                    walked += step(
                            rows, route.cells().get(step - 1), route.cells().get(step), moves);
                }
                String place = String.join("/", rows) + " from " + start + " to " + index;
                assertThat(route.cost()).as(place).isCloseTo(best[index], within(1e-6));
                assertThat(walked).as(place).isCloseTo(best[index], within(1e-6));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"FOUR", "EIGHT"})
    void aFieldLeadsFromWaterAndFromLand(Moves moves) throws IOException {
        Random random = new Random(16);
        for (int round = 0; round < 10; round++) {
            String[] rows = drawRows(random, "WWWW....@");
            MapFile map = read(rows);
            PathFinder finder = map.finder(moves);
            for (int index = 0; index < 7 * 8; index++) {
                Cell start = new Cell(index / 8, index % 8);
                double best = symbolAt(rows, start) == '@' ? NONE : bellmanFord(rows, start, moves)[3 * 8 + 4];
                assertThat(finder.flowTo(List.of(new Cell(3, 4))).distance(start.row(), start.col()))
                        .isCloseTo(best, within(1e-4));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"EIGHT", "EIGHT_UNIFORM", "HEX_ODD_COLS", "STAGGERED_EVEN_COLS"})
    void fromLandWaterIsAWallWithAnyOptions(Moves moves) throws IOException {
        Random random = new Random(17);
        for (int round = 0; round < 100; round++) {
            MapFile map = read(drawRows(random, round % 2 == 0 ? "WW....@" : "W.........."));
            int growth = moves.isSquare() ? round % 2 : 0;
            PathOptions wrapped = PathOptions.DEFAULT.withWrap(random.nextBoolean(), random.nextBoolean());
            PathOptions options = moves.isHex()
                    ? wrapped
                    : wrapped.withCorners(Corners.values()[random.nextInt(3)])
                            .withMoverSize(1 + growth, 1 + growth * random.nextInt(3));
            PathFinder onLand = PathFinder.on(map.maze(), moves, options);
            PathFinder anywhere = map.finder(moves, none -> options);
            Cell start = new Cell(random.nextInt(7), random.nextInt(8));
            for (int index = 0; index < 7 * 8 && onLand.fits(start); index++) {
                Cell goal = new Cell(index / 8, index % 8);
                assertThat(anywhere.find(start, goal).cost())
                        .as("round %d, %s to %s, %s", round, start, goal, options)
                        .isCloseTo(onLand.find(start, goal).cost(), within(1e-6));
            }
        }
    }

    @Test
    void optionsWorkFromWater() throws IOException {
        MapFile map = read("WWW..@.", "WWW..@.");
        Cell start = new Cell(0, 0);
        CostMap costs = new CostMap(7, 2);
        costs.fill(new Cell(0, 1), new Cell(1, 1), 5);
        PathFinder large =
                map.finder(Moves.FOUR, options -> options.withMoverSize(2).withNearest(true));

        assertThat(large.find(start, new Cell(0, 6)).cells()).endsWith(new Cell(0, 3));
        assertThat(cost(map.withCosts(costs), start, new Cell(0, 3))).isEqualTo(7);
    }

    @Test
    void whatWouldUndoTheWaterIsRefused() throws IOException {
        MapFile map = read("W.");

        assertThatThrownBy(() -> map.finder(Moves.EIGHT, options -> options.withStepCosts(1, (a, b, c, d) -> 1)))
                .hasMessageStartingWith("water cannot be used with step costs");
        assertThatThrownBy(() -> map.finder(Moves.EIGHT, options -> options.withSmoothing(true)))
                .hasMessageStartingWith("water cannot be used with smoothing");
        assertThat(read("@.").interpretation()).isEmpty();
    }

    @Test
    void onlyAMovingAiFileKeepsTheWater() throws IOException {
        MapFile map = read("Ww@.", "WT..");
        map.maze().setCell(1, 0, true);

        assertThat(map.write(folder.resolve("b.map"))).isEmpty();
        assertThat(Files.readString(folder.resolve("b.map"))).endsWith("\nWW@.\n.@..\n");
        for (String other : List.of("b.txt", "b.csv", "b.png", "b.svg", "b.karst")) {
            assertThat(map.lossesIn(folder.resolve(other))).containsExactly("the water (it becomes wall)");
        }
    }

    private static String[] drawRows(Random random, String symbols) {
        String[] rows = new String[7];
        Arrays.setAll(
                rows,
                row -> random.ints(8, 0, symbols.length())
                        .mapToObj(index -> symbols.substring(index, index + 1))
                        .collect(Collectors.joining()));
        return rows;
    }

    private static double[] bellmanFord(String[] rows, Cell start, Moves moves) {
        double[] best = new double[7 * 8];
        Arrays.fill(best, NONE);
        best[start.row() * 8 + start.col()] = 0;
        for (double[] before = {}; !Arrays.equals(before, best); ) {
            before = best.clone();
            for (int from = 0; from < best.length; from++) {
                for (int to = 0; to < best.length; to++) {
                    double step = step(rows, new Cell(from / 8, from % 8), new Cell(to / 8, to % 8), moves);
                    best[to] = Math.min(best[to], best[from] + step);
                }
            }
        }
        return best;
    }

    private static double step(String[] rows, Cell from, Cell to, Moves moves) {
        double length = Math.hypot(from.row() - to.row(), from.col() - to.col());
        String allowed = symbolAt(rows, from) == 'W' ? "W." : ".";
        boolean legal = length <= (moves == Moves.FOUR ? 1 : 1.5)
                && List.of(to, new Cell(from.row(), to.col()), new Cell(to.row(), from.col())).stream()
                        .allMatch(cell -> allowed.indexOf(symbolAt(rows, cell)) >= 0);
        return legal ? length : NONE;
    }

    private static char symbolAt(String[] rows, Cell cell) {
        return rows[cell.row()].charAt(cell.col());
    }

    private static double cost(MapFile map, Cell start, Cell goal) {
        return map.route(Moves.FOUR, start, List.of(goal)).cost();
    }

    private MapFile read(String... rows) throws IOException {
        String header = "type octile\nheight " + rows.length + "\nwidth " + rows[0].length() + "\nmap\n";
        return MapFile.read(Files.writeString(folder.resolve("a.map"), header + String.join("\n", rows)));
    }
}
