package karst.app.grade;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Objects;
import karst.app.cli.Commands;
import karst.app.experiment.ExperimentOptions;
import karst.app.headless.ProgramFailure;
import karst.app.headless.Request;
import karst.text.Refusal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --each} and {@code --expect}, which make {@code karst run} grade a class. */
public final class GradingOptions {
    @Option(
            names = "--each",
            paramLabel = "FOLDER",
            description = "With --steps, grade a class: run PROGRAM with each folder, zip or file in FOLDER.")
    private @Nullable Path submissions;

    @Option(
            names = "--expect",
            paramLabel = "SOLUTION",
            description = "With --each, compare every step with this folder, zip or file.")
    private @Nullable Path solution;

    /** Tells whether a class is to be graded. */
    public boolean isGiven() {
        return submissions != null;
    }

    /** Refuses what the command's other options make meaningless. */
    public void check(boolean hasSteps, boolean isExperiment) {
        if (solution != null && !isGiven()) {
            throw new Refusal("--expect needs --each FOLDER, to say what to compare");
        }
        if (isGiven() && !hasSteps) {
            throw new Refusal("--each needs --steps N, to say how far to run");
        }
        if (isGiven() && isExperiment) {
            throw new Refusal("--each runs every submission once, so it takes no --runs, and one value for each --set");
        }
    }

    /**
     * Grades the class, and returns the exit status. The job is done however the students fare.
     *
     * @param parameters checks what the programs have read
     * @param beforeRuns is done once the options are known to be good
     * @throws ProgramFailure if the teacher's runner or solution is at fault
     */
    public int grade(
            Request request, ExperimentOptions parameters, Runnable beforeRuns, PrintWriter out, PrintWriter err)
            throws IOException, InterruptedException, ProgramFailure {
        Grading grading = new Grading(request, parameters, Objects.requireNonNull(submissions), solution);
        beforeRuns.run();
        grading.run(out, err);
        return Commands.DONE;
    }
}
