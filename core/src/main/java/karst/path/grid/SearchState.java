package karst.path.grid;

/** Where the search of a {@link SearchAlgorithm} stands. */
public enum SearchState {
    RUNNING,
    ARRIVED,
    EXHAUSTED
}
