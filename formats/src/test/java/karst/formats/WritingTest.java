package karst.formats;

import static karst.formats.Mazes.drawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import karst.generate.Endless;
import karst.io.WholeFile;
import karst.maze.Cell;
import karst.maze.ChunkedMaze;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WritingTest {
    private static final MapFile CORNER = MapFile.of(ChunkedMaze.of(4, 2, (row, col) -> row == 1 || col == 2));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {".txt", ".map", ".csv", ".PNG", ".karst"})
    void everyFormatMakesTheRoundTrip(String extension) throws IOException {
        Random random = new Random(1);
        Path file = folder.resolve("map" + extension);
        for (int width : new int[] {1, 2, 7, 63, 64, 65, 128, 4_099}) {
            for (double openShare : new double[] {0, 0.5, 0.99, 1}) {
                ChunkedMaze maze = Mazes.random(width, 1 + random.nextInt(width > 128 ? 3 : 70), openShare, random);

                assertThat(MapFile.of(maze).write(file)).isEmpty();
                assertThat(drawn(MapFile.read(file).maze())).isEqualTo(drawn(maze));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {".txt", ".map", ".csv", ".png", ".karst"})
    void contentTellsTheFormatWhereTheNameMisleads(String extension) throws IOException {
        Path file = folder.resolve("map" + extension);
        CORNER.write(file);
        for (String other : new String[] {"", ".txt", ".map", ".csv", ".png", ".svg", ".tmx", ".tmj", ".karst"}) {
            Path renamed = Files.copy(file, folder.resolve("renamed" + other));

            assertThat(drawn(MapFile.read(renamed).maze())).as(other).isEqualTo("##.#/....");
        }
    }

    @Test
    void textFormatsAreSpelledAsOtherProgramsExpect() throws IOException {
        assertThat(written("a.txt")).isEqualTo("##.#\n....\n");
        assertThat(written("a.csv")).isEqualTo("1,1,0,1\n0,0,0,0\n");
        assertThat(written("a.map")).isEqualTo("type octile\nheight 2\nwidth 4\nmap\n@@.@\n....\n");
        assertThat(written("a.svg")).contains("viewBox=\"0 0 4 2\"", "<path d=\"M0 0.5h2m1 0h1\"/>\n</g>");
    }

    @ParameterizedTest
    @ValueSource(strings = {".txt", ".png", ".svg"})
    void wideBackgroundIsComputedOnce(String extension) throws IOException {
        Endless endless = new Endless(4_200, 70, 1);
        AtomicInteger chunks = new AtomicInteger();
        ChunkedMaze counted = ChunkedMaze.over(4_200, 70, (top, left) -> {
            chunks.incrementAndGet();
            return endless.chunkAt(top, left);
        });
        ChunkedMaze stored = ChunkedMaze.of(4_200, 70, endless.maze()::isOpen);
        MapFile.of(counted).write(folder.resolve("a" + extension));
        MapFile.of(stored).write(folder.resolve("b" + extension));

        assertThat(chunks).hasValue(66 * 2);
        assertThat(folder.resolve("a" + extension)).hasSameBinaryContentAs(folder.resolve("b" + extension));
    }

    @Test
    void lossesAreNamed() throws IOException {
        MapFile map = MapFile.of(new Endless(9, 9, 1).maze()).withOrigin(new Cell(-16, 3));

        assertThat(map.write(folder.resolve("a.png")))
                .containsExactly("the origin (-16, 3)", "the seed that the maze is computed from");
        assertThat(map.write(folder.resolve("a.karst"))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {".txt", ".map", ".csv", ".png", ".svg"})
    void giantWorldIsNotSpelledOut(String extension) {
        MapFile giant = MapFile.of(new ChunkedMaze(60_000_000, 60_000_000));

        assertThatThrownBy(() -> giant.write(folder.resolve("a" + extension)))
                .isInstanceOf(FormatException.class)
                .hasMessageContainingAll("2^30 cells", "crop it");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void refusalsNameTheFile() {
        Path lost = folder.resolve("none/a.txt");

        assertThatThrownBy(() -> CORNER.write(lost))
                .isInstanceOf(NoSuchFileException.class)
                .hasMessage(lost.toString());
        assertThatThrownBy(() -> CORNER.write(folder.resolve("a.tmx"))).hasMessageContainingAll("a.tmx: ", ".karst");
        assertThatThrownBy(() -> MapFile.of(new ChunkedMaze(30_000, 30_000)).write(folder.resolve("a.csv")))
                .hasMessageContaining("a.csv: the file would be over the limit of 1 GiB");
    }

    @Test
    void oldFileStaysWholeDuringASaveAndAfterOneFails() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), "old");

        assertThatThrownBy(() -> WholeFile.write(file, out -> {
                    out.write(new byte[1 << 20]);
                    assertThat(file).hasContent("old");
                    throw new IOException("the disk is full");
                }))
                .hasMessage(file + ": the disk is full");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.txt");
    }

    private String written(String name) throws IOException {
        CORNER.write(folder.resolve(name));
        return Files.readString(folder.resolve(name));
    }
}
