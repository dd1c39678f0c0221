package karst.app.graph;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import karst.console.Table;
import karst.graph.Vertex;
import karst.text.Texts;
import karst.view.graph.VertexStyle;

/** Reports the connected components, numbered from 1 in the order of their first vertices. */
final class ComponentsReport implements GraphReport {
    private final NamedGraph named;
    private final int[] componentOf;
    private final int count;
    private final int largest;

    ComponentsReport(NamedGraph named) {
        List<List<Vertex>> components = named.graph().components();
        this.named = named;
        this.componentOf = new int[named.names().size()];
        this.count = components.size();
        this.largest = components.stream().mapToInt(List::size).max().orElse(0);
        for (int index = 0; index < count; index++) {
            for (Vertex vertex : components.get(index)) {
                componentOf[named.numberOf(named.nameOf(vertex))] = index + 1;
            }
        }
    }

    @Override
    public Optional<String> summary() {
        return Optional.of(title() + (count == 1 ? ", with " : ", the largest with ")
                + Texts.counted(largest, "vertex", "vertices") + ".");
    }

    @Override
    public Table<String> table() {
        return new Table<>(named.names()).column("vertex", name -> name).column("component", this::componentOf);
    }

    @Override
    public void writeJson(JsonGenerator json) throws IOException {
        json.writeNumberField("components", count);
        table().writeJson(json, "vertices");
    }

    @Override
    public String title() {
        return Texts.counted(count, "connected component", "connected components");
    }

    @Override
    public String caption() {
        return "The vertices of a component share a colour.";
    }

    @Override
    public VertexStyle vertexStyle(String vertex) {
        return VertexStyle.inGroup(componentOf(vertex));
    }

    private int componentOf(String name) {
        return componentOf[named.numberOf(name)];
    }
}
