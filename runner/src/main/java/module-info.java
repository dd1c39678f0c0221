import org.jspecify.annotations.NullMarked;

/** Compiles users' code and runs it, seeded and stoppable. It is not an API. */
@NullMarked
@SuppressWarnings("module") // The modules that use this one are compiled after it, so they cannot be found from here.
module karst.runner {
    requires transitive karst.gridworld;
    requires transitive karst.io;
    requires transitive java.compiler;
    requires java.management;
    requires jdk.compiler;
    requires karst.console;
    requires karst.view;
    requires org.objectweb.asm;
    requires org.objectweb.asm.commons;
    requires static org.jspecify;

    exports karst.runner.compile to
            karst.app,
            karst.classroom;
    exports karst.runner.execute to
            karst.app,
            karst.classroom;
    exports karst.runner.headless to
            karst.app,
            karst.classroom;
    exports karst.runner.interactive to
            karst.app;
    exports karst.runner.parameters to
            karst.app,
            karst.classroom;
    exports karst.runner.process to
            karst.app,
            karst.classroom;
    exports karst.runner.terminal to
            karst.app;
    exports karst.runner.window to
            karst.app;
}
