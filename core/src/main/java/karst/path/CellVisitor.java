package karst.path;

/**
 * Is told of cells one by one, without an object for each.
 *
 * <p>It is called on the thread that walks the route, once for each cell.
 */
@FunctionalInterface
public interface CellVisitor {

    /** Takes the next cell. */
    void visit(int row, int col);
}
