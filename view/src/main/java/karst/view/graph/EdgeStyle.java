package karst.view.graph;

/** How an edge is drawn. */
public enum EdgeStyle {
    /** Thin, since it is no part of the result. */
    PLAIN,
    /** Bold. */
    BOLD,
    /** As a bold arrow from its first vertex to its second. */
    FORWARD,
    /** As a bold arrow the other way, which only a two-way edge can be. */
    BACKWARD
}
