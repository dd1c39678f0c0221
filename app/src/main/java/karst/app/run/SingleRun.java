package karst.app.run;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Objects;
import java.util.Optional;
import karst.app.experiment.ExperimentOptions;
import karst.app.headless.HeadlessRun;
import karst.app.headless.ProgramFailure;
import karst.app.headless.Request;
import karst.app.headless.WorldReport;
import karst.app.loader.OutputGuard;
import karst.app.loader.Program;
import karst.console.Format;
import org.jspecify.annotations.Nullable;

/** {@code karst run --steps} for one run: prints or draws the world as it ends. */
final class SingleRun {
    private final Request request;
    private final ExperimentOptions parameters;
    private final @Nullable Recording recording;

    /** Refuses a picture that could not be saved. */
    SingleRun(Request request, ExperimentOptions parameters) {
        this.request = request;
        this.parameters = parameters;
        this.recording = request.output() == null ? null : new Recording(request.output(), request.steps());
    }

    /** Runs the program. {@code starting} is done once nothing is left to refuse beforehand. */
    void run(Program program, Runnable starting, PrintWriter out, PrintWriter err)
            throws IOException, InterruptedException, ProgramFailure {
        Optional<OutputGuard> guard = Optional.ofNullable(request.output()).map(program::guard);
        starting.run();
        Format format = Objects.requireNonNullElse(request.format(), Format.TEXT);
        PrintWriter printed = format == Format.TEXT ? out : err;
        WorldReport report;
        try (HeadlessRun run =
                new HeadlessRun(program, request.setup(), request.seed(), request.timeout(), printed, err)) {
            try {
                report = run.step(request.steps(), recording == null ? world -> {} : recording::observe);
            } catch (ProgramFailure failure) {
                parameters.checkValues(run.questions());
                throw failure;
            }
            parameters.tellUnread(run.questions());
            if (recording != null) {
                recording.save(() -> guard.ifPresent(OutputGuard::check));
            }
        }
        if (recording == null || request.format() != null) {
            report.print(format, out);
        }
    }
}
