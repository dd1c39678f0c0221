package karst.formats.edges;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import karst.formats.EdgeList;
import karst.formats.EdgeList.Edge;
import karst.formats.FormatException;
import karst.formats.Saved;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DimacsGraphTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void isToldByItsContentHoweverItWasSaved(Saved saved) throws IOException {
        EdgeList list = EdgeList.read(saved.write(folder, "c Città, 1999/c/p  sp\t4 2/ a 3 01 7//c-- more/A\t1 2 2.5"));

        assertThat(list.names()).containsExactly("1", "2", "3", "4");
        assertThat(list.edges()).containsExactly(new Edge("3", "1", 7), new Edge("1", "2", 2.5));
        assertThat(list.isDirected()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"c,d,1/p,sp,2", "c\td\t1/p\tsp\t2", "a\t1\t2/p\tq\t3\t0\t0\t1\t1"})
    void csvWithTheSameLettersStaysCsv(String rows) throws IOException {
        EdgeList list = EdgeList.read(Files.move(Saved.CLEAN.write(folder, rows), folder.resolve("f.gr")));

        assertThat(list.edges()).hasSize(2);
        assertThat(list.isDirected()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            c roads/a 1 2 3                | :2: expected 'p sp VERTICES ARCS' first
            Rome, 1999/p sp 1 0            | :1: expected 'p sp VERTICES ARCS' first, but found 'Rome, 1999'
            p max 2 1/a 1 2 3              | :1: this is a DIMACS file of the kind 'max'
            p sp 0 0                       | :1: the number of vertices, '0', is not 1 to
            p sp 2 x                       | :1: the number of arcs, 'x', is not a whole number
            p sp 2 1/a 0 1 3               | :2: vertex '0' is not a number from 1 to 2
            p sp 2 1/a 1 3 3               | :2: vertex '3' is not a number from 1 to 2
            p sp 2 1/a 1 2                 | :2: expected 'a FROM TO WEIGHT', but found 'a 1 2'
            p sp 2 1/a 1 2 -3              | :2: weight '-3' is negative
            p sp 2 1/a 1 2 1,500           | :2: weight '1,500' is not a number
            p sp 2 1/a 1 2 1e999           | :2: weight '1e999' is beyond the limit
            p sp 2 1/a 1 2 3/a 2 1 3       | :1: this line declares 1 arc, but the file has 2
            c/p sp 2 99999999999/a 1 2 3   | :2: this line declares 99999999999 arcs, but the file has 1; is it cut off?
            p sp 2000000000 1/a 1 2 3      | :1: this line declares 2000000000 vertices for 1 arc; the limit is
            """)
    void mistakeIsRefusedWithItsLine(String lines, String message) throws IOException {
        Path file = Saved.CLEAN.write(folder, lines);

        assertThatThrownBy(() -> EdgeList.read(file))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith(file + message);
    }

    @Test
    void packedDownloadIsRefusedAsSuch() throws IOException {
        Path file = Files.write(folder.resolve("roads.gr.gz"), new byte[] {0x1F, (byte) 0x8B, 8, 0});

        assertThatThrownBy(() -> EdgeList.read(file)).hasMessageEndingWith("gzip; unpack it first");
    }

    @Test
    void readsTheRoadsOfRome() throws IOException {
        Path file = Path.of(System.getProperty("karst.data", "data"), "dimacs", "rome99.gr");
        assumeTrue(Files.exists(file), file + " is missing");

        EdgeList rome = EdgeList.read(file);

        assertThat(rome.names()).hasSize(3_353);
        assertThat(rome.edges()).hasSize(8_870).startsWith(new Edge("2958", "2959", 535));
    }
}
