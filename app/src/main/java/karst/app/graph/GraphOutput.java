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
import karst.console.Format;
import karst.console.Json;
import karst.text.Refusal;
import karst.view.Picture;
import karst.view.PictureFiles;
import karst.view.PictureFormat;
import karst.view.graph.EdgeStyle;
import karst.view.graph.GraphDrawing;
import karst.view.graph.VertexStyle;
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

    void print(GraphReport report, PrintWriter out) throws IOException {
        switch (format) {
            case TEXT -> {
                report.summary().ifPresent(out::println);
                if (!report.table().isEmpty()) {
                    report.table().printText(out);
                }
            }
            case CSV -> report.table().printCsv(out);
            case JSON -> Json.printObject(out, report::writeJson);
        }
    }

    /** Saves the file, if one was asked for. */
    void save(NamedGraph named, GraphReport report) {
        if (file == null) {
            return;
        }
        if (isDot(file)) {
            saveDot(file, named, report);
            return;
        }
        if (named.names().size() > GraphDrawing.MOST_VERTICES) {
            throw new Refusal("-o draws at most " + GraphDrawing.MOST_VERTICES + " vertices, and this graph has "
                    + named.names().size() + "; a .dot file has no such limit");
        }
        Picture picture = drawingOf(named, report).picture();
        PictureFormat kind = PictureFormat.of(file).orElseThrow();
        PictureFiles.write(file, out -> kind.write(picture, out));
    }

    private static GraphDrawing drawingOf(NamedGraph named, GraphReport report) {
        return new GraphDrawing(
                new GraphDrawing.Heading(report.title(), report.caption(), report.briefCaption()),
                named.names().stream()
                        .map(name -> new GraphDrawing.StyledVertex(name, report.vertexStyle(name)))
                        .toList(),
                PictureEdges.of(named, report),
                named.hasOneWayEdges(),
                named.layout());
    }

    private static boolean isDot(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".dot") || name.endsWith(".gv");
    }

    private static void saveDot(Path file, NamedGraph named, GraphReport report) {
        DotFile dot = new DotFile(
                named.names(),
                named.multigraph().links(),
                named.hasOneWayEdges(),
                name -> attributesOf(name, report.vertexStyle(name)),
                edge -> attributesOf(report.edgeStyle(edge)));
        PictureFiles.write(file, dot::writeTo);
    }

    private static Map<String, String> attributesOf(String name, VertexStyle style) {
        Map<String, String> attributes = new HashMap<>(Map.of("style", "filled", "fillcolor", hex(style.fill())));
        if (style.emphasis() == VertexStyle.Emphasis.STRONG) {
            attributes.put("fontcolor", "white");
        }
        if (!style.note().isEmpty()) {
            attributes.put("label", name + "\n" + style.note());
        }
        return attributes;
    }

    private static Map<String, String> attributesOf(EdgeStyle style) {
        return style == EdgeStyle.PLAIN ? Map.of() : Map.of("color", hex(VertexStyle.BOLD), "penwidth", "3");
    }

    private static String hex(Color color) {
        return "#" + HexFormat.of().toHexDigits(color.getRGB(), 6);
    }
}
