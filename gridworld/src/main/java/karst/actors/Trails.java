package karst.actors;

import info.gridworld.actor.Actor;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The trails of the grid that a thread used last. Those used longest ago make way for new ones. */
final class Trails {
    private static final ThreadLocal<Trails> OWN = ThreadLocal.withInitial(Trails::new);
    private static final int MOST_KEPT = 4_096;
    private static final long MOST_BYTES = Runtime.getRuntime().maxMemory() / 8;

    private final Map<Pursuit, Trail> kept = new LinkedHashMap<>(16, 0.75f, true);
    private @Nullable Grid<Actor> grid;
    private long bytes;

    private Trails() {}

    /** Returns a trail that reaches a cell, if the range allows: as of this step, or as of now outside any step. */
    static Trail reaching(Location from, double range, Pursuit pursuit, Grid<Actor> grid) {
        return OWN.get().find(from, range, pursuit, grid);
    }

    @SuppressWarnings("ReferenceEquality") // An equal grid is still another one.
    private Trail find(Location from, double range, Pursuit pursuit, Grid<Actor> wanted) {
        if (grid != wanted) {
            grid = wanted;
            kept.clear();
            bytes = 0;
        }
        Trail trail = kept.computeIfAbsent(pursuit, key -> new Trail(wanted, key));
        long before = trail.bytes();
        trail.reach(from, range);
        bytes += trail.bytes() - before;
        Iterator<Trail> oldest = kept.values().iterator();
        while (kept.size() > MOST_KEPT || (bytes > MOST_BYTES && kept.size() > 1)) {
            bytes -= oldest.next().bytes();
            oldest.remove();
        }
        return trail;
    }
}
