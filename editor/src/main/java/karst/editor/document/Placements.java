package karst.editor.document;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import karst.maze.Cell;
import karst.path.Links;
import karst.text.Refusal;
import karst.view.map.DrawnLink;

/**
 * The links and the occupied cells on a map. They belong to a game's state, so no format holds them.
 *
 * @param links the cost of each one-way link, the newest last
 * @param occupied the cells that other units stand on
 */
public record Placements(Map<DrawnLink, Double> links, Set<Cell> occupied) {
    public static final Placements NONE = new Placements(Map.of(), Set.of());

    /** The most of either kind, since every edit copies them and every frame visits them. */
    static final int MOST = 2_000;

    private static final int BYTES_EACH = 48;

    /** Refuses more than {@link #MOST} of either kind. */
    public Placements {
        if (Math.max(links.size(), occupied.size()) > MOST) {
            throw new Refusal(
                    String.format(Locale.ROOT, "the editor takes at most %,d links, and as many occupied cells", MOST));
        }
        links = Collections.unmodifiableMap(new LinkedHashMap<>(links));
        occupied = Set.copyOf(occupied);
    }

    /** Returns these with a link, or with another cost for it. */
    public Placements withLink(DrawnLink link, double cost) {
        Map<DrawnLink, Double> changed = new LinkedHashMap<>(links);
        changed.put(link, cost);
        return new Placements(changed, occupied);
    }

    /** Returns these without the links that begin or end at a cell. */
    public Placements withoutLinksAt(Cell cell) {
        Map<DrawnLink, Double> changed = new LinkedHashMap<>(links);
        changed.keySet().removeIf(link -> link.from().equals(cell) || link.to().equals(cell));
        return new Placements(changed, occupied);
    }

    /** Returns these with some cells occupied, or else vacated. */
    public Placements withOccupied(Collection<Cell> cells, boolean taken) {
        Set<Cell> changed = new HashSet<>(occupied);
        cells.forEach(taken ? changed::add : changed::remove);
        return new Placements(links, changed);
    }

    /** Returns a copy of the links, for a finder. */
    public Links toLinks() {
        Links copy = new Links();
        links.forEach((link, cost) -> copy.add(link.from(), link.to(), cost));
        return copy;
    }

    /** Returns what a file loses of these, which is all that there is. */
    List<String> losses() {
        List<String> losses = new ArrayList<>();
        if (!links.isEmpty()) {
            losses.add("the links");
        }
        if (!occupied.isEmpty()) {
            losses.add("the occupied cells");
        }
        return losses;
    }

    long bytes() {
        return (long) BYTES_EACH * (links.size() + occupied.size());
    }
}
