package karst.path.grid;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import karst.maze.Cell;
import karst.path.step.GridLink;
import karst.path.step.LinkTable;
import org.jspecify.annotations.Nullable;

/** The {@link ConnectedRegions} that a mover may reach: the one that it starts in, and those that links lead on to. */
public final class ReachableRegions {
    private final ConnectedRegions labels;
    private final LinkTable links;
    private final int own;

    /** All of them, once another than its own has been asked about. */
    private @Nullable Set<Integer> linked;

    public ReachableRegions(ConnectedRegions labels, Cell start, LinkTable links) {
        this.labels = labels;
        this.links = links;
        this.own = labels.labelOf(start.row(), start.col());
    }

    public ConnectedRegions labels() {
        return labels;
    }

    /** Tells whether a route may lead to a cell, as far as the labels know. */
    public boolean mayHold(int row, int col) {
        int label = labels.labelOf(row, col);
        return label == ConnectedRegions.CLOSED || own == ConnectedRegions.CLOSED || contains(label);
    }

    public boolean contains(int label) {
        if (label == own || links.isEmpty()) {
            return label == own;
        }
        if (linked == null) {
            linked = followLinks();
        }
        return linked.contains(label);
    }

    private Set<Integer> followLinks() {
        Map<Integer, List<Integer>> successors = new HashMap<>();
        for (GridLink link : links.all()) {
            int to = labels.labelOf(link.to().row(), link.to().col());
            if (to != ConnectedRegions.CLOSED) {
                int from = labels.labelOf(link.from().row(), link.from().col());
                successors.computeIfAbsent(from, any -> new ArrayList<>()).add(to);
            }
        }
        Set<Integer> found = new HashSet<>(List.of(own));
        Deque<Integer> open = new ArrayDeque<>(found);
        while (!open.isEmpty()) {
            for (Integer next : successors.getOrDefault(open.remove(), List.of())) {
                if (found.add(next)) {
                    open.add(next);
                }
            }
        }
        return found;
    }
}
