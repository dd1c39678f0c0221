package karst.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import karst.formats.EdgeList.Edge;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DotFileTest {
    @TempDir
    Path folder;

    @Test
    void hasEveryVertexAndEdgeWithItsAttributes() throws IOException {
        Path file = folder.resolve("g.dot");

        DotFile.of(List.of("A", "node", "alone"), List.of(new Edge("A", "node", 2), new Edge("A", "A", 0.25)), true)
                .withVertexAttributes(name -> name.equals("A") ? Map.of("shape", "box", "a]b", "c") : Map.of())
                .withEdgeAttributes(edge -> edge.weight() > 1 ? Map.of("color", "red") : Map.of())
                .write(file);

        assertThat(file).hasContent("""
                digraph {
                  "A" ["a]b"="c", shape="box"];
                  "node";
                  "alone";
                  "A" -> "node" [color="red", label="2"];
                  "A" -> "A" [label="0.25"];
                }
                """);
    }

    @Test
    void namesStayText() throws IOException {
        Path file = folder.resolve("g.dot");
        List<String> names = List.of("\"]; x", "end\\", "\\N", "a\nb\u001b", "R&D &lt;", "%1");

        DotFile.of(names, List.of(new Edge("\"]; x", "end\\", 1)), false).write(file);

        assertThat(file).hasContent("""
                graph {
                  "\\"]; x";
                  "end\\\\";
                  "\\\\N";
                  "a\\nb\\u001b";
                  "R&D &amp;lt;";
                  "%1" [label="%1"];
                  "\\"]; x" -- "end\\\\" [label="1"];
                }
                """);
    }
}
