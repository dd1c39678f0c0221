package karst.path.field;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import karst.maze.Area;
import karst.maze.Cell;
import karst.memory.MemoryBudget;
import karst.path.grid.CellList;
import karst.path.grid.ClearanceView;
import karst.path.grid.ConnectedRegions;
import karst.path.grid.NearestCells;
import karst.path.step.Neighborhood;
import karst.path.step.StepRule;
import org.jspecify.annotations.Nullable;

/** Finds the cells that stand in for a field's goals or threats where the mover cannot get to those themselves. */
final class GoalSubstitutes {
    /** Where the whole maze cannot be labelled, it looks this far: as far as a field can spread. */
    private static final int WIDEST_MARGIN = 4_096;

    private final StepRule rule;
    private final ClearanceView passable;
    private final long mostBytes;

    /** The most steps that the field's range allows. */
    private final long reach;

    GoalSubstitutes(ClearanceView passable, MemoryBudget budget, double reach) {
        this.rule = passable.rule();
        this.passable = passable;
        this.mostBytes = ConnectedRegions.shareOf(budget);
        this.reach = (long) Math.min(Math.ceil(reach), Integer.MAX_VALUE);
    }

    /** Returns, of each region near the goals that holds none of them, the cells that are nearest to one. */
    Set<Cell> inEachRegion(Collection<Cell> goals) {
        if (goals.isEmpty()) {
            return Set.of();
        }
        Area box = CellList.of(goals).bounds();
        long margin = reach + 1;
        ConnectedRegions labels = labelAround(box, margin);
        if (labels == null && margin > WIDEST_MARGIN) {
            labels = labelAround(box, WIDEST_MARGIN);
        }
        // A goal that is shut in, by a wall or a building, takes the window out to the ground around that.
        while (labels != null && margin < WIDEST_MARGIN && !seesOutside(labels, goals, margin)) {
            margin *= 2;
            labels = Objects.requireNonNullElse(labelAround(box, margin), labels);
        }
        if (labels != null) {
            return nearestByRegion(labels, goals, label -> label);
        }
        // The goals lie too far apart to share a window, so each has its own.
        Set<Cell> found = new LinkedHashSet<>();
        goals.forEach(goal -> found.addAll(goals.size() > 1 ? inEachRegion(List.of(goal)) : nearestOpen(goal)));
        return found;
    }

    /** Returns the open cells that are nearest to one that is not, in whatever region. */
    Set<Cell> nearestOpen(Cell closed) {
        for (long margin = 2; margin <= 2 * WIDEST_MARGIN; margin *= 4) {
            ConnectedRegions labels = labelAround(Area.between(closed, closed), margin);
            if (labels == null) {
                break;
            }
            Set<Cell> found = nearestByRegion(labels, List.of(closed), label -> 0);
            if (labels.area().equals(passable.whole())
                    || (!found.isEmpty() && stepsBetween(found.iterator().next(), closed) <= margin)) {
                return found;
            }
        }
        return Set.of();
    }

    /** Tells whether a window is the whole maze, or is sure to hold the nearest cell of the region that leaves it. */
    private boolean seesOutside(ConnectedRegions labels, Collection<Cell> goals, long margin) {
        NearestCells nearest = new NearestCells(rule, new CellList());
        for (Cell goal : goals) {
            nearest.aimAt(goal.row(), goal.col(), labels);
            while (nearest.isLooking()) {
                nearest.lookOn(labels, label -> label == ConnectedRegions.OUTSIDE);
            }
        }
        return nearest.distance() <= margin * Neighborhood.STRAIGHT
                || labels.area().equals(passable.whole());
    }

    /** Takes what puts the labels into groups, each of which gets its own nearest cells unless it holds a goal. */
    private Set<Cell> nearestByRegion(ConnectedRegions labels, Collection<Cell> goals, IntUnaryOperator groupOf) {
        Set<Integer> served = new HashSet<>();
        goals.stream().filter(this::isOpen).forEach(goal -> served.add(labels.labelOf(goal.row(), goal.col())));
        Map<Integer, NearestCells> nearest = new TreeMap<>();
        for (int row = labels.area().top(); row <= labels.area().bottom(); row++) {
            int[] spans = labels.spansOf(row);
            for (int at = 0; at < spans.length; at += ConnectedRegions.FIELDS) {
                int group = groupOf.applyAsInt(labels.labelOfSpan(spans[at + ConnectedRegions.NUMBER]));
                if (served.contains(group)) {
                    continue;
                }
                NearestCells cells = nearest.computeIfAbsent(group, any -> new NearestCells(rule, new CellList()));
                int first = spans[at + ConnectedRegions.FIRST];
                for (Cell goal : goals) {
                    cells.offer(row, first, spans[at + ConnectedRegions.LAST], goal);
                }
            }
        }
        Set<Cell> found = new LinkedHashSet<>();
        for (NearestCells cells : nearest.values()) {
            for (int index = 0; index < cells.found().count(); index++) {
                found.add(new Cell(cells.found().row(index), cells.found().col(index)));
            }
        }
        return found;
    }

    private @Nullable ConnectedRegions labelAround(Area area, long margin) {
        return ConnectedRegions.of(passable, passable.around(area, margin), mostBytes);
    }

    private boolean isOpen(Cell cell) {
        return passable.isOpen(cell.row(), cell.col());
    }

    private long stepsBetween(Cell one, Cell other) {
        long length = rule.metric().between(one.row(), one.col(), other.row(), other.col());
        return (length + Neighborhood.STRAIGHT - 1) / Neighborhood.STRAIGHT;
    }
}
