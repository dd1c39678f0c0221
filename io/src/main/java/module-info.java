import org.jspecify.annotations.NullMarked;

/** Reads text files, writes files whole, and explains failures. It is not an API. */
@NullMarked
@SuppressWarnings("module") // The modules that use this one are compiled after it, so they cannot be found from here.
module karst.io {
    requires transitive karst.core;
    requires com.github.albfernandez.juniversalchardet;
    requires static org.jspecify;

    exports karst.io to
            karst.app,
            karst.classroom,
            karst.editor,
            karst.formats,
            karst.gridworld,
            karst.runner,
            karst.view,
            karst.wumpus.desktop;
}
