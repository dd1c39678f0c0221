import org.jspecify.annotations.NullMarked;

/** Mazes, generators, graphs, shortest paths and crowds. Needs nothing but {@code java.base} at run time. */
@NullMarked
@SuppressWarnings("module") // The modules that use this one are compiled after it, so they cannot be found from here.
module karst.core {
    requires static org.jspecify;

    exports karst.crowd;
    exports karst.generate;
    exports karst.graph;
    exports karst.maze;
    exports karst.memory;
    exports karst.path;
    exports karst.sight;
    exports karst.text to
            karst.app,
            karst.classroom,
            karst.console,
            karst.editor,
            karst.formats,
            karst.gridworld,
            karst.io,
            karst.runner,
            karst.view,
            karst.wumpus,
            karst.wumpus.desktop,
            karst.wumpus.ui;
}
