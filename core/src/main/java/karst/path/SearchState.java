package karst.path;

/** Where the search of a {@link SearchAlgorithm} stands. */
enum SearchState {
    RUNNING,
    ARRIVED,
    EXHAUSTED
}
