package karst.app.graph;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Optional;
import java.util.function.BiPredicate;
import karst.console.Table;
import karst.view.graph.EdgeStyle;
import karst.view.graph.VertexStyle;

/** The result of an algorithm on a {@link NamedGraph}, as it is printed and drawn. */
interface GraphReport {

    /** Tells whether there is an answer. Only a path can be missing. */
    default boolean exists() {
        return true;
    }

    /** Returns the sentence above the table in text, if the table needs one. */
    Optional<String> summary();

    Table<?> table();

    /** Writes the fields of the JSON object, the table among them. */
    void writeJson(JsonGenerator json) throws IOException;

    /** Returns a picture's heading. */
    String title();

    /** Returns the sentence that tells how to read a picture. */
    String caption();

    /** Returns the same for a picture that has no arrows or notes. */
    default String briefCaption() {
        return caption();
    }

    VertexStyle vertexStyle(String vertex);

    default EdgeStyle edgeStyle(Link link) {
        return EdgeStyle.PLAIN;
    }

    /** Marks a link as an arrow if it is the lightest that leads from a parent to its child. */
    static EdgeStyle arrowAlong(Link link, Multigraph graph, BiPredicate<String, String> isParentOf) {
        boolean forward = isParentOf.test(link.from(), link.to());
        String tail = forward ? link.from() : link.to();
        String head = forward ? link.to() : link.from();
        if (!isParentOf.test(tail, head) || !graph.lightest(tail, head).equals(Optional.of(link))) {
            return EdgeStyle.PLAIN;
        }
        return forward ? EdgeStyle.FORWARD : EdgeStyle.BACKWARD;
    }
}
