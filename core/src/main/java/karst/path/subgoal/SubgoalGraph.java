package karst.path.subgoal;

import karst.path.step.Neighborhood;

/**
 * Some {@link Subgoals} of a maze, linked so that the distance between any two is what it is in the maze.
 *
 * @param size how many there are. The arrays may go on with others
 * @param cells for each corner, its row and then its column, in 16 bits each
 * @param firsts for each corner, where its {@link PackedEdges} begin. The next one's begin where they end
 */
@SuppressWarnings("ArrayRecordComponent") // They are never compared, nor written to.
record SubgoalGraph(int size, int[] cells, Neighborhood moves, int[] firsts, long[] links) {

    int row(int corner) {
        return cells[corner] >>> Character.SIZE;
    }

    int col(int corner) {
        return (char) cells[corner];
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
