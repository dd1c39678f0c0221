package karst.path;

/**
 * Says what one step costs a mover: a river to ford, a road to follow, a door that opens one way, a thin wall.
 *
 * <p>It is asked only about steps that the moves and the walls allow, and never about a link. It is asked often, so the
 * answer should be quick. If threads share a finder, each of them calls this.
 */
@FunctionalInterface
public interface StepCost {
    /**
     * Returns the cost of a step between two neighbours, which takes the place of its length: a diagonal costs just
     * what this says. {@link Double#POSITIVE_INFINITY} bars the step, in this direction alone.
     */
    double get(int fromRow, int fromCol, int toRow, int toCol);
}
