package karst.formats.edges;

import static karst.formats.edges.EdgeTexts.read;
import static karst.formats.edges.EdgeTexts.spelled;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import karst.formats.EdgeList;
import karst.formats.FormatException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdjacencyMatrixTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ,A,B,C/A,0,2,0/B,2,0,1/C,0,1,0                | A-B:2 B-C:1
            Distances,,,/km,A,B,C/A,-,2,-/B,2,-,1/C,-,1,- | A-B:2 B-C:1
            ;A;B/A;0;1,5/B;1,50;0                         | A-B:1.5
            ,A,B,C/A,0,2,0/C,0,1,0/B,2,0,1                | A-B:2 B-C:1
            A,B,C/0,2,0/2,0,1/0,1,0                       | A-B:2 B-C:1
            3/A 0 2 0/B 2 0 1/C 0 1 0                     | A-B:2 B-C:1
            0 2 inf/2 0 1/inf 1 0                         | 0-1:2 1-2:1
            0,2,0,9/2,0,3,0/0,3,0,1/9,0,1,0               | 0-1:2 0-3:9 1-2:3 2-3:1
            "","A.B","X7"/"A-B",0,2/"7",2,0               | A-B-7:2
            ,A,B,C/A,,2,7/B,,,1/C,,,                      | A-B:2 A-C:7 B-C:1
            ,A,B,C/A,-,2,7/B,-,-,1/C,-,-,-                | A-B:2 A-C:7 B-C:1
            ,B,C/A,2,7/B,,1                               | A-B:2 A-C:7 B-C:1
            A B C/A 0 2 7/B 0 1/C 0                       | A-B:2 A-C:7 B-C:1
            ,A,B/B,2/C,7,1                                | B-A:2 C-A:7 C-B:1
            0/2 0/7 1 0                                   | 1-0:2 2-0:7 2-1:1
            """)
    void symmetricOrTriangularMatrixHasTwoWayEdges(String lines, String edges) throws IOException {
        assertThat(spelled(read(folder, lines, ""))).containsExactly(edges.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ,A,B/A,0,2/B,3,0                       | A>B:2 B>A:3
            ,A,B,C/A,0,0,inf/B,5,0,1/C,4,inf,0     | A>B:0 B>A:5 B>C:1 C>A:4
            ,A,B,C/A,0,2,inf/B,inf,0,1/C,inf,inf,0 | A>B:2 B>C:1
            ,A,B,C/A,0,1,0/B,0,0,1/C,0,0,0         | A>B:1 B>C:1
            """)
    void asymmetricMatrixHasOneWayEdges(String lines, String edges) throws IOException {
        assertThat(spelled(read(folder, lines, ""))).containsExactly(edges.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1,2,3/2,3,1/3,1,2       | 1-2:3 2-3:1 3-1:2
            5,6,4/4,3,5/5,1,6/6,2,4 | 5-6:4 4-3:5 5-1:6 6-2:4
            0,1/1,0                 | 0-1:1 1-0:1
            u,v,w/0,1,5/1,0,3/2,1,0 | 0-1:5 1-0:3 2-1:0
            ,0,1/0,0,1/1,1,2/2,2,3  | 0-1:1 1-2:1 2-3:1
            """)
    void squareListOfEdgesIsNoMatrix(String lines, String edges) throws IOException {
        assertThat(spelled(read(folder, lines, ""))).containsExactly(edges.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            0,2,7/2,0,1/7,1,0               | --matrix     | matrix=true    | 0-1:2 0-2:7 1-2:1
            0,2,7/2,0,1/7,1,0               | --no-matrix  | matrix=false   | 0-2:7 2-0:1 7-1:0
            5,2,0,0/2,0,0,0/0,0,0,1/0,0,1,0 | --matrix     | matrix=true    | 0-0:5 0-1:2 2-3:1
            ,2,7/2,,1/7,1,                  | --no-header  | header=false   | 0-1:2 0-2:7 1-2:1
            ,2,7/2,,1/7,1,                  | --header     | header=true    | 2-7:1
            ,A,B/A,0,2/B,0,0                | --directed   | directed=true  | A>B:2
            ,A,B/A,0,2/B,0,0                | --undirected | directed=false | A-B:2
            ,A,B/A,0,2/C,3,0                | --matrix     | matrix=true    | A>B:2 C>A:3
            """)
    void refusalNamesTheOptionThatSettlesIt(String lines, String flag, String options, String edges)
            throws IOException {
        assertThatThrownBy(() -> read(folder, lines, ""))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(flag);
        assertThat(spelled(read(folder, lines, options))).containsExactly(edges.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ,A,B/A,0,2/B,2,0 | directed=true | A>B:2 B>A:2
            ,A,B/A,0,2/B,2,0 | unweighted    | A-B:1
            """)
    void callerOverridesTheFile(String lines, String options, String edges) throws IOException {
        assertThat(spelled(read(folder, lines, options))).containsExactly(edges.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ,A,B/A,0,2/B,l,0                | ``                   | :3: the cell 'l' under 'A' is not a number
            ,A,B/A,0,-2/B,2,0               | ``                   | :2: weight '-2' is negative
            ,A,B,C/A,0,1,1/Bb,1,0,1/C,1,1,0 | ``                   | :3: the matrix has no column for 'Bb'
            ,A,B/A,0,1/B,1,0/B,1,0          | ``                   | :4: the matrix has the name 'B' twice
            A B C/A 0 1 1/B 1 0/C 1 1 0     | ``                   | :3: the row has 2 cells, and the matrix 3 columns
            1,2,3/4,5,6                     | matrix=true          | as many rows as columns
            1,2/3,4                         | matrix=true weight=1 | no columns to choose
            """)
    void mistakeIsRefusedWithItsCause(String lines, String options, String message) {
        assertThatThrownBy(() -> read(folder, lines, options))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(message);
    }

    @Test
    void vertexWithoutEdgesIsKeptAndTheReadingIsTold() throws IOException {
        EdgeList list = read(folder, "0,1,0,0/1,0,0,0/0,0,0,0/0,0,0,0", "");

        assertThat(list.names()).containsExactly("0", "1", "2", "3");
        assertThat(list.interpretation())
                .contains("a symmetric adjacency matrix of 4 vertices named from 0, with two-way edges;"
                        + " 0 means no edge");
    }
}
