import org.jspecify.annotations.NullMarked;

/** Grading, experiments and the arena, over one batch runner. It is not an API. */
@NullMarked
@SuppressWarnings("module") // The modules that use this one are compiled after it, so they cannot be found from here.
module karst.classroom {
    requires transitive karst.runner;
    requires transitive karst.wumpus.ui;
    requires transitive karst.console;
    requires com.fasterxml.jackson.dataformat.csv;
    requires karst.formats;
    requires jdk.compiler;
    requires static org.jspecify;
    requires static org.junit.platform.launcher;

    exports karst.classroom.agent to
            karst.app;
    exports karst.classroom.arena to
            karst.app;
    exports karst.classroom.batch to
            karst.app;
    exports karst.classroom.experiment to
            karst.app;
    exports karst.classroom.report to
            karst.app;
    exports karst.classroom.grade to
            karst.app;
}
