package karst.path.cost;

/** A source of costs for single steps, which take the place of their lengths. They may change at any time. */
public interface StepCosts {
    /** Returns a cost that no step is below. */
    double least();

    /** Returns the cost of a step that walls and the moves allow, or infinity to bar it. */
    double get(int fromRow, int fromCol, int toRow, int toCol);
}
