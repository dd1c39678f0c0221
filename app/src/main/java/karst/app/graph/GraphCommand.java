package karst.app.graph;

import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import karst.app.cli.Commands;
import karst.app.cli.EdgeOptions;
import karst.console.Messages;
import karst.console.Spelling;
import karst.formats.EdgeList;
import karst.graph.Graph;
import karst.graph.ShortestPaths;
import karst.graph.Vertex;
import karst.text.Refusal;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code karst graph}. */
@Command(
        name = "graph",
        description = "Find paths, components, spanning trees or choke points in a graph.",
        customSynopsis = {
            "karst graph FILE --root NAME [--to NAME] [OPTIONS]",
            "       karst graph FILE --algorithm WORD [OPTIONS]"
        },
        footer = {
            "  karst graph examples/caves.csv --root Entrance -o caves.svg",
            "  karst graph examples/caves.csv --root Entrance --directed --format csv",
            "  karst graph examples/caves.csv --algorithm astar --root Entrance --to Lair",
            "  karst graph examples/caves.csv --algorithm mst -o tree.dot",
            "  karst graph examples/mine.gr --algorithm bridges -o bridges.png"
        })
public final class GraphCommand implements Callable<Integer> {
    private static final int NAMES_SHOWN = 5;

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            description = "An edge list (from,to,weight), an adjacency matrix or a DIMACS file.")
    @SuppressWarnings("NullAway.Init") // Picocli sets it, or refuses the command.
    private Path file;

    @Option(
            names = "--algorithm",
            paramLabel = "WORD",
            converter = GraphAlgorithm.Converter.class,
            description = {
                "dijkstra      cheapest paths (the default)",
                "bfs           paths with the fewest edges",
                "astar         the cheapest path to --to, by A*",
                "components    the parts that hang together",
                "mst           a minimum spanning tree or forest",
                "bridges       edges whose loss splits a part",
                "cut-vertices  vertices whose loss splits a part"
            })
    private GraphAlgorithm algorithm = GraphAlgorithm.DIJKSTRA;

    @Option(names = "--root", paramLabel = "NAME", description = "The vertex that a search starts from.")
    private @Nullable String root;

    @Option(names = "--to", paramLabel = "NAME", description = "Give only the path to this vertex.")
    private @Nullable String goal;

    @Mixin
    private EdgeOptions reading;

    @Mixin
    private GraphOutput output;

    @Override
    public Integer call() throws IOException {
        checkEnds();
        output.check(file);
        NamedGraph named = new NamedGraph(reading.read(
                file, note -> Messages.tell(note, spec.commandLine().getErr())));
        GraphReport report = switch (algorithm) {
            case DIJKSTRA, BFS, ASTAR -> search(named);
            case COMPONENTS -> new ComponentsReport(named);
            case MST -> EdgeSetReport.spanningForest(named);
            case BRIDGES -> EdgeSetReport.bridges(named);
            case CUT_VERTICES -> new CutVerticesReport(named);
        };
        output.save(named, report);
        output.print(report, spec.commandLine().getOut());
        return report.exists() ? Commands.DONE : Commands.NO;
    }

    private void checkEnds() {
        if (algorithm.isSearch() && root == null) {
            throw new Refusal("missing required option: '--root NAME', where " + algorithm
                    + " starts; or choose another --algorithm, see karst graph --help");
        }
        if (algorithm == GraphAlgorithm.ASTAR && goal == null) {
            throw new Refusal("missing required option: '--to NAME', where astar ends");
        }
        if (!algorithm.isSearch() && (root != null || goal != null)) {
            throw new Refusal("--algorithm " + algorithm + " looks at the whole graph, so it takes no --root or --to");
        }
    }

    private GraphReport search(NamedGraph named) {
        Graph graph = named.graph();
        String from = vertexNamed("--root", Objects.requireNonNull(root), named.list());
        Vertex start = named.vertex(from);
        if (goal == null) {
            return new PathTreeReport(named, algorithm, from, pathsFrom(start, graph));
        }
        String to = vertexNamed("--to", goal, named.list());
        List<Vertex> path = algorithm == GraphAlgorithm.ASTAR
                ? graph.findPath(start, named.vertex(to)).nodes()
                : pathsFrom(start, graph).pathTo(named.vertex(to));
        return new SinglePathReport(named, algorithm, from, to, path);
    }

    private ShortestPaths pathsFrom(Vertex start, Graph graph) {
        return algorithm == GraphAlgorithm.BFS ? graph.breadthFirstFrom(start) : graph.shortestPathsFrom(start);
    }

    private String vertexNamed(String option, String typed, EdgeList edges) {
        String name = Normalizer.normalize(typed.strip(), Normalizer.Form.NFC); // Keyboards differ over accents.
        if (!edges.names().contains(name)) {
            throw unknown(option, typed, edges.names());
        }
        return name;
    }

    private Refusal unknown(String option, String typed, List<String> names) {
        List<String> first =
                names.stream().limit(NAMES_SHOWN).map(Texts::quoted).toList();
        String some = "it has " + String.join(", ", first) + (names.size() > first.size() ? " and more" : "");
        return new Refusal(option + " " + Texts.quoted(typed) + " is not a vertex of " + file + "; "
                + Spelling.nearest(typed, names)
                        .map(near -> "did you mean " + Texts.quoted(near) + "?")
                        .orElse(some));
    }
}
