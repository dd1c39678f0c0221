import org.jspecify.annotations.NullMarked;

/** Karst's own windows and pictures are built on this. It is not an API. */
@NullMarked
@SuppressWarnings("module") // The modules that use this one are compiled after it, so they cannot be found from here.
module karst.view {
    requires transitive java.desktop;
    requires transitive karst.core;
    requires transitive karst.io;
    requires com.formdev.flatlaf;
    requires com.github.weisj.jsvg;
    requires static org.jspecify;

    exports karst.view to
            karst.app,
            karst.editor,
            karst.gridworld,
            karst.runner,
            karst.wumpus.desktop;
    exports karst.view.graph to
            karst.app;
    exports karst.view.map to
            karst.app,
            karst.editor;
    exports karst.view.layout to
            karst.app,
            karst.wumpus.desktop;
}
