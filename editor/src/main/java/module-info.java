import org.jspecify.annotations.NullMarked;

/** The maze editor. It is not an API. */
@NullMarked
@SuppressWarnings("module") // The modules that use this one are compiled after it, so they cannot be found from here.
module karst.editor {
    requires transitive karst.formats;
    requires transitive karst.view;
    requires static org.jspecify;

    exports karst.editor.document to
            karst.app;
    exports karst.editor to
            karst.app;
}
