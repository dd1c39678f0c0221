package karst.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import karst.formats.EdgeList.Edge;
import karst.formats.EdgeList.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class EdgeListTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void namesKeepTheirAccentsHoweverTheFileWasSaved(Saved saved) throws IOException {
        EdgeList list = EdgeList.read(saved.write(folder, "from,to,weight/Zürich,\"Côte, Est\",2.5/Šid,Zürich,1"));

        assertThat(list.edges()).containsExactly(new Edge("Zürich", "Côte, Est", 2.5), new Edge("Šid", "Zürich", 1));
        assertThat(list.names()).containsExactly("Zürich", "Côte, Est", "Šid");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A,B,1.5/B,C,2000",
                " A , B , 1.5 /B,C,2e3,,,,",
                "A, \"B\", 1.5/B, C, 2000",
                "FROM,To,Weight/A,B,1.5//,,/B,C,2000",
                "A;B;1,5/B;C;2.000",
                "A,B,1.5/B,C,\"2,000\"",
                "A;B;1,5/B;C;2 000,00",
                "A\t \"B\" \t1,5/ \"B\"\tC\t2000",
                "A\tB\t1,5/B\tC\t2000",
                "sep=;/A;B;1.5/B;C;2000",
                "Roads of the county,,/A,B,1.5/B,C,2000",
                "Roads, as exported/source,target,minutes/A,B,1.5/B,C,2000",
                "von;nach;Länge/A;B;1,5/B;C;2000",
                "city1,city2,km/A,B,1.5/B,C,2000",
                "# roads, \"old\" and new/A,B,1.5/# and another/B,C,2000",
                "id,Distance (km),to,from,note/1,1.5,B,A,steep/2,2000,C,B",
                ",from,to,weight/0,A,B,1.5/1,B,C,2000",
            })
    void spreadsheetsAllSayTheSame(String text) throws IOException {
        assertThat(read(text).edges()).containsExactly(new Edge("A", "B", 1.5), new Edge("B", "C", 2000));
    }

    @Test
    void missingWeightIsTheDistanceIfAnyRowGivesIt() throws IOException {
        EdgeList list = read("A,C/A,B,,0,0,3,4/B,C,9,3,4,-0,2.5/C,D,1");

        assertThat(list.edges()).extracting(Edge::weight).containsExactly(2.5, 5.0, 9.0, 1.0);
        assertThat(list.positionOf("C")).contains(new Position(0, 2.5));
        assertThat(list.positionOf("D")).isEmpty();
        assertThat(read("from,to,x1,y1,x2,y2/A,B,0,0,3,4").edges()).containsExactly(new Edge("A", "B", 5));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a,b,1/source,target,9/b,c,1",
                "source,target,9/a,b,1/b,c,1",
                "a,b/source,target/b,c",
                "source,target/source,a/a,b"
            })
    void verticesNamedLikeAHeaderAreStillVertices(String text) throws IOException {
        assertThat(read(text).edges()).hasSize(3);
    }

    @Test
    void threeDecimalsAreDecimalsWhereTheSeparatorSaysSo() throws IOException {
        assertThat(read("A,B,1.414").edges()).extracting(Edge::weight).containsExactly(1.414);
        assertThat(read("A;B;1,414").edges()).extracting(Edge::weight).containsExactly(1.414);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            from,to,weight/A,B,1//B,C,-2    | :4: weight '-2' is negative
            "A/a",B,1/B,C,x                 | :3: weight 'x' is not a number
            A,B,heavy/B,C,2                 | :1: weight 'heavy' is not a number
            A,B,l0/C,D,1                    | :1: weight 'l0' is not a number
            A,B,1.000e305                   | :1: weight '1.000e305' is beyond the limit
            A;B;3/B,C,4/C,D,2               | :1: the row has 1 field
            from,to,slope,toll/A,B,66,3     | : more than one column could be the weight
            A,B,heavy                       | :1: weight 'heavy' is not a number
            A,B,1/B,C,NaN                   | :2: weight 'NaN' is not a number
            A,B,1e999                       | :1: weight '1e999' is beyond the limit
            A,B,"1,234"                     | :1: weight '1,234' may be a decimal or thousands
            A/A,B                           | :1: the row has 1 field
            A,B,1,0,0,1,1,9                 | :1: the row has 8 fields
            A,B,1,5                         | :1: the row has 4 fields, and no header
            A,B,1,0,0,1,1/B,C,1,5           | :2: the row has 1 of the 4 coordinates
            A,B/,C                          | :2: the 'from' vertex has no name
            A,B,,0,0,1,1/B,C,,1,2,3,3       | :2: vertex 'B' has another position on line 1
            A,B/"B,C/C,D                    | :2: a quoted field is not closed
            from,to                         | : the file has no edges
            """)
    void damageIsNamedWithItsLine(String text, String message) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith(folder.resolve("f") + message);
    }

    @ParameterizedTest
    @CsvSource({"windows-1251, Москва, Новгород", "Shift_JIS, さいたま, よこはま", "windows-1252, Gießen, Fürth"})
    void namesAreReadInOlderEncodings(String encoding, String from, String to) throws IOException {
        Path file = Files.writeString(folder.resolve("f"), from + "," + to + "\n", Charset.forName(encoding));

        assertThat(EdgeList.read(file).names()).containsExactly(from, to);
    }

    @Test
    void nameInAnotherEncodingThanTheRestIsRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("f"), "\uFEFFA,Zürich\n");
        Files.writeString(file, "Zürich,B\n", Charset.forName("windows-1252"), StandardOpenOption.APPEND);

        assertThatThrownBy(() -> EdgeList.read(file))
                .hasMessageStartingWith(file + ":2: the name 'Z\uFFFDrich' has a garbled letter");
    }

    private EdgeList read(String text) throws IOException {
        return EdgeList.read(Saved.CLEAN.write(folder, text));
    }
}
