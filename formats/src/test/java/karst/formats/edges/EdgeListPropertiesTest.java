package karst.formats.edges;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import karst.formats.EdgeList;
import karst.formats.EdgeList.Edge;
import karst.formats.EdgeListOptions;
import karst.formats.FormatException;
import karst.formats.Saved;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Random graphs, written in each form by plain code, and then read as they are or damaged. */
class EdgeListPropertiesTest {
    private static final int ROUNDS = 150;
    private static final List<String> AWKWARD_NAMES =
            List.of("New York", "a,b", "x;y", "say \"hi\"", "# 1", "two\n# lines", "from", "7", "%", "A|B");
    private static final List<String> SPLINTERS = List.of(
            "\"", ",", ";", " ", "\t", "\n", "#", "%", "{", "}", "'", ":", "(", "\\", "-", "0", "inf", "1e999", "é",
            "x");
    private static final List<EdgeListOptions> OPTIONS = List.of(
            EdgeListOptions.DEFAULT,
            EdgeListOptions.DEFAULT.withMatrix(true),
            EdgeListOptions.DEFAULT.withMatrix(true).withHeader(true),
            EdgeListOptions.DEFAULT.withHeader(true).withDefaultWeight(2),
            EdgeListOptions.DEFAULT.withHeader(false).withoutWeights(),
            EdgeListOptions.DEFAULT.withWeightColumn(3).withToColumn(1));

    @TempDir
    Path folder;

    /** A file's text, and the edges that were written to it. */
    private record Written(String text, List<String> edges) {}

    enum Form {
        CSV(EdgeListPropertiesTest::csv),
        SPACES(random ->
                lines(random, "% sym posweighted\n", edge -> edge.from() + " " + edge.to() + "  " + edge.weight())),
        NETWORKX(random -> lines(
                random,
                "",
                edge -> edge.from() + " " + edge.to() + " {'id': [1, '}'], 'weight': " + edge.weight() + "}")),
        MATRIX(EdgeListPropertiesTest::matrix);

        @SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
        private final Function<Random, Written> writer;

        Form(Function<Random, Written> writer) {
            this.writer = writer;
        }
    }

    @ParameterizedTest
    @EnumSource
    void whatIsWrittenReadsBackHoweverItIsSaved(Form form) throws IOException {
        for (int seed = 0; seed < ROUNDS; seed++) {
            Random random = new Random(seed * 7919L);
            Written written = form.writer.apply(random);
            Saved saved = Saved.values()[seed % Saved.values().length];
            String text = saved == Saved.TRAILING_SPACES ? written.text().replace("two\n", "two") : written.text();
            List<String> expected = written.edges().stream()
                    .map(edge -> saved == Saved.TRAILING_SPACES ? edge.replace("two\n", "two") : edge)
                    .toList();
            Path file = Files.write(folder.resolve("f"), saved.encode(text));

            assertThat(EdgeTexts.spelled(EdgeList.read(file)))
                    .as("seed %d:%n%s", seed, text)
                    .containsExactlyElementsOf(expected);
        }
    }

    @ParameterizedTest
    @EnumSource
    void damageGivesASoundGraphOrOneLine(Form form) throws IOException {
        for (int seed = 0; seed < Integer.getInteger("karst.rounds", 4 * ROUNDS); seed++) {
            Random random = new Random(seed * 7919L);
            StringBuilder text = new StringBuilder(form.writer.apply(random).text());
            for (int blows = 1 + random.nextInt(4); blows > 0; blows--) {
                int at = random.nextInt(text.length() + 1);
                int length = random.nextInt(8) == 0 ? text.length() : random.nextInt(4);
                text.replace(at, Math.min(text.length(), at + length), pick(SPLINTERS, random));
            }
            Path file = Files.writeString(folder.resolve("f"), text);
            try {
                EdgeList list = EdgeList.read(file, pick(OPTIONS, random));
                assertThat(list.names())
                        .as("seed %d", seed)
                        .doesNotHaveDuplicates()
                        .doesNotContain("");
                assertThat(list.edges()).allMatch(edge -> edge.weight() >= 0 && Double.isFinite(edge.weight()));
                assertThat(list.interpretation().orElse("")).doesNotContain("\n");
            } catch (FormatException refusal) {
                assertThat(refusal.getMessage()).startsWith(file + ":").doesNotContain("\n");
            } catch (RuntimeException crash) {
                throw new AssertionError("seed " + seed + ":\n" + text, crash);
            }
        }
    }

