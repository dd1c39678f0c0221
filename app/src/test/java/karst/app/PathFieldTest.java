package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import karst.app.testing.Outcome;
import karst.formats.MapFile;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The fields of {@code karst path}, and what its pictures show. */
class PathFieldTest {
    private static final int GIANT = 60_000_000;

    @TempDir
    Path folder;

    @Test
    void fieldIsPrintedInEveryFormatWithTheRouteAlongIt() throws IOException {
        Path map = drawn(".3./.##");
        String query = "--field --to 0,2 --from 0,0";

        assertThat(path(map, query).out()).isEqualTo("""
                Field to 0,2: 4 cells, up to a distance of 5.
                From 0,0 it leads to 0,2: cost 4, 2 steps.
                S*G
                ↑##
                Via 0,0 0,2
                """);
        assertThat(path(map, query + " --format csv").out()).isEqualTo("""
                row,col,distance,rowStep,colStep,routeIndex
                0,0,4.0,0,1,0
                0,1,1.0,0,1,1
                0,2,0.0,0,0,2
                1,0,5.0,-1,0,
                """);
        assertThat(path(map, "--field --to 0,2 --from 0,1 --range 1 --format json")
                        .out())
                .isEqualTo("{\"status\":\"found\",\"cost\":1.0,\"cells\":[[0,1],[0,2]],\"field\":["
                        + "{\"row\":0,\"col\":1,\"distance\":1.0,\"rowStep\":0,\"colStep\":1},"
                        + "{\"row\":0,\"col\":2,\"distance\":0.0,\"rowStep\":0,\"colStep\":0}]}\n");
    }

    @Test
    void fleeingLeadsToARefuge() throws IOException {
        assertThat(path(drawn("......"), "--flee --to 0,0 --from 0,3").out())
                .contains("From 0,3 it leads to a refuge at 0,5: cost 2, 2 steps.\n!→→S**\n");
    }

    @Test
    void dangerIsMeasuredFromTheThreatAndThePictureSaysSo() throws IOException {
        Path picture = folder.resolve("flight.svg");

        assertThat(path(drawn("..9"), "--flee --to 0,0", "-o", picture).out()).contains("up to a distance of 10.");
        assertThat(picture).content().contains(">Distance from the threat");
    }

    @Test
    void startIsNotCalledWalledOffWhenThereIsNoField() throws IOException {
        assertThat(path(drawn("..../...."), "--field --to 0,3 --from 0,0 --mover-size 2"))
                .isEqualTo(new Outcome(1, """
                        No field to 0,3: a mover of 2 x 2 does not fit at the goal.
                        No route from 0,0: there is no field to follow.
                        """, ""));
    }

    @Test
    void withNearestAFieldLeadsToTheWall() throws IOException {
        assertThat(path(drawn("...#"), "--field --nearest --to 0,3 --from 0,0").out())
                .contains("From 0,0 it leads to 0,2, the nearest cell in reach: cost 2, 2 steps.");
    }

    @Test
    void noFieldOrNoRouteAlongItIsStatusOne() throws IOException {
        Path map = drawn("...#");

        assertThat(path(map, "--field --to 0,3"))
                .isEqualTo(new Outcome(1, "No field to 0,3: the goal is a wall.\n", ""));
        Outcome far = path(map, "--field --to 0,0 --range 1 --from 0,2");
        assertThat(far.out()).contains("No route from 0,2: it is out of range");
        assertThat(far.status()).isOne();
    }

    @Test
    void everyCellThatAFloodReachesIsListedOnceAndInOrder() throws IOException {
        for (int seed = 0; seed < 5; seed++) {
            Random random = new Random(seed);
            ChunkedMaze maze = ChunkedMaze.of(130, 100, (row, col) -> random.nextDouble() < 0.62);
            maze.fill(new Cell(48, 60), new Cell(56, 68), true);
            List<String> expected = flood(maze, new Cell(50, 64)).entrySet().stream()
                    .map(found -> found.getKey().row() + "," + found.getKey().col() + "," + found.getValue() + ".0")
                    .toList();

            String csv = path(saved(maze), "--field --to 50,64 --moves 4 --format csv")
                    .out();

            assertThat(csv.lines()
                            .skip(1)
                            .map(line -> line.substring(0, line.indexOf(".0") + 2))
                            .toList())
                    .as("seed %d", seed)
                    .isEqualTo(expected);
        }
    }

    @Test
    void fieldInAGiantWorldCostsWhatItCovers() throws IOException {
        Path world = saved(new ChunkedMaze(GIANT, GIANT, true));
        Path picture = folder.resolve("heat.svg");

        assertThat(path(world, "--field --to 0,0 --to 59999999,59999999 --range 1 --format csv")
                        .out())
                .hasLineCount(7);
        assertThat(path(world, "--field --to 9000,9000 --range 1 --moves 4", "-o", picture)
                        .out())
                .endsWith("The top left is 8999,8999.\n ↓ \n→G←\n ↑ \n");
        assertThat(picture).content().contains(">Distance to the goal<");
    }

    @Test
    void heatMapDarkensWithDistance() throws IOException {
        Path picture = folder.resolve("heat.png");
        path(drawn((".".repeat(100) + "/").repeat(20)), "--field --to 0,0", "-o", picture);

        BufferedImage image = ImageIO.read(picture.toFile());
        List<Integer> greens = Stream.of(1, 2, 3, 4)
                .map(fifth -> image.getRGB(image.getWidth() * fifth / 5, image.getHeight() / 2) >> 8 & 0xFF)
                .toList();
        assertThat(greens).doesNotHaveDuplicates().isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void pictureOfARouteNamesTheMoversCostsAndMarksEveryGoal() throws IOException {
        Path picture = folder.resolve("route.svg");
        path(drawn(".5.9.7"), "--from 0,0 --to 0,2 --to 0,4 --cost 5=0.5 --cost 9=wall", "-o", picture);

        assertThat(picture).content().containsSubsequence(">0.5<", ">1<", ">7<", ">barred<", ">G<", ">G<", ">S<");
    }

    private static Map<Cell, Integer> flood(ChunkedMaze maze, Cell goal) {
        Map<Cell, Integer> steps =
                new TreeMap<>(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::col));
        Queue<Cell> waiting = new ArrayDeque<>(List.of(goal));
        steps.put(goal, 0);
        for (Cell cell = waiting.poll(); cell != null; cell = waiting.poll()) {
            for (int[] step : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                Cell next = new Cell(cell.row() + step[0], cell.col() + step[1]);
                boolean inside = next.row() >= 0
                        && next.row() < maze.getHeight()
                        && next.col() >= 0
                        && next.col() < maze.getWidth();
                if (inside && maze.isOpen(next.row(), next.col()) && !steps.containsKey(next)) {
                    steps.put(next, steps.getOrDefault(cell, 0) + 1);
                    waiting.add(next);
                }
            }
        }
        return steps;
    }

    private Path drawn(String rows) throws IOException {
        return Files.writeString(folder.resolve("map.txt"), rows.replace('/', '\n'));
    }

    private Path saved(ChunkedMaze maze) throws IOException {
        Path file = folder.resolve("map.karst");
        MapFile.of(maze).write(file);
        return file;
    }

    private static Outcome path(Path map, String options, Object... more) {
        return karst(Stream.<Object[]>of(new Object[] {"path", map}, options.split(" "), more)
                .flatMap(Stream::of)
                .toArray());
    }
}
