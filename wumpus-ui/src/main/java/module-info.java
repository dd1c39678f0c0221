import org.jspecify.annotations.NullMarked;

/** What the game's front ends share: the controller, the view model, wording and saves as text. It is not an API. */
@NullMarked
@SuppressWarnings("module") // The modules that use this one are compiled after it, so they cannot be found from here.
module karst.wumpus.ui {
    requires transitive karst.wumpus;
    requires transitive com.fasterxml.jackson.core;
    requires static org.jspecify;

    exports karst.wumpus.ui.controller to
            karst.wumpus.desktop;
    exports karst.wumpus.ui.lesson to
            karst.app,
            karst.wumpus.desktop;
    exports karst.wumpus.ui.pilot to
            karst.app,
            karst.classroom,
            karst.wumpus.desktop;
    exports karst.wumpus.ui.progress to
            karst.app,
            karst.classroom,
            karst.wumpus.desktop;
    exports karst.wumpus.ui.protocol to
            karst.classroom,
            karst.wumpus.desktop;
    exports karst.wumpus.ui.save to
            karst.app,
            karst.classroom,
            karst.wumpus.desktop;
    exports karst.wumpus.ui.sound to
            karst.wumpus.desktop;
    exports karst.wumpus.ui.view to
            karst.wumpus.desktop;
    exports karst.wumpus.ui.wording to
            karst.app,
            karst.wumpus.desktop;
}
