package karst.graph;

import java.util.Arrays;

/** The connected components of an undirected graph: whatever a search reaches from a vertex that none has reached. */
final class ConnectedComponents {
    private ConnectedComponents() {}

    /** Returns the vertices of each component in ascending order, and the components in the order of their first. */
    static int[][] of(CompactGraph undirected) {
        BreadthFirstSearch search = new BreadthFirstSearch(undirected);
        int[] componentOf = new int[undirected.vertexCount()];
        int[][] members = new int[undirected.vertexCount()][];
        int[] listed = new int[undirected.vertexCount()];
        int count = 0;
        for (int vertex = 0; vertex < undirected.vertexCount(); vertex++) {
            if (!search.hasReached(vertex)) {
                members[count] = search.searchFrom(vertex);
                for (int member : members[count]) {
                    componentOf[member] = count;
                }
                count++;
            }
            int component = componentOf[vertex];
            members[component][listed[component]++] = vertex;
        }
        return Arrays.copyOf(members, count);
    }
}
