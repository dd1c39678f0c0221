package karst.path.query;

import java.util.Objects;
import java.util.function.Function;
import karst.path.grid.CellList;
import karst.path.grid.StepGraph;
import karst.path.step.SortedCells;
import org.jspecify.annotations.Nullable;

/**
 * What a finder shares with the rest of this module beyond its public methods. Java has no access between public and
 * package-private, so the finder's class registers a reader as it is loaded, as the JDK's shared secrets do.
 *
 * @param occupied the cells that it avoids
 */
public record FinderAccess(QuerySettings settings, SortedCells occupied) {
    private static volatile @Nullable Function<Object, FinderAccess> reader;

    public static void register(Function<Object, FinderAccess> finders) {
        reader = finders;
    }

    /** Takes a {@code PathFinder}, which this package cannot name. */
    public static FinderAccess of(Object finder) {
        return Objects.requireNonNull(reader).apply(Objects.requireNonNull(finder, "finder"));
    }

    /** Returns its graph, with no occupied cell exempt, for one thread to use. */
    public StepGraph newGraph() {
        StepGraph graph = settings.newGraph();
        graph.occupied().set(occupied, null, new CellList());
        return graph;
    }
}
