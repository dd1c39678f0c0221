package karst.app.graph;

import java.awt.Color;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import karst.app.cli.OutputOptions;
import karst.app.graph.Finding.Mark;
import karst.console.Format;
import karst.console.Json;
import karst.text.Refusal;
import karst.view.Picture;
import karst.view.PictureFormat;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --format} and {@code -o} as in {@link OutputOptions}, but for a graph, which can also be saved as DOT. */
final class GraphOutput {
    @Option(names = "--format", paramLabel = "text|json|csv", description = "How to print the result. Default: text.")
    private Format format = Format.TEXT;

    @Option(
            names = "-o",
            paramLabel = "FILE",
            description = "Also draw it, in a .svg or .png file, or .dot for Graphviz.")
    private @Nullable Path file;

    /** Refuses, before any work is done, a file that could not be saved or that would replace the input. */
    void check(Path input) throws IOException {
        if (file == null) {
            return;
        }
        if (!isDot(file) && PictureFormat.of(file).isEmpty()) {
            throw new Refusal("-o " + file + " does not end in .svg, .png or .dot");
        }
        OutputOptions.checkApart(file, input);
        OutputOptions.checkWritable(file);
    }

    void print(Finding finding, PrintWriter out) throws IOException {
        switch (format) {
            case TEXT -> {
                finding.summary().ifPresent(out::println);
                if (!finding.table().isEmpty()) {
                    finding.table().printText(out);
                }
            }
            case CSV -> finding.table().printCsv(out);
            case JSON -> Json.printObject(out, finding::writeJson);
        }
    }

    /** Saves the file, if one was asked for. */
    void save(Network network, Finding finding) {
        if (file == null) {
            return;
        }
        if (isDot(file)) {
            saveDot(file, network, finding);
            return;
        }
        Picture picture = network.names().size() <= GraphPicture.MOST_VERTICES
                ? new GraphPicture(network, finding)
                : new Overview(network, finding);
        PictureFormat kind = PictureFormat.of(file).orElseThrow();
        OutputOptions.draw(file, out -> kind.write(picture, out));
    }

    private static boolean isDot(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".dot") || name.endsWith(".gv");
    }

    private static void saveDot(Path file, Network network, Finding finding) {
        DotFile dot = new DotFile(
                network.names(),
                network.distinctEdges(),
                network.isDirected(),
                name -> attributesOf(name, finding.lookOf(name)),
                edge -> attributesOf(finding.markOf(edge)));
        OutputOptions.draw(file, dot::writeTo);
    }

    private static Map<String, String> attributesOf(String name, Look look) {
        Map<String, String> attributes = new HashMap<>(Map.of("style", "filled", "fillcolor", hex(look.fill())));
        if (look.tone() == Look.Tone.STRONG) {
            attributes.put("fontcolor", "white");
        }
        if (!look.note().isEmpty()) {
            attributes.put("label", name + "\n" + look.note());
        }
        return attributes;
    }

    private static Map<String, String> attributesOf(Mark mark) {
        return mark == Mark.NONE ? Map.of() : Map.of("color", hex(Look.BOLD), "penwidth", "3");
    }

    private static String hex(Color color) {
        return "#" + HexFormat.of().toHexDigits(color.getRGB(), 6);
    }
}
