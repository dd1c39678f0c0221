package karst.path.subgoal;

import org.jspecify.annotations.Nullable;

/**
 * An end of a step that has become possible since a maze was prepared, with what makes its distances quick to look up.
 *
 * @param look has looked from it, unless it was a wall then
 * @param label {@link PackedEdges} to the hubs of all the corners that its jumps land on
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, nor written to.
record Portal(int row, int col, @Nullable SubgoalConnector look, long[] label) {}
