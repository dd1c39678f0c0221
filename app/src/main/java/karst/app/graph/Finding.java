package karst.app.graph;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Optional;
import java.util.function.BiPredicate;
import karst.console.Table;
import karst.formats.EdgeList.Edge;

/** What an algorithm found in a {@link Network}, as it is printed and as it is drawn. */
interface Finding {

    /** How an edge is drawn. */
    enum Mark {
        /** Thin, since it is no part of the answer. */
        NONE,

        /** Bold. */
        BOLD,

        /** As a bold arrow from its first vertex to its second. */
        FORWARD,

        /** As a bold arrow the other way, which only a two-way edge can be. */
        BACKWARD
    }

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
    String key();

    /** Returns the same for a picture that has no arrows or notes. */
    default String briefKey() {
        return key();
    }

    Look lookOf(String vertex);

    default Mark markOf(Edge edge) {
        return Mark.NONE;
    }

    /** Marks an edge as an arrow if it leads from a parent to its child. */
    static Mark arrowAlong(Edge edge, boolean directed, BiPredicate<String, String> leads) {
        if (leads.test(edge.from(), edge.to())) {
            return Mark.FORWARD;
        }
        return !directed && leads.test(edge.to(), edge.from()) ? Mark.BACKWARD : Mark.NONE;
    }
}
