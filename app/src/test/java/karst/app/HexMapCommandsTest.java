package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import karst.formats.MapFile;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import karst.path.Moves;
import karst.path.PathFinder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.EnumSource.Mode;

/** The commands carry, tell or refuse the moves of a map. */
class HexMapCommandsTest {
    private static final Path HEXES = Project.ROOT.resolve("examples/tiled/hexes.tmx");

    @TempDir
    Path folder;

    @Test
    void convertKeepsTheMovesOrSaysThatItCannot() {
        Path kept = folder.resolve("a.karst");

        assertThat(karst("convert", HEXES, kept).err()).doesNotContain("does not keep");
        assertThat(karst("info", kept).out()).contains("\nMoves      hex-odd-rows\n");
        assertThat(karst("info", kept, "--format", "json").out()).contains("\"moves\":\"hex-odd-rows\"");
        assertThat(karst("convert", kept, folder.resolve("a.png")).err())
                .contains("does not keep the moves (hex-odd-rows)");
    }

    @Test
    void aDrawingSaysSoIfItsDigitsAreNotTheCosts() throws IOException {
        String note = "A digit is a cost, rounded down";
        Path whole = Files.writeString(folder.resolve("a.txt"), ".2.\n..9\n");

        assertThat(karst("path", HEXES, "--from", "0,0", "--to", "0,1").out()).contains(note);
        assertThat(karst("path", HEXES, "--from", "4,3", "--view", 2).out()).contains(note);
        assertThat(karst("path", HEXES, "--from", "4,3", "--reach", 4).out()).doesNotContain(note);
        assertThat(karst("path", whole, "--from", "0,0", "--to", "1,0").out())
                .contains("9")
                .doesNotContain(note);
        assertThat(karst("path", whole, "--from", "0,0", "--to", "1,0", "--cost", "9=20")
                        .out())
                .contains(note);
    }

    @Test
    void convertGivesATextMapItsMoves() throws IOException {
        Path text = Files.writeString(folder.resolve("a.txt"), "..#\n...\n");
        Path hexes = folder.resolve("a.karst");

        assertThat(karst("convert", text, hexes, "--moves", "hex-even-cols").status())
                .isZero();
        assertThat(MapFile.read(hexes).moves()).contains(Moves.HEX_EVEN_COLS);
    }

    @ParameterizedTest
    @EnumSource
    void aCropKeepsEveryCellsNeighbours(Moves moves) throws IOException {
        Path whole = saved(new ChunkedMaze(6, 6), moves);
        for (Cell corner : List.of(new Cell(0, 1), new Cell(1, 0), new Cell(1, 1), new Cell(2, 2))) {
            Path part = folder.resolve("part.karst");
            karst("convert", whole, part, "--crop", corner.row() + "," + corner.col() + ":5,5");

            assertThat(MapFile.read(part).moves().orElseThrow().neighbors(new Cell(0, 0)).stream()
                            .map(cell -> new Cell(cell.row() + corner.row(), cell.col() + corner.col())))
                    .containsExactlyInAnyOrderElementsOf(moves.neighbors(corner));
        }
    }

    @ParameterizedTest
    @EnumSource(mode = Mode.MATCH_ALL, names = "(HEX|STAGGERED).*")
    void infoCountsTheRegionsAndDeadEndsThatAFinderMeets(Moves moves) throws IOException {
        Random random = new Random(3);
        ChunkedMaze maze = new ChunkedMaze(11, 10, false);
        List<Cell> open = new ArrayList<>();
        for (int index = 0; index < 110; index++) {
            if (random.nextBoolean()) {
                maze.setCell(index / 11, index % 11, true);
                open.add(new Cell(index / 11, index % 11));
            }
        }
        PathFinder finder = PathFinder.on(maze, moves);
        Set<Set<Cell>> regions = new HashSet<>();
        open.forEach(
                cell -> regions.add(Set.copyOf(finder.reachableFrom(cell, 999).cells())));
        long deadEnds = open.stream()
                .filter(cell -> finder.reachableFrom(cell, 1).cells().size() == 2)
                .count();

        assertThat(karst("info", saved(maze, moves), "--format", "json").out())
                .contains(
                        "\"open\":" + open.size(), "\"regions\":" + regions.size() + ",\"deadEnds\":" + deadEnds + ",");
    }

    @Test
    void whatLivesOnSquaresRefusesHexes() {
        for (Outcome outcome : List.of(
                karst("play", "--ui", "lines", "--map", HEXES),
                karst("arena", "--map", HEXES),
                karst("run", Project.ROOT.resolve("examples/Village.java"), "--steps", "1", "--map", HEXES))) {
            assertThat(outcome.status()).isEqualTo(2);
            assertThat(outcome.err()).contains("hexes.tmx is a map of hexes", "needs squares");
        }
    }

    private Path saved(ChunkedMaze maze, Moves moves) throws IOException {
        Path file = folder.resolve("whole.karst");
        MapFile.of(maze).withMoves(moves).write(file);
        return file;
    }
}
