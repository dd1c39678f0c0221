package karst.editor.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import karst.formats.MapFile;
import karst.formats.ReadOptions;
import karst.maze.ChunkedMaze;
import karst.path.CostMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveWarningsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"a.karst", "a.txt", "a.map", "a.csv", "a.png"})
    void fileThatKarstWroteIsSavedOverWithoutAQuestion(String name) throws IOException {
        Path file = folder.resolve(name);
        ChunkedMaze maze = new ChunkedMaze(90, 70);
        for (int row = 0; row < 70; row++) {
            maze.setCell(row, row * 37 % 90, false);
        }
        MapFile.of(maze).write(file);
        MapDocument document = opened(file);
        document.maze().setCell(0, 1, false);

        assertThat(warnings(document, file)).isEmpty();
    }

    @Test
    void colouredPictureIsAskedAboutOnce() throws IOException {
        Path file = folder.resolve("art.png");
        BufferedImage picture = new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(1, 1, 0xFFEE88);
        ImageIO.write(picture, "png", file.toFile());
        MapDocument document = opened(file);

        assertThat(warnings(document, file)).singleElement().asString().contains("own colours");
        assertThat(warnings(document, folder.resolve("copy.png"))).isEmpty();
        save(document, file);
        assertThat(warnings(document, file)).isEmpty();
    }

    @Test
    void sheetWhoseOnesAreOpenIsNotInvertedUnasked() throws IOException {
        Path file = folder.resolve("level.csv");
        ChunkedMaze maze = new ChunkedMaze(3, 2);
        maze.setCell(0, 0, false);
        MapFile.of(maze).write(file);
        MapDocument document = MapDocument.read(file, ReadOptions.DEFAULT.withOnesOpen(true));

        assertThat(String.join(" ", warnings(document, file))).contains("numbers", "misread with the options");
    }

    @Test
    void pictureIsCheckedWithTheOptionsThatItWasReadWith() throws IOException {
        Path file = folder.resolve("negative.png");
        MapFile.of(ChunkedMaze.of(3, 2, (row, col) -> row == 0)).write(file);
        MapDocument document = MapDocument.read(file, ReadOptions.DEFAULT.withWalls("255"));

        assertThat(warnings(document, file)).hasSize(2);
        assertThat(document.interpretation()).isPresent();
        save(document, file);
        assertThat(document.interpretation()).isEmpty();
        assertThat(opened(file).maze().isOpen(0, 0)).isFalse();
    }

    @Test
    void fileThatWasWrittenHereIsOpenedWithoutTheStartingOptions() {
        ReadOptions given = ReadOptions.DEFAULT.withOnesOpen(true);
        OpenOptions options = new OpenOptions(given);
        options.noteWritten(folder.resolve("./a.csv"));

        assertThat(options.of(folder.resolve("a.csv"))).isSameAs(ReadOptions.DEFAULT);
        assertThat(options.of(folder.resolve("b.csv"))).isSameAs(given);
    }

    @Test
    void waterIsAskedAboutUnlessTheFormatKeepsIt() throws IOException {
        Path file = Files.writeString(folder.resolve("lake.map"), "type octile\nheight 1\nwidth 3\nmap\nW.@\n");

        assertThat(warnings(opened(file), file)).isEmpty();
        assertThat(warnings(opened(file), folder.resolve("lake.karst")))
                .singleElement()
                .asString()
                .contains("water");
    }

    @Test
    void terrainThatAFormatCannotHoldIsAskedAboutOnceForEachFile() throws IOException {
        CostMap costs = new CostMap(3, 2);
        costs.set(0, 0, 5);
        Path file = folder.resolve("swamp.csv");
        MapDocument document =
                MapDocument.inFile(MapFile.of(new ChunkedMaze(3, 2)).withCosts(costs), file);

        assertThat(warnings(document, file)).singleElement().asString().endsWith("will not keep the terrain costs.");
        assertThat(warnings(document, folder.resolve("swamp.txt"))).isEmpty();
        save(document, file);
        assertThat(warnings(document, file)).isEmpty();
        assertThat(warnings(document, folder.resolve("other.csv"))).hasSize(1);
    }

    @Test
    void fileThatAnotherProgramHasWrittenIsAskedAbout() throws IOException {
        Path file = folder.resolve("room.txt");
        MapDocument document = MapDocument.inFile(MapFile.of(new ChunkedMaze(3, 2)), file);
        Files.writeString(file, "no map");

        assertThat(warnings(document, file)).singleElement().asString().startsWith("Another program");
    }

    private MapDocument opened(Path file) throws IOException {
        return MapDocument.read(file, ReadOptions.DEFAULT);
    }

    private List<String> warnings(MapDocument document, Path file) throws IOException {
        return SaveWarnings.of(document, file);
    }

    private static void save(MapDocument document, Path file) throws IOException {
        document.markSavedIn(file, document.export(file));
    }
}
