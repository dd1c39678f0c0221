package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import karst.app.testing.Outcome;
import karst.formats.EdgeList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One-way and parallel edges, and the options and notes of edge lists, in the commands. */
class GraphEdgesTest {
    private static final String MIXED = "from,to,km,oneway/A,B,5,no/A,B,3,yes/B,C,2,no/C,D,1,yes";

    @TempDir
    Path folder;

    private record Road(int from, int to, int weight, boolean oneWay) {}

    @Test
    void noteGoesToStderrInEveryCommand() throws IOException {
        Path file = file("Source,Target,Id/a,b,7/b,c,8/c,a,9");
        String note = "karst: " + file + ": edges from 'Source' to 'Target', each of weight 1, two-way; unused: 'Id'\n";

        assertThat(karst("graph", file, "--root", "a", "--to", "c", "--format", "csv"))
                .isEqualTo(new Outcome(0, "vertex,cost,parent\na,0.0,\nc,1.0,a\n", note));
        assertThat(karst("arena", "--cave", file, "--pits", 0, "--bats", 0, "--games", 1)
                        .err())
                .contains(note);
    }

    @Test
    void optionsReachTheReader() throws IOException {
        Path file = file("12,Alby,Brook,15/7,Brook,Crag,/25,Alby,Crag,20");

        karst("graph", file, "--root", "Alby").assertRefused("--weight");
        assertThat(karst(
                                "graph",
                                file,
                                "--root",
                                "Crag",
                                "--from-column",
                                3,
                                "--to-column",
                                2,
                                "--weight",
                                4,
                                "--default-weight",
                                0.5,
                                "--directed",
                                "--format",
                                "csv")
                        .out())
                .contains("Alby,15.5,Brook");
        karst("graph", file, "--root", "Alby", "--matrix", "--no-matrix").assertRefused("does not go with");
        karst("arena", "--weight", 3).assertRefused("which --cave names");
    }

    @Test
    void caveFollowsTheOneWayColumn() throws IOException {
        Path file = file("from,to,oneway/a,b,no/b,c,yes");

        assertThat(karst("arena", "--cave", file, "--pits", 0, "--bats", 0, "--games", 1)
                        .err())
                .contains("no cave");
        assertThat(karst("arena", "--cave", file, "--pits", 0, "--bats", 0, "--games", 1, "--undirected")
                        .status())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A,B,3/A,B,5           | 0
            A,B,3/B,A,3           | 1
            A,B,3/B,A,3/B,A,4     | 0
            A -> B/B -> A         | 1
            A -> B/A -> B         | 0
            A -> B/B - A          | 0
            """)
    void twinEdgesAreNoBridgeButARowAndItsReverseAreOneEdge(String rows, int bridges) throws IOException {
        assertThat(karst("graph", file(rows), "--algorithm", "bridges").out()).startsWith(bridges + " bridge");
    }

    @Test
    void dotHasEveryEdgeAndMarksTheOneThatIsTaken() throws IOException {
        Path dot = folder.resolve("graph.dot");

        karst("graph", file(MIXED), "--root", "A", "--to", "B", "-o", dot);

        assertThat(Files.readAllLines(dot))
                .startsWith("digraph {")
                .endsWith(
                        "  \"A\" -> \"B\" [dir=\"both\", label=\"5\"];",
                        "  \"A\" -> \"B\" [color=\"#e8710a\", label=\"3\", penwidth=\"3\"];",
                        "  \"B\" -> \"C\" [dir=\"both\", label=\"2\"];",
                        "  \"C\" -> \"D\" [label=\"1\"];",
                        "}");
    }

    @Test
    void spanningTreeReadsBackWithItsNamesAndDirections() throws IOException {
        Path file = file(MIXED.replace("A", "=A").replace("C", "\"c, \"\"d\"\"\""));

        String tree =
                karst("graph", file, "--algorithm", "mst", "--format", "csv").out();

        assertThat(EdgeList.read(Files.writeString(file, tree)).arcs().map(arc -> arc.from() + ">" + arc.to()))
                .containsExactly("=A>B", "B>c, \"d\"", "c, \"d\">B", "c, \"d\">D");
    }

    @Test
    void costsAndBridgesOfRandomMultigraphsAgreeWithPlainCode() throws IOException {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed * 7919L);
            List<Road> roads = new ArrayList<>();
            for (int count = 0; count < 9; count++) {
                // Rows lead to higher numbers, so that none is the reverse of another.
                int from = count == 0 ? 0 : random.nextInt(7);
                roads.add(new Road(from, from + 1 + random.nextInt(2), random.nextInt(9), random.nextBoolean()));
            }
            Path file = file(roads.stream()
                    .map(road -> road.from() + "," + road.to() + "," + road.weight() + "," + road.oneWay())
                    .collect(Collectors.joining("/", "from,to,weight,oneway/", "")));
            double[] costs = bellmanFord(roads);

            assertThat(rowsOf(karst("graph", file, "--root", 0, "--format", "csv")))
                    .as("seed %d", seed)
                    .isNotEmpty()
                    .allMatch(row -> costs[Integer.parseInt(row[0])]
                            == (row[1].isEmpty() ? Double.POSITIVE_INFINITY : Double.parseDouble(row[1])));
            assertThat(rowsOf(karst("graph", file, "--algorithm", "bridges", "--format", "csv")))
                    .as("seed %d", seed)
                    .extracting(row -> Set.of(Integer.valueOf(row[0]), Integer.valueOf(row[1])))
                    .containsExactlyInAnyOrderElementsOf(roads.stream()
                            .filter(road -> isBridge(road, roads))
                            .map(road -> Set.of(road.from(), road.to()))
                            .toList());
        }
    }

    private static double[] bellmanFord(List<Road> roads) {
        double[] costs = new double[9];
        Arrays.fill(costs, 1, costs.length, Double.POSITIVE_INFINITY);
        for (int round = 0; round < costs.length; round++) {
            for (Road road : roads) {
                costs[road.to()] = Math.min(costs[road.to()], costs[road.from()] + road.weight());
                if (!road.oneWay()) {
                    costs[road.from()] = Math.min(costs[road.from()], costs[road.to()] + road.weight());
                }
            }
        }
        return costs;
    }

    private static boolean isBridge(Road lost, List<Road> roads) {
        List<Road> others = new ArrayList<>(roads);
        others.remove(lost);
        Set<Integer> reached = new HashSet<>(Set.of(lost.from()));
        for (int round = 0; round < roads.size(); round++) {
            for (Road road : others) {
                if (reached.contains(road.from()) || reached.contains(road.to())) {
                    reached.addAll(List.of(road.from(), road.to()));
                }
            }
        }
        return !reached.contains(lost.to());
    }

    private static List<String[]> rowsOf(Outcome csv) {
        return csv.out().lines().skip(1).map(line -> line.split(",", -1)).toList();
    }

    private Path file(String lines) throws IOException {
        return Files.writeString(folder.resolve("graph.csv"), lines.replace('/', '\n'));
    }
}
