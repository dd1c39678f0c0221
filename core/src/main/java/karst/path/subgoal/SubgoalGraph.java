package karst.path.subgoal;

import karst.path.step.Neighborhood;

/**
 * The {@link Subgoals} of a maze, linked so that the distance between any two is what it is in the maze.
 *
 * @param firsts for each corner, where its {@link PackedEdges} begin. The next one's begin where they end
 */
@SuppressWarnings("ArrayRecordComponent") // They are never compared, nor written to.
record SubgoalGraph(Subgoals corners, Neighborhood moves, int[] firsts, long[] links) {

    int size() {
        return corners.count();
    }

    int first(int corner) {
        return firsts[corner];
    }

    int end(int corner) {
        return firsts[corner + 1];
    }

    long link(int index) {
        return links[index];
    }
}
