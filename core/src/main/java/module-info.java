import org.jspecify.annotations.NullMarked;

/** Mazes, generators, graphs and shortest paths. Needs nothing but {@code java.base} at run time. */
@NullMarked
module karst.core {
    requires static org.jspecify;

    exports karst.generate;
    exports karst.graph;
    exports karst.maze;
    exports karst.memory;
    exports karst.path;
}
