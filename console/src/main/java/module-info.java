import org.jspecify.annotations.NullMarked;

/** What commands print: tables, progress bars and spelling suggestions. It is not an API. */
@NullMarked
@SuppressWarnings("module") // The modules that use this one are compiled after it, so they cannot be found from here.
module karst.console {
    requires transitive karst.core;
    requires transitive com.fasterxml.jackson.core;
    requires com.fasterxml.jackson.dataformat.csv;
    requires java.logging;
    requires me.tongfei.progressbar;
    requires org.jline.terminal;
    requires static org.jspecify;

    exports karst.console to
            karst.app,
            karst.classroom,
            karst.wumpus.desktop;
}
