package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import karst.app.testing.Outcome;
import karst.formats.MapFile;
import karst.generate.Endless;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code karst convert} and {@code karst info}, and the options with which every command reads a map. */
class MapCommandsTest {
    private static final int GIANT = 60_000_000;

    @TempDir
    Path folder;

    @Test
    void infoDescribesAMap() throws IOException {
        Path map = Files.writeString(folder.resolve("a.txt"), "...#.\n#.###\n");

        assertThat(karst("info", map).out())
                .startsWith("Size       5 x 2\nOpen       5 of 10 cells (50%)\nRegions    2\nDead ends  3\nMemory ");
        assertThat(karst("info", map, "--format", "json").out())
                .startsWith("{\"width\":5,\"height\":2,\"open\":5,\"openShare\":0.5,\"regions\":2,\"deadEnds\":3,");
        assertThat(karst("info", map, "--format", "csv").out())
                .startsWith("width,height,open,")
                .contains("\n5,2,5,");
    }

    @Test
    void infoSaysWhatItCannotCount() throws IOException {
        assertThat(karst("info", saved(giant())).out())
                .contains("Open       3,500,000,000,000,001 of", "Regions    not counted: the map has over 2^30 cells");

        Path endless = saved(new Endless(GIANT, GIANT, 7).maze());
        assertThat(karst("info", endless).out()).contains("endless, seed 7", "Open       not counted");
        assertThat(karst("info", endless, "--format", "json").out()).contains("\"open\":null", "\"seed\":7");
    }

    @Test
    void cropOfAGiantWorldKeepsItsPlace() throws IOException {
        Path world = saved(giant());
        Path part = folder.resolve("part.karst");
        Path text = folder.resolve("part.txt");

        assertThat(karst("convert", world, part, "--crop", "5,7:30000000,30000000"))
                .isEqualTo(new Outcome(0, "", ""));
        assertThat(karst("convert", part, text, "--crop", "7,8:5,5"))
                .isEqualTo(new Outcome(0, "", "karst: " + text + " does not keep the origin (10, 12)\n"));
        assertThat(text).hasContent("....\n.###\n.#.#\n");
    }

    @Test
    void cropHasTheCellsOfTheWhole() throws IOException {
        Random random = new Random(1);
        Path part = folder.resolve("part.karst");
        for (ChunkedMaze maze : new ChunkedMaze[] {
            ChunkedMaze.of(300, 200, (row, col) -> random.nextBoolean()), new Endless(GIANT, GIANT, 7).maze()
        }) {
            Outcome outcome = karst("convert", saved(maze), part, "--crop", "70,101:150,250");

            assertThat(MapFile.read(part).maze())
                    .containsExactlyElementsOf(ChunkedMaze.of(150, 81, (row, col) -> maze.isOpen(70 + row, 101 + col)));
            assertThat(outcome.err().contains("the seed"))
                    .isEqualTo(maze.getBackground().isPresent());
        }
    }

    @Test
    void infoCountsTheTerrainOfOpenCells() throws IOException {
        double[] listed = {1, 0.5, 7, 20, Double.POSITIVE_INFINITY};
        Path map = folder.resolve("a.karst");
        MapFile.of(ChunkedMaze.of(5, 1, (row, col) -> col != 3))
                .withCosts(CostMap.of(5, 1, (row, col) -> listed[col]))
                .write(map);

        assertThat(karst("info", map).out())
                .contains("\nTerrain    2 cells at a cost of 0.5 to 7\nBarred     1 cell at an infinite cost\n");
        assertThat(karst("info", map, "--format", "json").out())
                .endsWith("\"terrainCells\":2,\"leastCost\":0.5,\"mostCost\":7.0,\"barredCells\":1,\"moves\":null}\n");
    }

    @Test
    void cropHasTheCostsOfTheWhole() throws IOException {
        Random random = new Random(1);
        CostMap costs = new CostMap(GIANT, GIANT);
        costs.fill(new Cell(40, 90), new Cell(127, 191), 2.5);
        for (int speck = 0; speck < 12; speck++) {
            costs.set(random.nextInt(300), random.nextInt(300), random.nextInt(10));
        }
        Path world = folder.resolve("world.karst");
        Path part = folder.resolve("part.karst");
        MapFile.of(giant()).withCosts(costs).write(world);

        karst("convert", world, part, "--crop", "70,101:270,290");

        CostMap kept = MapFile.read(part).costs().orElseThrow();
        for (int row = 0; row <= 200; row++) {
            for (int col = 0; col < 190; col++) {
                assertThat(kept.get(row, col)).isEqualTo(costs.get(70 + row, 101 + col));
            }
        }
        assertThat(karst("convert", part, folder.resolve("part.png")).err())
                .endsWith("does not keep the terrain costs or the origin (70, 101)\n");
    }

