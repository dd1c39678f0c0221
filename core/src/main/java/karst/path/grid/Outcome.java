package karst.path.grid;

/** How a query ended: the engines' name for each status of a route. */
public enum Outcome {
    FOUND,
    PARTIAL,
    UNREACHABLE,
    GAVE_UP;

    public boolean hasPath() {
        return this == FOUND || this == PARTIAL;
    }
}
