package karst.app.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import karst.app.cli.Commands;
import karst.app.testing.Outcome;
import karst.formats.MapFile;
import karst.generate.Endless;
import karst.generate.Generator;
import karst.maze.ChunkedMaze;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void printsWhatTheLibraryMakes(Generator kind) {
        Outcome outcome = generate(kind, "--size", "300x251", "--seed", 7);

        assertThat(outcome.out().lines()).hasSize(251).allMatch(line -> line.matches("[#.]{300}"));
        assertThat(outcome.out()
                        .replace("\n", "")
                        .chars()
                        .mapToObj(cell -> cell == '.')
                        .toList())
                .isEqualTo(cellsOf(kind.generate(300, 251, 7)));
        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.status()).isZero();
    }

    @Test
    void drawnSeedIsToldAndMakesTheSameAgain() {
        Outcome first = generate("Cave");

        assertThat(first.err()).matches("karst: this map is --seed [0-9]+\n");
        assertThat(generate("cave", "--seed", first.err().replaceAll("[^0-9]", ""))
                        .out())
                .hasLineCount(31)
                .isEqualTo(first.out());
    }

    @Test
    void loopsOpenWallsOfTheSameMaze() {
        String perfect = generate("prim", "--seed", 1).out();

        String looped = generate("prim", "--seed", 1, "--loops", 0.1).out();

        // A tree through 20 x 10 rooms leaves 19 x 9 inner walls.
        assertThat(looped).matches(perfect.replace(".", "\\.").replace("#", "[#.]"));
        assertThat(perfect.replace(".", "").length() - looped.replace(".", "").length())
                .isEqualTo(17);
    }

    @ParameterizedTest
    @ValueSource(strings = {"level.txt", "level.png", "level.karst"})
    void savesInTheFormatOfTheExtension(String name) throws IOException {
        Path file = folder.resolve(name);

        assertThat(generate("dungeon", "--seed", 3, "-o", file)).isEqualTo(new Outcome(0, "", ""));

        assertThat(cellsOf(MapFile.read(file).maze())).isEqualTo(cellsOf(Generator.DUNGEON.generate(79, 31, 3)));
    }

    @Test
    void endlessWorldIsSavedAsItsSeed() throws IOException {
        Path file = folder.resolve("world.karst");

        assertThat(generate("endless", "--seed", 7, "-o", file).status()).isZero();

        assertThat(MapFile.read(file).maze().getBackground()).contains(new Endless(60_000_000, 60_000_000, 7));
    }

    @Test
    void fileThatCannotBeWrittenIsRefused() {
        generate("prim", "-o", folder.resolve("maze.doc")).assertRefused("maze.doc");
        generate("prim", "-o", folder.resolve("missing/maze.txt")).assertRefused("missing");
        generate("endless", "-o", folder.resolve("world.png")).assertRefused("-o FILE.karst");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --seed 1                 | choose backtracker, kruskal,
            labyrinth                | dungeon or endless
            prims                    | did you mean prim?
            prim --size 2x9          | 3 or more
            prim --size 40000x40000  | only an endless maze can be larger
            prim --loops 20          | from 0 to 1
            prim --loops NaN         | from 0 to 1
            cave --loops 0.1         | cave has loops of its own
            endless                  | -o FILE.karst
            """)
    void badUsageIsRefusedWithTheRemedy(String words, String remedy) {
        generate((Object[]) words.split(" ")).assertRefused(remedy);
    }

    private static List<Boolean> cellsOf(ChunkedMaze maze) {
        List<Boolean> cells = new ArrayList<>();
        maze.forEach(cells::add);
        return cells;
    }

    private static Outcome generate(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        List<String> words = Stream.of(args).map(String::valueOf).toList();
        int status = Commands.run(new GenerateCommand(), words, new PrintWriter(out), new PrintWriter(err));
        return new Outcome(status, out.toString(), err.toString());
    }
}
