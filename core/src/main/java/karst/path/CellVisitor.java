package karst.path;

/** Is told of cells one by one, without an object for each. */
@FunctionalInterface
public interface CellVisitor {

    /** Takes the next cell. */
    void visit(int row, int col);
}
