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
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.NodeList;

class GraphCommandTest {
    private static final Path EXAMPLE = Project.ROOT.resolve("examples/caves.csv");

    /** A triangle with a tail that is listed twice, and a pair apart. */
    private static final String KITE = "A,B,1\nB,C,2\nA,C,9\nC,D,8\nD,C,4\nE,F,5\n";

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
                .endsWith("10", "20", "45", "99", "7", "A", "0", "B", "10", "C", "30", "D", "no path", "E", "no path");
        assertThat(Files.readAllLines(svg))
                .filteredOn(line -> line.contains("stroke-width=\"4\""))
                .hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A,A",
                "A,B,0,1,1,1,1",
                "A,B,1,0,0,0,9/B,C,1",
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
    void largeGraphIsDrawnWithoutNames() throws Exception {
        Path file =
                graph(IntStream.range(0, 2_000).mapToObj(n -> n + "," + (n + 1)).collect(Collectors.joining("\n")));
        Path svg = folder.resolve("graph.svg");

        assertThat(karst("graph", file, "--root", 0, "--to", 7, "-o", svg).out())
                .endsWith("7          7  6\n");

        assertThat(textsIn(svg)).containsExactly("Dijkstra from 0 to 7", "Shortest path from 0 to 7: cost 7, 7 edges.");
        assertThat(Files.readAllLines(svg))
                .filteredOn(line -> line.contains("stroke=\"#e8710a\""))
                .singleElement()
                .satisfies(lines -> assertThat(lines.split("M", -1)).hasSize(1 + 7));
    }

    @Test
    void graphTooLargeToDrawIsRefused() throws IOException {
        karst("graph", graph("p sp 100001 0"), "--root", 1, "-o", folder.resolve("g.png"))
                .assertRefused("at most 100000", "100001", ".dot");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --root A --to D                   | vertex,cost,parent/A,0.0,/B,1.0,A/C,3.0,B/D,7.0,C
            --algorithm astar --root D --to A | vertex,cost,parent/D,0.0,/C,4.0,D/B,6.0,C/A,7.0,B
            --algorithm bfs --root A --to D   | vertex,cost,parent/A,0.0,/C,1.0,A/D,2.0,C
            --algorithm BFS --root C          | vertex,cost,parent/A,1.0,C/B,1.0,C/C,0.0,/D,1.0,C/E,,/F,,
            --algorithm components            | vertex,component/A,1/B,1/C,1/D,1/E,2/F,2
            --algorithm mst                   | from,to,weight/A,B,1.0/B,C,2.0/C,D,4.0/E,F,5.0
            --algorithm bridges               | from,to,weight/C,D,4.0/E,F,5.0
            --algorithm bridges --directed    | from,to,weight/D,C,4.0/E,F,5.0
            --algorithm cut-vertices          | vertex/C
            """)
    void eachAlgorithmGivesItsTable(String options, String rows) throws IOException {
        assertThat(onKite(options + " --format csv")).isEqualTo(new Outcome(0, rows.replace('/', '\n') + "\n", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --root A --to D | Shortest path from A to D: cost 7, 3 edges. | "status":"found","cost":7.0,
            --algorithm components | 2 connected components, the largest with 4 vertices. | {"components":2,"vertices":
            --algorithm mst | Minimum spanning forest of 2 trees: weight 12, 4 edges. | {"weight":12.0,"edges":
            --algorithm cut-vertices | 1 cut vertex. | {"vertices":[{"vertex":"C"}]}
            """)
    void textAndJsonSumItUp(String options, String summary, String json) throws IOException {
        assertThat(onKite(options).out()).startsWith(summary + "\n");
        assertThat(onKite(options + " --format json").out()).contains(json);
    }

    @Test
    void noPathIsTheAnswerNo() throws IOException {
        assertThat(onKite("--algorithm astar --root A --to F"))
                .isEqualTo(new Outcome(1, "No path leads from A to F.\n", ""));
        assertThat(onKite("--root A --to F --format json").out())
                .isEqualTo("{\"root\":\"A\",\"to\":\"F\",\"status\":\"unreachable\",\"vertices\":[]}\n");
    }

    @Test
    void optionsThatDoNotFitAreRefused() throws IOException {
        onKite("--algorithm astar --root A").assertRefused("--to");
        onKite("--algorithm mst --root A").assertRefused("takes no --root");
        onKite("--algorithm prim").assertRefused("'prim' is not dijkstra, bfs");
        onKite("--root A --to Z").assertRefused("--to 'Z' is not a vertex");
        onKite("--root A -o graph.pdf").assertRefused(".svg, .png or .dot");
    }

    @Test
    void dimacsIsDirectedAndDotMarksTheAnswer() throws IOException {
        Path file = graph("p sp 3 4\na 1 2 5\na 1 2 4\na 2 1 6\na 3 1 1\n");
        Path dot = folder.resolve("graph.dot");

        assertThat(karst("graph", file, "--root", 1, "--format", "csv", "-o", dot)
                        .out())
                .endsWith("2,4.0,1\n3,,\n");

        assertThat(Files.readAllLines(dot))
                .startsWith("digraph {")
                .anyMatch(line -> line.startsWith("  \"3\" [") && line.contains("label=\"3\\nno path\""))
                .endsWith(
                        "  \"1\" -> \"2\" [color=\"#e8710a\", label=\"4\", penwidth=\"3\"];",
                        "  \"2\" -> \"1\" [label=\"6\"];",
                        "  \"3\" -> \"1\" [label=\"1\"];",
                        "}");
    }

    @ParameterizedTest
    @CsvSource({"mst, 4", "bridges, 2", "components, 0"})
    void pictureHasABoldLineForEachEdgeFound(String algorithm, int lines) throws IOException {
        Path svg = folder.resolve("graph.svg");

        karst("graph", graph(KITE), "--algorithm", algorithm, "-o", svg);

        assertThat(Files.readAllLines(svg))
                .filteredOn(line -> line.contains("stroke-width=\"4\""))
                .hasSize(lines);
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

    @Test
    void rootIsFoundHoweverItsAccentIsComposed() throws IOException {
        assertThat(karst("graph", graph("Zürich,Bern\n"), "--root", "Zu\u0308rich")
                        .status())
                .isZero();
    }

    private Outcome onKite(String options) throws IOException {
        return karst(Stream.concat(Stream.of("graph", graph(KITE)), Stream.of(options.split(" ")))
                .toArray());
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
