package karst.formats.text;

import static karst.formats.Mazes.drawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import karst.formats.MapFile;
import karst.formats.ReadOptions;
import karst.formats.Saved;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvMapTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void encodingAndLineEndsDoNotMatter(Saved saved) throws IOException {
        assertThat(drawn(MapFile.read(saved.write(folder, "1,0,0/0,1,1")).maze()))
                .isEqualTo("#../.##");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1;0;0/0;1;1",
                "1\t0\t0/0\t1\t1",
                "1|0|0/0|1|1",
                "1, 0, 0/ 0 ,1,1",
                "\"1\",\"0\",\"0\",\"\"/\"0\",\"1\",\"1\",\"\"",
                ",,,,/1,0,0,,/0,1,1,,/,,,,",
                "sep=;/1;0;0/0;1;1",
                "sep=\t/1\t0\t0/0\t1\t1",
                "1,00;0,00;0,00/0,00;1,00;1,00",
                "1.000e+00,0.0,0/0,1.,1",
            })
    void tablesAreReadAsSpreadsheetsSaveThem(String text) throws IOException {
        assertThat(drawn(MapFile.read(Saved.CLEAN.write(folder, text)).maze())).isEqualTo("#../.##");
    }

    @Test
    void onesMayBeOpen() throws IOException {
        MapFile map = MapFile.read(Saved.CLEAN.write(folder, "1,0,0"), ReadOptions.DEFAULT.withOnesOpen(true));

        assertThat(drawn(map.maze())).isEqualTo(".##");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            1,0/1,2     | :2: '2' in column 1 may be a wall or not
            1,0/0.5,1   | :2: '0.5' in column 0 may be a wall or not
            1,,0        | :1: the empty field in column 1 may be a wall or not
            1,0/1,0,1   | :2: row 1 has 3 cells, expected 2
            sep=;//1;0//1;2 | :5: '2' in column 1 may be a wall or not
            ,,/,,       | : the table has no cells
            """)
    void damageIsNamedWithItsLine(String text, String message) throws IOException {
        Path file = Saved.CLEAN.write(folder, text);

        assertThatThrownBy(() -> MapFile.read(file)).hasMessageStartingWith(file + message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Level 1/1,0/0,0", "Cave, east;;/;;//1;0/0;0", "sep=;/# Exported: 2020-01-01/A;B/1;0/0;0"})
    void titlesAboveTheTableAreLeftOut(String text, @TempDir Path place) throws IOException {
        Path file = Files.move(Saved.CLEAN.write(place, text), place.resolve("level.csv"));

        assertThat(drawn(MapFile.read(file).maze())).isEqualTo("#./..");
    }
}