    @Test
    void convertRefusesInOneLine() throws IOException {
        Path world = saved(giant());
        Path out = folder.resolve("out.png");

        assertRefused(karst("convert", world, out), "2^30 cells; crop it");
        assertRefused(karst("convert", world, world), "would replace the input");
        assertRefused(karst("convert", world, "a.tmx"), "a.tmx does not end in .csv, .karst");
        assertRefused(karst("convert", world, out, "--crop", "3x4"), "--crop '3x4' is not two corners");
        assertRefused(karst("convert", world, out, "--crop", "0,0:1," + GIANT), "--crop reaches outside the map");
        assertThat(out).doesNotExist();
    }

    @Test
    void everyCommandReadsMapsWithTheSameOptions() throws IOException {
        Path csv = Files.writeString(folder.resolve("a.csv"), "1,1,1,1,1,1\n".repeat(6));
        Path tiled = Files.writeString(folder.resolve("a.tmx"), """
                <map width="2" height="1">
                 <layer name="Floor"><data encoding="csv">1,1</data></layer>
                 <layer name="Walls"><data encoding="csv">0,0</data></layer>
                </map>""");

        assertThat(karst("path", tiled, "--layer", "Walls", "--from", "0,0", "--to", "0,1")
                        .status())
                .isZero();
        assertThat(karst("info", csv, "--ones-open").out()).contains("36 of 36 cells");
        assertRefused(karst("play", "--map", tiled, "--layer", "Roof", "--ui", "lines"), "no tile layer is called");
        assertRefused(karst("arena", "--map", tiled, "--layer", "Roof"), "no tile layer is called");
        assertRefused(karst("play", "--ones-open", "--ui", "lines"), "which --map names");
    }

    @Test
    void infoLeavesARibbonUncounted() throws IOException {
        assertThat(karst("info", saved(new ChunkedMaze(1 << 30, 1))).out()).contains("(100%)", "a side has over 2^22");
        assertThat(karst("info", saved(new ChunkedMaze(1, 1 << 30))).out()).contains("a side has over 2^22");
        assertThat(karst("info", saved(new ChunkedMaze(1 << 22, 1))).out()).contains("Regions    1");
    }

    @Test
    void infoCountsTheMemoryOfCosts() throws IOException {
        Path map = Files.writeString(folder.resolve("a.txt"), ".5\n");
        long bytes = new ChunkedMaze(2, 1).getStoredBytes() + 128 + 1_024;

        assertThat(karst("info", map, "--format", "json").out()).contains("\"storedBytes\":" + bytes + ",");
    }

    @Test
    void convertSaysThatMarksAreLost() throws IOException {
        Path map = Files.writeString(folder.resolve("a.txt"), "S.G\n");

        assertThat(karst("convert", map, folder.resolve("a.karst")).err())
                .contains("does not keep the marks of the start and the goal");
    }

    @Test
    void cropSaysThatWaterIsLost() throws IOException {
        Path map = Files.writeString(folder.resolve("a.map"), "type octile\nheight 1\nwidth 3\nmap\n.W.\n");

        assertThat(karst("convert", map, folder.resolve("b.map"), "--crop", "0,0:0,1")
                        .err())
                .contains("the water");
    }

    @Test
    void choiceIsToldOnStderrAndOptionsSettleADoubt() throws IOException {
        Path map = Files.writeString(folder.resolve("a.txt"), "A~B\n.T.\n...\n");

        assertRefused(karst("path", map), "--walls");
        Outcome outcome = karst("path", map, "--walls", "T", "--tile-cost", "~=4");

        assertThat(outcome.out()).startsWith("Cheapest route from 0,0 to 0,2: cost 5,");
        assertThat(outcome.err()).isEqualTo("karst: " + map + ": 'T' is a wall; 'A' is the start; 'B' is the goal\n");
        assertRefused(karst("path", map, "--tile-cost", "4"), "SYMBOLS=COST");
    }

    private static void assertRefused(Outcome outcome, String cause) {
        assertThat(outcome.err()).hasLineCount(1).contains(cause);
        assertThat(outcome.status()).isEqualTo(2);
    }

    private static ChunkedMaze giant() {
        ChunkedMaze world = new ChunkedMaze(GIANT, GIANT);
        world.fill(new Cell(11, 13), new Cell(10_000_010, 10_000_012), false);
        world.setCell(12, 14, true);
        return world;
    }

    private Path saved(ChunkedMaze maze) throws IOException {
        Path file = folder.resolve("world.karst");
        MapFile.of(maze).write(file);
        return file;
    }
}
