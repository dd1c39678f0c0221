package karst.app.graph;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import karst.console.Table;
import karst.text.Texts;
import karst.view.graph.VertexStyle;

/** Reports the cut vertices: those without which a component would fall apart. */
final class CutVerticesReport implements GraphReport {
    private final Set<String> names = new LinkedHashSet<>();

    CutVerticesReport(NamedGraph named) {
        named.graph().cutVertices().forEach(vertex -> names.add(named.nameOf(vertex)));
    }

    @Override
    public Optional<String> summary() {
        return Optional.of(title() + ".");
    }

    @Override
    public Table<String> table() {
        return new Table<>(List.copyOf(names)).column("vertex", name -> name);
    }

    @Override
    public void writeJson(JsonGenerator json) throws IOException {
        table().writeJson(json, "vertices");
    }

    @Override
    public String title() {
        return Texts.counted(names.size(), "cut vertex", "cut vertices");
    }

    @Override
    public String caption() {
        return "Without a highlighted vertex, its component would fall apart.";
    }

    @Override
    public VertexStyle vertexStyle(String vertex) {
        return names.contains(vertex) ? VertexStyle.marked() : VertexStyle.plain("");
    }
}
