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
import karst.path.Moves;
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
            String[] rows = new String[7];
            Arrays.setAll(
                    rows,
                    row -> random.ints(8, 0, 9)
                            .mapToObj(index -> "WWWW....@".substring(index, index + 1))
                            .collect(Collectors.joining()));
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

    @Test
    void aFinderIsRefusedAsItWouldBeWrong() throws IOException {
        MapFile map = read("W.");

        assertThatThrownBy(() -> map.finder(Moves.EIGHT)).hasMessageContaining("use route()");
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
