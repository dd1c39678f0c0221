package karst.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CostsTest {
    private static final double BARRED = Double.POSITIVE_INFINITY;

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void digitsAreCostsHoweverTheTextWasSaved(Saved saved) throws IOException {
        MapFile map = MapFile.read(saved.write(folder, "S20G/19#1"));

        assertThat(Mazes.drawn(map.maze())).isEqualTo("..../..#.");
        assertThat(cellsOf(map)).containsExactly(1, 2, 0, 1, 1, 9, 1, 1);
    }

    @Test
    void textOfPlainGroundHasNoCosts() throws IOException {
        assertThat(MapFile.read(Saved.CLEAN.write(folder, "S1#/11G")).costs()).isEmpty();
    }

    @Test
    void digitsInAFileCalledCsvAreADrawingUnlessTheyAreAColumn() throws IOException {
        Path file = folder.resolve("map.csv");

        assertThat(cellsOf(MapFile.read(Files.writeString(file, "#5\n2.\n")))).containsExactly(1, 5, 2, 1);
        assertThat(Mazes.drawn(MapFile.read(Files.writeString(file, "1.0\n0\n")).maze()))
                .isEqualTo("#/.");
    }

    @Test
    void textIsWrittenWithDigitsAndSaysWhenItRounds() throws IOException {
        Path file = folder.resolve("a.txt");
        MapFile map = row(0, 1, 9, 2.5);
        map.maze().setCell(0, 3, false);

        assertThat(map.write(file)).isEmpty();
        assertThat(file).hasContent("0.9#");

        assertThat(row(0.2, 2.6, 40, BARRED).write(file))
                .singleElement()
                .asString()
                .startsWith("the exact costs");
        assertThat(file).hasContent(".39#");
    }

    @Test
    void textSaysWhenItsZerosWillNotBeReadAsCosts() throws IOException {
        Path file = folder.resolve("a.txt");
        double[] kinds = {0, 1, 5, 9};
        for (int pick = 0; pick < 625; pick++) {
            int[] cells = {pick % 5, pick / 5 % 5, pick / 25 % 5, pick / 125};
            MapFile map = row(Arrays.stream(cells)
                    .mapToDouble(kind -> kind < 4 ? kinds[kind] : 1)
                    .toArray());
            IntStream.range(0, 4).forEach(col -> map.maze().setCell(0, col, cells[col] < 4));

            List<String> lost = map.write(file);

            String text = Files.readString(file);
            assertThat(lost.isEmpty())
                    .as(text)
                    .isEqualTo(rewritten(file, ReadOptions.DEFAULT).equals(text));
            assertThat(rewritten(file, ReadOptions.DEFAULT.withWalls("#"))).isEqualTo(text);
        }
        assertThat(row(0, 0).write(file))
                .containsExactly("the costs of 0 (so many zeros are costs only with --walls '#')");
    }

    private String rewritten(Path file, ReadOptions options) throws IOException {
        try {
            MapFile.read(file, options).write(folder.resolve("again.txt"));
            return Files.readString(folder.resolve("again.txt"));
        } catch (FormatException ambiguous) {
            return "refused";
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.map", "a.csv", "a.png", "a.svg"})
    void otherFormatsSayThatTheyLoseThem(String name) throws IOException {
        assertThat(row(1, 5).write(folder.resolve(name))).containsExactly("the terrain costs");
        assertThat(row(1, 1).write(folder.resolve(name))).isEmpty();
    }

    @Test
    void karstKeepsAnyCostsExactly() throws IOException {
        double[] usual = {0, 1, 0.1, 3, 255, 256, CostMap.HIGHEST_COST, BARRED, Double.MIN_VALUE};
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            CostMap costs = new CostMap(1 + random.nextInt(200), 1 + random.nextInt(200));
            costs.set(0, 0, 2);
            for (int fills = random.nextInt(6); fills > 0; fills--) {
                costs.fill(anyCell(costs, random), anyCell(costs, random), usual[random.nextInt(usual.length)]);
            }
            Cell speck = anyCell(costs, random);
            costs.set(speck.row(), speck.col(), random.nextDouble());
            MapFile map = over(costs);

            assertThat(cellsOf(savedAndRead(map))).as("seed %d", seed).isEqualTo(cellsOf(map));
        }
    }

    @Test
    void costsThatAllDifferSpanSeveralSections() throws IOException {
        Random random = new Random(1);
        MapFile map = over(CostMap.of(100, 100, (row, col) -> 1 + random.nextDouble()));

        assertThat(cellsOf(savedAndRead(map))).isEqualTo(cellsOf(map));
    }

    @Test
    void evenFillAtTheEndOfTheLargestWorldTakesLittleSpace() throws IOException {
        int last = Integer.MAX_VALUE - 1;
        CostMap costs = new CostMap(last + 1, last + 1);
        costs.fill(new Cell(last - 2_000, last - 3_000), new Cell(last, last - 40), 2.5);

        CostMap back = savedAndRead(over(costs)).costs().orElseThrow();

        assertThat(Files.size(folder.resolve("a.karst"))).isLessThan(1_500);
        assertThat(back.storedAreas()).isEqualTo(costs.storedAreas());
        assertThat(back.get(last, last - 40)).isEqualTo(2.5);
        assertThat(back.get(last, last - 39)).isOne();
    }

    @Test
    void storedSampleOpens() throws IOException {
        CostMap costs = MapFile.read(Samples.karst("costs")).costs().orElseThrow();

        assertThat(IntStream.range(0, 6).mapToDouble(col -> costs.get(1, col)))
                .containsExactly(1.0, 0.0, 0.1, 7.0, BARRED, 1.0);
        assertThat(costs.get(64, 32)).isEqualTo(2.5);
        assertThat(costs.get(99, 69)).isEqualTo(2.5);
        assertThat(costs.get(63, 32)).isOne();
    }

    @Test
    void costsMustBeAsLargeAsTheMaze() {
        MapFile map = row(1, 5);

        assertThatThrownBy(() -> map.withCosts(new CostMap(2, 2)))
                .hasMessage("the costs are 2 x 2, but the maze is 2 x 1");
        assertThat(map.withOrigin(new Cell(1, 1)).costs()).isEqualTo(map.costs());
        assertThat(map.withCosts(null).costs()).isEmpty();
    }

    private static Cell anyCell(CostMap costs, Random random) {
        return new Cell(random.nextInt(costs.getHeight()), random.nextInt(costs.getWidth()));
    }

    private static MapFile row(double... costs) {
        return over(CostMap.of(costs.length, 1, (row, col) -> costs[col]));
    }

    private static MapFile over(CostMap costs) {
        return MapFile.of(new ChunkedMaze(costs.getWidth(), costs.getHeight(), true))
                .withCosts(costs);
    }

    private static double[] cellsOf(MapFile map) {
        CostMap costs = map.costs().orElseThrow();
        return IntStream.range(0, costs.getWidth() * costs.getHeight())
                .mapToDouble(cell -> costs.get(cell / costs.getWidth(), cell % costs.getWidth()))
                .toArray();
    }

    private MapFile savedAndRead(MapFile map) throws IOException {
        assertThat(map.write(folder.resolve("a.karst"))).isEmpty();
        return MapFile.read(folder.resolve("a.karst"));
    }
}
