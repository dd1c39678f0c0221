package karst.classroom.grade;

import java.nio.file.Path;
import java.util.Set;
import karst.classroom.batch.Batch;
import karst.classroom.batch.BatchRequest;
import karst.classroom.report.ReportFiles;
import karst.text.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * What {@code karst run --each} was asked.
 *
 * @param request the runner, or the tests if there is none; and the settings of the first run
 * @param hasRunner whether there is a world to step
 * @param tests the file or folder of the teacher's JUnit tests, if there are any
 * @param submissions the folder of the students' work
 * @param solution what to compare with, if anything
 * @param ignored what that comparison leaves out
 * @param runs how many consecutive seeds each submission is run from
 * @param heapMegabytes of each run's JVM
 * @param map the request's map, if it has one
 * @param reports where the roster is, and where feedback goes
 */
public record GradingPlan(
        BatchRequest request,
        boolean hasRunner,
        @Nullable Path tests,
        Path submissions,
        @Nullable Path solution,
        Set<WorldAspect> ignored,
        long runs,
        long heapMegabytes,
        @Nullable MazeSource map,
        ReportFiles reports) {
    private static final int MOST_RUNS = 1_000;
    private static final int LEAST_MEGABYTES = 32;
    private static final int MOST_MEGABYTES = 1 << 16;

    /** Refuses what {@code --runs} and {@code --heap} cannot be. */
    public GradingPlan {
        if (runs < 1 || runs > MOST_RUNS) {
            throw new Refusal("with --each, --runs " + runs + " is not from 1 to " + MOST_RUNS);
        }
        Batch.checkSeeds(request.settings().seed(), runs);
        if (heapMegabytes < LEAST_MEGABYTES || heapMegabytes > MOST_MEGABYTES) {
            throw new Refusal(
                    "--heap " + heapMegabytes + " is not from " + LEAST_MEGABYTES + " to " + MOST_MEGABYTES + " MB");
        }
        ignored = Set.copyOf(ignored);
    }

    /** Returns how many JVMs work at once. More than there are cores would only take more memory. */
    int threads() {
        return Math.min(request.threads(), Batch.allCores());
    }

    long seedOf(int run) {
        return request.settings().seed() + run;
    }
}
