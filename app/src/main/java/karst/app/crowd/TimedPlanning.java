package karst.app.crowd;

import java.io.PrintWriter;
import java.time.Duration;
import karst.console.Progress;
import karst.crowd.Plan;
import karst.crowd.Planner;

/** Runs a planner, which counts steps, by the clock and under a progress bar. */
record TimedPlanning(Planner planner, int agents, PrintWriter err) {
    private static final int STEPS_PER_SLICE = 100_000;
    private static final int PERCENT = 100;

    Plan plan(Duration timeout, Duration improving) {
        Plan first = solve(timeout);
        return first.status() == Plan.Status.SOLVED && !improving.isZero() ? improve(first, improving) : first;
    }

    boolean isOutOfMemory() {
        return planner.isOutOfMemory();
    }

    private Plan solve(Duration timeout) {
        long start = System.nanoTime();
        try (Progress progress = Progress.of(agents, "arrived", err)) {
            Plan plan;
            do {
                plan = planner.solve(STEPS_PER_SLICE);
                progress.stepTo(planner.mostArrived());
            } while (plan.status() == Plan.Status.GAVE_UP && !isOutOfMemory() && shareOf(timeout, start) < 1);
            return plan;
        }
    }

    private Plan improve(Plan first, Duration time) {
        long start = System.nanoTime();
        try (Progress progress = Progress.of(PERCENT, "improving", err)) {
            Plan plan = first;
            while (plan.sumOfCosts() > plan.lowerBound() && shareOf(time, start) < 1) {
                progress.stepTo((long) (PERCENT * shareOf(time, start)));
                plan = planner.improve(STEPS_PER_SLICE);
            }
            return plan;
        }
    }

    private static double shareOf(Duration time, long start) {
        return (System.nanoTime() - start) / 1e6 / Math.max(1, time.toMillis());
    }
}
