package karst.path;

/** Where the search of an {@link Explorer} stands. */
enum SearchState {
    RUNNING,
    ARRIVED,
    EXHAUSTED
}
