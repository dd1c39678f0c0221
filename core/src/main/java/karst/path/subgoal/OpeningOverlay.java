package karst.path.subgoal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import karst.maze.Cell;
import karst.path.grid.BitBoard;
import karst.path.grid.Schedule;
import karst.path.step.SortedCells;
import karst.path.step.Step;
import karst.path.step.StepRule;
import org.jspecify.annotations.Nullable;

/**
 * An overlay graph of the steps that some opened cells add to a prepared board, with the distance between any two of
 * their {@link Portal}s. A route that is shorter than the prepared one goes over the board to a portal, from there to
 * another, and over the board to its goal.
 *
 * <p>Threads share it without a lock. One at a time claims it and builds it on, and none reads it until it is ready.
 */
final class OpeningOverlay {
    /** With more, a search takes less time than a look through them all. */
    static final int MOST_PORTALS = 256;

    private static final int WORK_PER_LOOK = 3_000;
    private static final int WORK_PER_LABEL = 150;

    private record NewStep(int from, int to, long length) {}

    private final BitBoard board;
    private final StepRule rule;
    private final SortedCells opened;
    private final Schedule schedule = new Schedule();
    private final AtomicBoolean claimed = new AtomicBoolean();
    private volatile boolean ready;

    private final List<Portal> portals = new ArrayList<>();
    private final Map<Cell, Integer> numbers = new HashMap<>();
    private final List<NewStep> steps = new ArrayList<>();

    // For each two portals: their distance, and the next portal on the way from the first to the second.
    private long[][] lengths = {};
    private int[][] onward = {};

    /** That of the thread that has the claim. */
    private @Nullable PortalDistances distances;

    OpeningOverlay(BitBoard board, StepRule rule, SortedCells opened) {
        this.board = board;
        this.rule = rule;
        this.opened = opened;
        schedule.forEach(opened.count(), index -> addStepsAround(opened.row(index), opened.col(index)));
        schedule.once(this::connect);
    }

    boolean isFor(SortedCells cells) {
        return opened.isSameAs(cells);
    }

    boolean isReady() {
        return ready;
    }

    /** Builds on for about so many steps, unless another thread is at it. Returns how many it took. */
    int build(int most, PortalDistances own) {
        if (!claimed.compareAndSet(false, true)) {
            return 0;
        }
        try {
            distances = own;
            return schedule.advance(most);
        } finally {
            distances = null;
            claimed.set(false);
        }
    }

    int count() {
        return portals.size();
    }

    Portal portal(int number) {
        return portals.get(number);
    }

    long[] lengthsFrom(int portal) {
        return lengths[portal];
    }

    int next(int from, int to) {
        return onward[from][to];
    }

    /** The new steps are those of the cell, and the diagonals that pass it. Each can also be taken back. */
    private void addStepsAround(int row, int col) {
        for (int rest = rule.moves().stepsAt(row, col); rest != 0; rest &= rest - 1) {
            int step = Integer.numberOfTrailingZeros(rest);
            if (rule.isClear(row, col, step, this::isOpen) && count() <= MOST_PORTALS) {
                int toRow = row + Step.down(step);
                int toCol = col + Step.across(step);
                long length = rule.moves().lengthOf(step);
                steps.add(new NewStep(numberOf(row, col), numberOf(toRow, toCol), length));
                if (rule.moves().isDiagonal(step)) {
                    steps.add(new NewStep(numberOf(row, toCol), numberOf(toRow, col), length));
                }
            }
        }
    }

    private boolean isOpen(int row, int col) {
        return board.isOpen(row, col) || opened.contains(row, col);
    }

    private int numberOf(int row, int col) {
        Integer known = numbers.putIfAbsent(new Cell(row, col), count());
        if (known != null) {
            return known;
        }
        portals.add(Objects.requireNonNull(distances).portalAt(row, col));
        schedule.spend(WORK_PER_LOOK);
        return count() - 1;
    }

    /** The Floyd-Warshall algorithm, from the distances over the board and the new steps. */
    private void connect() {
        if (count() > MOST_PORTALS) {
            portals.clear();
            return;
        }
        lengths = new long[count()][count()];
        onward = new int[count()][count()];
        schedule.forEach(count(), this::measureFrom);
        schedule.once(() -> steps.forEach(step -> {
            lengths[step.from()][step.to()] = step.length();
            lengths[step.to()][step.from()] = step.length();
        }));
        schedule.forEach(count(), this::goThrough);
        schedule.once(() -> ready = true);
    }

    private void measureFrom(int from) {
        PortalDistances overBoard = Objects.requireNonNull(distances);
        overBoard.lookFrom(portal(from).row(), portal(from).col());
        for (int to = 0; to < from; to++) {
            lengths[from][to] = overBoard.lengthTo(portal(to));
            lengths[to][from] = lengths[from][to];
        }
        Arrays.setAll(onward[from], to -> to);
        schedule.spend(WORK_PER_LOOK + (long) from * WORK_PER_LABEL);
    }

    private void goThrough(int middle) {
        for (int from = 0; from < count(); from++) {
            long[] known = lengths[from];
            for (int to = 0; to < known.length; to++) {
                if (known[middle] + lengths[middle][to] < known[to]) {
                    known[to] = known[middle] + lengths[middle][to];
                    onward[from][to] = onward[from][middle];
                }
            }
        }
        schedule.spend((long) count() * count());
    }
}
