package karst.app.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import karst.io.WholeFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DotFileTest {
    @TempDir
    Path folder;

    @Test
    void hasEveryVertexAndEdgeWithItsAttributes() throws IOException {
        Path file = folder.resolve("g.dot");

        DotFile dot = new DotFile(
                List.of("A", "node", "alone"),
                List.of(new Link(0, "A", "node", 2, true), new Link(1, "A", "A", 0.25, false)),
                true,
                name -> name.equals("A") ? Map.of("shape", "box", "a]b", "c") : Map.of(),
                edge -> edge.weight() > 1 ? Map.of("color", "red") : Map.of());
        WholeFile.write(file, dot::writeTo);

        assertThat(file).hasContent("""
                digraph {
                  "A" ["a]b"="c", shape="box"];
                  "node";
                  "alone";
                  "A" -> "node" [color="red", label="2"];
                  "A" -> "A" [dir="both", label="0.25"];
                }
                """);
    }

    @Test
    void namesStayText() throws IOException {
        Path file = folder.resolve("g.dot");
        List<String> names = List.of("\"]; x", "end\\", "\\N", "a\nb\u001b" + (char) 0x202E, "R&D &lt;", "%1");

        List<Link> edges = List.of(new Link(0, "\"]; x", "end\\", 1, false));
        WholeFile.write(file, new DotFile(names, edges, false, name -> Map.of(), edge -> Map.of())::writeTo);

        assertThat(file).hasContent("""
                graph {
                  "\\"]; x";
                  "end\\\\";
                  "\\\\N";
                  "a\\nb\\u001b\\u202e";
                  "R&D &amp;lt;";
                  "%1" [label="%1"];
                  "\\"]; x" -- "end\\\\" [label="1"];
                }
                """);
    }
}
