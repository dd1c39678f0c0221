package karst.path.subgoal;

import karst.maze.Cell;
import karst.path.grid.CellList;
import karst.path.grid.CompressedPath;
import karst.path.grid.PricedPath;
import karst.path.step.Neighborhood;
import org.jspecify.annotations.Nullable;

/**
 * Searches a {@link Preprocessing}. A shortest route is one jump from the start; or a jump from each end to
 * a corner, and a {@link SubgoalQuery} between those. One instance serves query after query, on one thread at a time.
 */
final class SubgoalSearch {
    private static final int NONE = -1;
    private static final int MANY_LANDINGS = 40;
    private static final long FIRST_SLACK = 3 * Neighborhood.STRAIGHT;

    private final Neighborhood moves;
    private final Subgoals corners;
    private final SubgoalConnector connector;
    private final SubgoalQuery graphQuery;
    private final PackedEdges entries = new PackedEdges();
    private final PackedEdges exits = new PackedEdges();
    private final PackedEdges siftedEntries = new PackedEdges();
    private final PackedEdges siftedExits = new PackedEdges();

    /** For each goal, how many exits there are up to its last. */
    private int[] exitsUpTo = new int[1];

    // The shortest route so far: its length, its goal, and its corners from there back to the start.
    private long best;
    private int reached;
    private final CellList bends = new CellList();

    private final CompressedPath.Builder builder;

    SubgoalSearch(Preprocessing preprocessing, Neighborhood moves) {
        this.moves = moves;
        this.builder = new CompressedPath.Builder(moves);
        this.corners = preprocessing.corners();
        this.connector = new SubgoalConnector(corners, preprocessing.runs(), moves);
        this.graphQuery = preprocessing.graphQueries().get();
    }

    /** Returns the length of the route that it found last. */
    long length() {
        return best;
    }

    /** Returns a shortest route over the prepared board, if there is one. */
    @Nullable
    PricedPath find(Cell start, CellList goals) {
        best = SubgoalQuery.NONE;
        reached = NONE;
        entries.clear();
        exits.clear();
        exitsUpTo = goals.count() <= exitsUpTo.length ? exitsUpTo : new int[goals.count()];
        connector.lookFrom(start.row(), start.col(), entries);
        long leastPossible = SubgoalQuery.NONE;
        for (int goal = 0; goal < goals.count(); goal++) {
            long direct = moves.openLength(goals.row(goal) - start.row(), goals.col(goal) - start.col());
            leastPossible = Math.min(leastPossible, direct);
            if (direct < best && connector.passes(goals.row(goal), goals.col(goal))) {
                settleFor(direct, goal);
            }
        }
        if (best == leastPossible) {
            builder.begin(goals.row(reached), goals.col(reached));
            return finish(start);
        }
        for (int goal = 0; goal < goals.count(); goal++) {
            lookFromGoal(goals.row(goal), goals.col(goal), goal);
        }
        if (goals.count() == 1 && entries.count() + exits.count() > MANY_LANDINGS) {
            crossByNearEdgesFirst(start, goals, leastPossible);
        } else {
            cross(entries, exits, goals, best);
        }
        if (reached == NONE) {
            return null;
        }
        builder.begin(goals.row(reached), goals.col(reached));
        followBends();
        return finish(start);
    }

    private void settleFor(long length, int goal) {
        best = length;
        reached = goal;
        bends.clear();
    }

    /** Lists a goal's exits, and tries each entry that the goal's jumps pass without landing. */
    private void lookFromGoal(int row, int col, int goal) {
        connector.lookFrom(row, col, exits);
        exitsUpTo[goal] = exits.count();
        for (int index = 0; index < entries.count(); index++) {
            int entry = PackedEdges.corner(entries.get(index));
            if (connector.passes(corners.row(entry), corners.col(entry))) {
                long length = PackedEdges.length(entries.get(index))
                        + moves.openLength(corners.row(entry) - row, corners.col(entry) - col);
                if (length < best) {
                    settleFor(length, goal);
                    bends.add(corners.row(entry), corners.col(entry));
                }
            }
        }
    }

    /** Where there is much in sight, few walls are near, and a route can seldom be much longer than the direct one. */
    private void crossByNearEdgesFirst(Cell start, CellList goal, long direct) {
        long bar = direct + FIRST_SLACK;
        boolean settled = false;
        for (int round = 0; round < 2 && !settled; round++) {
            sift(entries, goal.row(0), goal.col(0), Math.min(bar, best), siftedEntries);
            sift(exits, start.row(), start.col(), Math.min(bar, best), siftedExits);
            cross(siftedEntries, siftedExits, goal, Math.min(bar, best));
            settled = best <= bar;
            bar = SubgoalQuery.NONE;
        }
    }

    /** Keeps the links by way of which a cell could be nearer than a bar. */
    private void sift(PackedEdges links, int row, int col, long bar, PackedEdges kept) {
        kept.clear();
        for (int index = 0; index < links.count(); index++) {
            int corner = PackedEdges.corner(links.get(index));
            if (PackedEdges.length(links.get(index))
                            + moves.openLength(corners.row(corner) - row, corners.col(corner) - col)
                    < bar) {
                kept.add(links.get(index));
            }
        }
    }

    private void cross(PackedEdges from, PackedEdges to, CellList goals, long bar) {
        long length = graphQuery.cross(from, to, goals, bar);
        if (length < best) {
            int goal = 0;
            while (exitsUpTo[goal] <= graphQuery.exit()) {
                goal++;
            }
            settleFor(length, goal);
            graphQuery.traceBack(bends);
        }
    }

    /** The first bend is a jump from the goal, which sweeps first. The others are direct, so any order is clear. */
    private void followBends() {
        if (bends.count() > 0) {
            builder.jump(bends.row(0), bends.col(0));
        }
        for (int bend = 1; bend < bends.count(); bend++) {
            builder.jumpBack(bends.row(bend), bends.col(bend));
        }
    }

    private PricedPath finish(Cell start) {
        builder.jumpBack(start.row(), start.col());
        return PricedPath.onPlainGround(builder.buildReversed());
    }
}
