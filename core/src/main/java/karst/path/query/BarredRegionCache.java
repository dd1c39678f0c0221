package karst.path.query;

import karst.path.grid.ConnectedRegions;
import org.jspecify.annotations.Nullable;

/** Caches labels of the whole maze that know which cells a finder's stored costs bar, until the next edit. */
public final class BarredRegionCache {
    private record Entry(long version, ConnectedRegions regions) {}

    private volatile @Nullable Entry entry;

    @Nullable
    ConnectedRegions at(long version) {
        Entry known = entry;
        if (known != null && known.version() != version) {
            entry = null;
            return null;
        }
        return known == null ? null : known.regions();
    }

    /** Keeps labels, which the caller must no longer change. */
    void keep(long version, ConnectedRegions regions) {
        entry = new Entry(version, regions);
    }
}
