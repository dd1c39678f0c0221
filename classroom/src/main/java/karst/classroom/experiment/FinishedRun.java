package karst.classroom.experiment;

import java.util.List;
import karst.actors.runtime.ExperimentData.Question;
import karst.runner.execute.ProgramFailure;
import org.jspecify.annotations.Nullable;

/**
 * The result of one run. It holds nothing of the program, whose classes can be unloaded.
 *
 * @param run its number
 * @param log what was measured
 * @param questions the parameters that it asked for
 * @param fault what went wrong, if anything did
 */
record FinishedRun(
        long run,
        MeasurementLog log,
        List<Question> questions,
        @Nullable Fault fault) {

    /**
     * Why a run failed.
     *
     * @param message for the user
     * @param summary for the file, which must not differ from one time to the next
     */
    record Fault(String message, String summary) {
        static final Fault OUT_OF_MEMORY = new Fault("it filled Java's heap", "out of memory");

        static Fault of(ProgramFailure failure) {
            return failure.kind() == ProgramFailure.Kind.OUT_OF_MEMORY
                    ? OUT_OF_MEMORY
                    : new Fault(String.valueOf(failure.getMessage()), failure.summary());
        }
    }
}
