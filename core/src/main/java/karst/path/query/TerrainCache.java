package karst.path.query;

import java.util.concurrent.atomic.AtomicReference;
import karst.path.cost.MoverCosts;
import karst.path.grid.ConnectedRegions;
import karst.path.grid.StepGraph;
import karst.path.hierarchy.ContractionHierarchy;
import karst.path.jps.PricedCells;
import org.jspecify.annotations.Nullable;

/**
 * Caches what depends on a finder's stored costs and its links, beside all that a {@link NavigationCache} depends on.
 * Threads and finders share it without a lock.
 */
public final class TerrainCache {
    private record Labels(long version, ConnectedRegions regions) {}

    private record Listing(long version, @Nullable PricedCells cells) {}

    private final AtomicReference<@Nullable ContractionHierarchy> hierarchy = new AtomicReference<>();
    private volatile @Nullable Labels labels;
    private volatile @Nullable Listing listing;

    /** Returns labels of the whole maze that know which cells are barred, if it has any for a version of the graph. */
    @Nullable
    ConnectedRegions regionsAt(long version) {
        Labels known = labels;
        if (known != null && known.version() != version) {
            labels = null;
            return null;
        }
        return known == null ? null : known.regions();
    }

    /** Keeps such labels, which the caller must no longer change. */
    void keepRegions(long version, ConnectedRegions regions) {
        labels = new Labels(version, regions);
    }

    /** Returns the cells that do not cost 1, if a graph is so nearly plain squares that a search can jump. */
    @Nullable
    PricedCells pricedCells(StepGraph graph) {
        MoverCosts costs = graph.costs();
        if (!graph.moves().isSquare() || graph.hasComputedCosts()) {
            return null;
        }
        if (costs == null) {
            return PricedCells.NONE;
        }
        Listing known = listing;
        if (known == null || known.version() != costs.source().version()) {
            known = new Listing(costs.source().version(), PricedCells.of(costs.source(), graph.ground()));
            listing = known;
        }
        return known.cells();
    }

    @Nullable
    ContractionHierarchy hierarchy() {
        return hierarchy.get();
    }

    /** Replaces the hierarchy, or drops it. The old one's memory goes back to its budget. */
    void keepHierarchy(@Nullable ContractionHierarchy renewed) {
        ContractionHierarchy old = hierarchy.getAndSet(renewed);
        if (old != null) {
            old.release();
        }
    }
}
