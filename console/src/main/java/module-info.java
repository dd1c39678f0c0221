import org.jspecify.annotations.NullMarked;

/** What commands print: tables, progress bars, spelling suggestions and full screens. It is not an API. */
@NullMarked
@SuppressWarnings("module") // The modules that use this one are compiled after it, so they cannot be found from here.
module karst.console {
    requires transitive karst.core;
    requires transitive com.fasterxml.jackson.core;
    requires com.fasterxml.jackson.dataformat.csv;
    requires java.logging;
    requires me.tongfei.progressbar;
    requires transitive org.jline.terminal;
    requires static org.jspecify;

    exports karst.console to
            karst.app,
            karst.classroom,
            karst.wumpus.desktop;
    exports karst.console.screen to
            karst.app,
            karst.runner,
            karst.wumpus.desktop;
}
