package karst.path;

/** How a query ended: the engines' name for each status of a route. */
enum Outcome {
    FOUND,
    PARTIAL,
    UNREACHABLE,
    GAVE_UP;

    boolean hasPath() {
        return this == FOUND || this == PARTIAL;
    }
}
