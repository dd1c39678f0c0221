package karst.app.graph;

/**
 * An edge of a multigraph, as it is counted and drawn. Parallel links differ in their index, if in nothing else.
 *
 * @param index its place in the edge list
 * @param oneWay whether it runs only from its first vertex to its second
 */
record Link(int index, String from, String to, double weight, boolean oneWay) {

    /** Tells whether it can be travelled from one vertex to another. */
    boolean leads(String start, String end) {
        return (from.equals(start) && to.equals(end)) || (!oneWay && from.equals(end) && to.equals(start));
    }
}
