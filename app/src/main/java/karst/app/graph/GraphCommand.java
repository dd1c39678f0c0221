package karst.app.graph;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import karst.app.cli.Commands;
import karst.app.cli.Json;
import karst.app.cli.OutputOptions;
import karst.app.cli.Refusal;
import karst.app.cli.Table;
import karst.app.cli.Texts;
import karst.formats.EdgeList;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code karst graph}. */
@Command(
        name = "graph",
        description = "Run Dijkstra's algorithm, and give each vertex's cost and parent.",
        customSynopsis = "karst graph FILE --root NAME [OPTIONS]",
        footer = {
            "  karst graph examples/caves.csv --root Entrance -o caves.svg",
            "  karst graph examples/caves.csv --root Entrance --directed --format csv"
        })
public final class GraphCommand implements Callable<Integer> {
    private static final int NAMES_SHOWN = 5;

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            description = "CSV with a row for each edge: from,to[,weight[,x1,y1,x2,y2]]."
                    + " A missing weight is the distance, or 1.")
    @SuppressWarnings("NullAway.Init") // Picocli sets it, or refuses the command.
    private Path file;

    @Option(names = "--root", paramLabel = "NAME", required = true, description = "The vertex to start from.")
    private String root = "";

    @Option(names = "--directed", description = "Edges run one way, from the first vertex to the second.")
    private boolean directed;

    @Mixin
    private OutputOptions output;

    @Override
    public Integer call() throws IOException {
        output.check(file);
        EdgeList edges = EdgeList.read(file);
        warnOfLookAlikes(edges.names());
        PathTree tree = new PathTree(edges, directed, edges.find(root).orElseThrow(() -> unknownRoot(edges.names())));
        output.save(() -> new GraphPicture(tree));

        Table<String> table = new Table<>(edges.names())
                .column("vertex", name -> name)
                .column("cost", tree::costTo)
                .column("parent", name -> tree.parentOf(name).orElse(null));
        PrintWriter out = spec.commandLine().getOut();
        switch (output.format()) {
            case TEXT -> table.printText(out);
            case CSV -> table.printCsv(out);
            case JSON ->
                Json.printObject(out, json -> {
                    json.writeStringField("root", tree.root());
                    table.writeJson(json, "vertices");
                });
        }
        return Commands.DONE;
    }

    /** They may be meant, so they stay two vertices; but more often one is a slip that splits a vertex in two. */
    private void warnOfLookAlikes(List<String> names) {
        Map<String, String> byPlainForm = new HashMap<>();
        for (String name : names) {
            String plain = Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
            String other =
                    byPlainForm.putIfAbsent(plain.endsWith(".") ? plain.substring(0, plain.length() - 1) : plain, name);
            if (other != null) {
                Commands.tell(
                        file + ": " + Texts.quoted(other) + " and " + Texts.quoted(name)
                                + " look alike, but are two vertices",
                        spec.commandLine().getErr());
                return;
            }
        }
    }

    private Refusal unknownRoot(List<String> names) {
        List<String> first =
                names.stream().limit(NAMES_SHOWN).map(Texts::quoted).toList();
        String some = "it has " + String.join(", ", first) + (names.size() > first.size() ? " and more" : "");
        return new Refusal("--root " + Texts.quoted(root) + " is not a vertex of " + file + "; "
                + Texts.nearest(root, names)
                        .map(near -> "did you mean " + Texts.quoted(near) + "?")
                        .orElse(some));
    }
}
