import org.jspecify.annotations.NullMarked;

/** The game's window, terminal, plain lines and JSON, and where its saves are kept. It is not an API. */
@NullMarked
@SuppressWarnings("module") // The modules that use this one are compiled after it, so they cannot be found from here.
module karst.wumpus.desktop {
    requires transitive karst.wumpus.ui;
    requires java.desktop;
    requires karst.console;
    requires karst.formats;
    requires karst.io;
    requires karst.view;
    requires org.jline.terminal;
    requires static org.jspecify;

    exports karst.wumpus.desktop to
            karst.app;
    exports karst.wumpus.desktop.storage to
            karst.app;
}
