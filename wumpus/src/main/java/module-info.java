import org.jspecify.annotations.NullMarked;

/** The rules of Hunt the Wumpus. They never draw, print, wait or look at a clock. */
@NullMarked
module karst.wumpus {
    requires transitive karst.core;
    requires static org.jspecify;

    exports karst.wumpus;
}
