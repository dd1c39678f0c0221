import org.jspecify.annotations.NullMarked;

/** The rules of Hunt the Wumpus, and agents that play it. They never draw, print, wait or look at a clock. */
@NullMarked
@SuppressWarnings("module") // The modules that use this one are compiled after it, so they cannot be found from here.
module karst.wumpus {
    requires transitive karst.core;
    requires static org.jspecify;

    exports karst.wumpus;
    exports karst.wumpus.games;
    exports karst.wumpus.cave to
            karst.app,
            karst.wumpus.desktop,
            karst.wumpus.ui;
    exports karst.wumpus.classic to
            karst.app,
            karst.wumpus.desktop,
            karst.wumpus.ui;
    exports karst.wumpus.deal to
            karst.app,
            karst.classroom,
            karst.wumpus.desktop,
            karst.wumpus.ui;
    exports karst.wumpus.engine to
            karst.app,
            karst.classroom,
            karst.wumpus.desktop,
            karst.wumpus.ui;
}
