import org.jspecify.annotations.NullMarked;

/** The rules of Hunt the Wumpus, and agents that play it. They never draw, print, wait or look at a clock. */
@NullMarked
module karst.wumpus {
    requires transitive karst.core;
    requires static org.jspecify;

    exports karst.wumpus;
    exports karst.wumpus.games;
}
