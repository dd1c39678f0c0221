import org.jspecify.annotations.NullMarked;

/** GridWorld, and what Karst adds to it. A program that adds classes to its packages must use the class path. */
@NullMarked
@SuppressWarnings("module") // The modules that use this one are compiled after it, so they cannot be found from here.
module karst.gridworld {
    requires transitive java.desktop;
    requires transitive karst.core;
    requires karst.view;
    requires static org.jspecify;

    exports info.gridworld.actor;
    exports info.gridworld.grid;
    exports info.gridworld.gui;
    exports info.gridworld.world;
    exports karst.actors;
    exports karst.actors.art to
            karst.runner;
    exports karst.actors.cells to
            karst.classroom,
            karst.runner;
    exports karst.actors.game to
            karst.runner;
    exports karst.actors.runtime to
            karst.app,
            karst.classroom,
            karst.runner;
    exports karst.actors.scene to
            karst.runner;
    exports karst.actors.stepping to
            karst.runner;
    exports karst.actors.window to
            karst.app,
            karst.runner;
}
