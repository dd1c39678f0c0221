import org.jspecify.annotations.NullMarked;

/**
 * The {@code karst} command. It is not an API. The jar runs on the class path, so this descriptor serves to hold the
 * commands to what each module exports.
 */
@NullMarked
module karst.app {
    requires info.picocli;
    requires jdk.httpserver;
    requires karst.classroom;
    requires karst.console;
    requires karst.editor;
    requires karst.formats;
    requires karst.view;
    requires karst.wumpus.desktop;
    requires static org.jspecify;
}
