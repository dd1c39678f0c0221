import org.jspecify.annotations.NullMarked;

/** Compiles users' code and runs it, seeded and stoppable. It is not an API. */
@NullMarked
@SuppressWarnings("module") // The modules that use this one are compiled after it, so they cannot be found from here.
module karst.runner {
    requires transitive karst.gridworld;
    requires transitive karst.io;
    requires static org.jspecify;
}
