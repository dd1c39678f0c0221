package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import karst.formats.EdgeList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.NodeList;

class GraphCommandTest {
    private static final Path EXAMPLE = Project.ROOT.resolve("examples/caves.csv");

    @TempDir
    Path folder;

    @Test
    void edgesRunBothWaysUnlessDirected() throws IOException {
        Path file = graph("B,A,1.5\nB,C,,0,0,3,4\n");

        assertThat(karst("graph", file, "--root", "A")).isEqualTo(new Outcome(0, """
                vertex  cost  parent
                B        1.5  A
                A          0  -
                C        6.5  B
                """, ""));
        assertThat(karst("graph", file, "--root", "A", "--directed", "--format", "csv")
                        .out())
                .isEqualTo("vertex,cost,parent\nB,,\nA,0.0,\nC,,\n");
    }

    @Test
    void jsonHasNullForWhatIsMissing() throws IOException {
        assertThat(karst("graph", graph("A,B\nC,B\n"), "--root", "A", "--directed", "--format", "json")
                        .out())
                .isEqualTo("{\"root\":\"A\",\"vertices\":[{\"vertex\":\"A\",\"cost\":0.0,\"parent\":null},"
                        + "{\"vertex\":\"B\",\"cost\":1.0,\"parent\":\"A\"},"
                        + "{\"vertex\":\"C\",\"cost\":null,\"parent\":null}]}\n");
    }

    @Test
    void namesThatLookAlikeAreTwoVerticesWithAWarning() throws IOException {
        Outcome outcome = karst("graph", graph("Pool,B\nB,POOL\n"), "--root", "Pool");

        assertThat(outcome.out()).contains("POOL       2  B");
        assertThat(outcome.err()).contains("'Pool' and 'POOL' look alike");
    }

    @Test
    void namesStayTextInEveryOutput() throws Exception {
        Path file = graph("<b>&,=1+1\n=1+1,x\u001b[2J\n<b>&,\"洞, \"\"q\"\"\"\n<b>&,-5\n");
        Path svg = folder.resolve("graph.svg");

        assertThat(karst("graph", file, "--root", "<b>&", "-o", svg).out()).isEqualTo("""
                vertex      cost  parent
                <b>&           0  -
                =1+1           1  <b>&
                x\\u001b[2J     2  =1+1
                洞, "q"        1  <b>&
                -5             1  <b>&
                """);
        assertThat(textsIn(svg)).contains("<b>&", "=1+1", "x\\u001b[2J", "洞, \"q\"");
        assertThat(karst("graph", file, "--root", "<b>&", "--format", "csv")
                        .out()
                        .lines())
                .contains("'=1+1,1.0,<b>&", "x\\u001b[2J,2.0,'=1+1", "\"洞, \"\"q\"\"\",1.0,<b>&", "-5,1.0,<b>&");
        assertThat(karst("graph", file, "--root", "<b>&", "--format", "json").out())
                .contains("x\\u001B[2J", "\\u6D1E, \\\"q\\\"");
    }

    @Test
    void pictureHasEveryWeightAndCostAndMarksTheTree() throws Exception {
        Path svg = folder.resolve("graph.svg");

        karst("graph", graph("A,B,10\nB,C,20\nC,A,45\nA,B,99\nD,E,7\n"), "--root", "A", "-o", svg);

        assertThat(textsIn(svg))
                .endsWith("10", "20", "45", "7", "A", "0", "B", "10", "C", "30", "D", "no path", "E", "no path");
        assertThat(Files.readAllLines(svg))
                .filteredOn(line -> line.contains("stroke-width=\"4\""))
                .hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A,A",
                "A,B,0,1,1,1,1",
                "A,B,1,0,0,0,9/B,C",
                "A,B,1e100,-1e100,0,1e100,0",
                "A,B,1e-300,0,0,1e-300,0",
                "A,B,1,0,0,1e-9,0/B,C,1,1e-9,0,1e9,0"
            })
    void oddGeometryStillGivesAPictureOfSensibleSize(String rows) throws Exception {
        Path svg = folder.resolve("graph.svg");

        assertThat(karst("graph", graph(rows.replace('/', '\n')), "--root", "A", "-o", svg)
                        .err())
                .isEmpty();

        assertThat(Files.readString(svg)).containsPattern("^<svg [^>]*width=\"[0-9]{3,4}\" height=\"[0-9]{3,4}\"");
    }

    @Test
    void graphTooLargeToDrawIsRefusedButStillSolved() throws IOException {
        Path file =
                graph(IntStream.range(0, 2_000).mapToObj(n -> n + "," + (n + 1)).collect(Collectors.joining("\n")));

        karst("graph", file, "--root", 0, "-o", folder.resolve("g.png")).assertRefused("at most 2000", "2001");
        assertThat(karst("graph", file, "--root", 0).out()).endsWith("2000    2000  1999\n");
    }

    @Test
    void exampleIsConnectedAndNoVertexHasMoreThanThreeNeighbours() throws IOException {
        EdgeList example = EdgeList.read(EXAMPLE);

        assertThat(example.names()).hasSizeGreaterThanOrEqualTo(10);
        assertThat(example.edges().stream()
                        .flatMap(edge -> Stream.of(edge.from(), edge.to()))
                        .collect(Collectors.groupingBy(name -> name, Collectors.counting()))
                        .values())
                .allMatch(neighbours -> neighbours <= 3);
        assertThat(karst("graph", EXAMPLE, "--root", "Entrance", "--format", "json")
                        .out())
                .contains("\"Lair\"")
                .doesNotContain("\"cost\":null");
    }

    private Path graph(String text) throws IOException {
        return Files.writeString(folder.resolve("graph.csv"), text);
    }

    private static List<String> textsIn(Path svg) throws Exception {
        NodeList texts = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(svg.toFile())
                .getElementsByTagName("text");
        return IntStream.range(0, texts.getLength())
                .mapToObj(index -> texts.item(index).getTextContent())
                .toList();
    }
}
