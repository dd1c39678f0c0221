package karst.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MapFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void textFormatsReadTheSameHoweverTheyWereSaved(Saved saved) throws IOException {
        assertThat(drawn(saved.write(folder, "type octile/height 2/width 4/map/.GS@/OTW.")))
                .isEqualTo("...#/###.");
        assertThat(drawn(saved.write(folder, "...#/###."))).isEqualTo("...#/###.");
        assertThat(drawn(saved.write(folder, "TTTF/F F F T"))).isEqualTo("...#/###.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '# #/#  /###'                             | '#.#/#../###'
            '### /#   '                               | '###./#...'
            '   / # /   '                             | '.../.#./...'
            '###  /# #/### '                          | '###/#.#/###'
            '   /.#./   /.#.'                         | '.../.#./.../.#.'
            '#  \t/###\t'                             | '#../###'
            'S*#/ G#'                                 | '..#/..#'
            '#. /#..'                                 | '#../#..'
            'TYPE Octile/Width 2/Height 1/MAP/.t'     | '.#'
            """)
    void spacesAndLetterCaseMeanWhatTheyShould(String text, String expected) throws IOException {
        assertThat(drawn(Saved.CLEAN.write(folder, text))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            "###/#./###"                                | :2: row 1 has 2 cells, expected 3
            "/###/#..#"                                 | :3: row 1 has 4 cells, expected 3
            "#.#//#.#"                                  | :2: row 1 has 0 cells, expected 3
            TF/T.                                       | :1: 'F' in column 1 may be a wall or not
            ""                                          | : the file is empty
            version 1                                   | : this is a scenario file, not a map
            type octile/height 3/width 2/map/../..      | :6: the map is cut off: it has 2 rows, expected 3
            type octile/height 2/width 2/map/../.       | :6: row 1 has 1 cell, expected 2
            type octile/height 1/width 2/map/../..      | :6: the map goes on after the 1 row
            type octile/height 1                        | :2: the map is cut off
            type octile/height 1/map/.                  | :3: the header gives no width
            type octile/height 1/width 1/.              | :4: expected type, height, width or map, but found '.'
            type octile/height -4                       | :2: height '-4' is not a whole number
            type octile/width 2147483648                | :2: width '2147483648' is not a whole number
            height 2000000000/width 2000000000/map/..   | :4: row 0 has 2 cells, expected 2000000000
            type octile-corner/height 1/width 1/map/.   | :1: type 'octile-corner' is another format
            """)
    void damageIsNamedWithItsLine(String text, String message) throws IOException {
        Path file = Saved.CLEAN.write(folder, text);

        assertThatThrownBy(() -> MapFile.read(file))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith(file + message);
    }

    @Test
    void folderBinaryFileAndHugeFileAreRefused() throws IOException {
        Path file = Files.write(folder.resolve("f"), new byte[] {'P', 'K', 3, 4, 0, 0});
        assertThatThrownBy(() -> MapFile.read(folder)).hasMessageEndingWith("this is a folder, not a file");
        assertThatThrownBy(() -> MapFile.read(file)).hasMessageContaining("this is not a text file");

        try (RandomAccessFile huge = new RandomAccessFile(file.toFile(), "rw")) {
            huge.setLength((1L << 30) + 1);
        }
        assertThatThrownBy(() -> MapFile.read(file)).hasMessageEndingWith("over the limit of 1 GiB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void utf16WithoutAByteOrderMarkIsRefused(String encoding) throws IOException {
        Path file = Files.writeString(folder.resolve("f"), "1,0\n0,1\n", Charset.forName(encoding));

        assertThatThrownBy(() -> MapFile.read(file)).hasMessageContaining("this is not a text file");
        assertThatThrownBy(() -> EdgeList.read(file)).hasMessageContaining("this is not a text file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"#.\n", "1,0\n"})
    void zerosThatACrashLeftAtTheEndAreRefused(String row) throws IOException {
        Path file = Files.writeString(folder.resolve("f"), row.repeat(30_000) + "\0".repeat(100));

        assertThatThrownBy(() -> MapFile.read(file))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith(file + ": this is not a text file");
    }

    @Test
    void textThatCannotBeDecodedIsRefusedByName() throws IOException {
        Path file = Files.writeString(folder.resolve("f"), "~{ab~}\n");

        assertThatThrownBy(() -> MapFile.read(file))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith(file + ": the text's encoding cannot be told");
    }

    @Test
    void mapIsReadFromAZipFile() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", "true"))) {
            assertThat(drawn(Files.writeString(zip.getPath("a.txt"), "#.\n"))).isEqualTo("#.");
        }
    }

    private static String drawn(Path file) throws IOException {
        return Mazes.drawn(MapFile.read(file).maze());
    }
}
