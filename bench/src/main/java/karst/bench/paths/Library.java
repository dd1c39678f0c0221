package karst.bench.paths;

/** Who searches, and how. */
public enum Library {
    KARST,
    PREPARED,
    FORGETFUL,
    FLOW_FIELD,
    GDX_AI,
    GAND,
    JGRAPHT;

    Solver solverFor(SearchMap grid) {
        return switch (this) {
            case KARST -> KarstSolver.unprepared(grid);
            case PREPARED -> KarstSolver.prepared(grid);
            case FORGETFUL -> KarstSolver.forgetful(grid);
            case FLOW_FIELD -> KarstSolver.byField(grid);
            case GDX_AI -> new GdxAiSolver(grid);
            case GAND -> new GandSolver(grid);
            case JGRAPHT -> new JGraphTSolver(grid);
        };
    }

    /** Tells whether a map's queries take it seconds, so that there is time to answer them only once. */
    boolean isSlow() {
        return switch (this) {
            case KARST, PREPARED, FORGETFUL -> false;
            case FLOW_FIELD, GDX_AI, GAND, JGRAPHT -> true;
        };
    }
}