    private static Written csv(Random random) {
        String separator = pick(List.of(",", ";", "\t", "|"), random);
        List<String> ends = pick(
                List.of(List.of("from", "to"), List.of("Source", "Target"), List.of("start_node", "end_node")), random);
        List<String> headings = List.of(
                ends.get(0),
                ends.get(1),
                pick(List.of("weight", "Length (km)", "minutes"), random),
                "oneway",
                "Id",
                "name");
        List<Integer> order = new ArrayList<>(List.of(0, 1, 2, 3, 4, 5));
        Collections.shuffle(order, random);
        StringBuilder text = new StringBuilder(order.stream().map(headings::get).collect(joining(separator, "", "\n")));
        List<String> edges = new ArrayList<>();
        for (Edge edge : randomEdges(AWKWARD_NAMES, random)) {
            boolean oneWay = random.nextBoolean();
            String weight = Double.toString(edge.weight()).replace('.', separator.equals(";") ? ',' : '.');
            List<String> fields = List.of(
                    quoted(edge.from()), quoted(edge.to()), weight, "" + oneWay, "" + random.nextInt(99), "High St");
            text.append(order.stream().map(fields::get).collect(joining(separator, "", "\n")));
            edges.add(EdgeTexts.spelled(edge, oneWay));
        }
        return new Written(text.toString(), edges);
    }

    private static Written lines(Random random, String preamble, Function<Edge, String> line) {
        List<Edge> edges = randomEdges(List.of("0", "1", "2", "3", "a", "c", "p"), random);
        return new Written(
                edges.stream().map(line).collect(joining("\n", preamble, "\n")),
                edges.stream().map(edge -> EdgeTexts.spelled(edge, false)).toList());
    }

    private static Written matrix(Random random) {
        int size = 4 + random.nextInt(5);
        boolean symmetric = random.nextBoolean();
        int[][] weights = randomWeights(size, symmetric, random);
        String separator = pick(List.of(",", ";", "\t", " "), random);
        String none =
                pick(separator.equals(" ") ? List.of("0", "inf", "-") : List.of("0", "Inf", "-", "NA", ""), random);
        boolean top = random.nextBoolean();
        boolean side = random.nextBoolean();
        List<String> names = IntStream.range(0, size)
                .mapToObj(vertex -> top || side ? "" + (char) ('A' + vertex) : "" + vertex)
                .toList();
        StringBuilder text =
                new StringBuilder(top ? (side ? separator : "") + String.join(separator, names) + "\n" : "");
        List<String> edges = new ArrayList<>();
        for (int row = 0; row < size; row++) {
            List<String> cells = new ArrayList<>(side ? List.of(names.get(row)) : List.of());
            for (int column = 0; column < size; column++) {
                int weight = weights[row][column];
                cells.add(weight > 0 || row == column ? "" + weight : none);
                if (weight > 0 && (!symmetric || column > row)) {
                    edges.add(EdgeTexts.spelled(new Edge(names.get(row), names.get(column), weight), !symmetric));
                }
            }
            text.append(String.join(separator, cells)).append('\n');
        }
        return new Written(text.toString(), edges);
    }

    /** Symmetric, or else with different weights between the first two vertices. */
    private static int[][] randomWeights(int size, boolean symmetric, Random random) {
        int[][] weights = new int[size][size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < row; column++) {
                weights[row][column] = random.nextInt(2) * random.nextInt(20);
                weights[column][row] = symmetric ? weights[row][column] : random.nextInt(2) * random.nextInt(20);
            }
        }
        weights[0][1] = 30;
        weights[1][0] = symmetric ? 30 : 40;
        return weights;
    }

    private static List<Edge> randomEdges(List<String> names, Random random) {
        return IntStream.range(0, 1 + random.nextInt(9))
                .mapToObj(any -> new Edge(pick(names, random), pick(names, random), random.nextInt(400) / 4.0))
                .toList();
    }

    private static String quoted(String field) {
        return '"' + field.replace("\"", "\"\"") + '"';
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
