package karst.app.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import karst.classroom.batch.BatchRequest;
import karst.classroom.grade.ClassGrader;
import karst.text.Refusal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --each} and {@code --expect}, which make {@code karst run} grade a class. */
final class GradingOptions {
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
    boolean isGiven() {
        return submissions != null;
    }

    /** Refuses what the command's other options make meaningless. */
    void check(boolean hasSteps, boolean isExperiment) {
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

    /** Returns the grader of the class that is given, or refuses its folder. */
    ClassGrader grader(BatchRequest request) throws IOException {
        return new ClassGrader(request, Objects.requireNonNull(submissions), solution);
    }
}
