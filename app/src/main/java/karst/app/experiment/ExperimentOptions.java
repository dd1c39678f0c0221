package karst.app.experiment;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import karst.actors.runtime.ExperimentData.Question;
import karst.app.cli.Commands;
import karst.app.headless.Request;
import karst.app.loader.CompileFailure;
import karst.app.loader.Program;
import karst.text.Refusal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code --runs} and {@code --set}, which make an experiment of {@code karst run}. */
public final class ExperimentOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "With --steps, run it N times from consecutive seeds, and count each class at every step.")
    private @Nullable Long runs;

    @Option(
            names = "--set",
            paramLabel = "NAME=VALUE,...",
            description = "Set a parameter that the program reads. With several values, run every combination.")
    private List<String> settings = new ArrayList<>();

    /** Tells whether these options, or the name of the output, ask for an experiment rather than a single run. */
    public boolean isExperiment(@Nullable Path output) {
        return new Sweep(settings).combinations() > 1 || runs != null || (output != null && isCsv(output));
    }

    /** Returns the parameters of a single run. */
    public Map<String, String> parameters() {
        return new Sweep(settings).combination(0);
    }

    /** Refuses a value that a single run has asked for as another type. Call it even if the run has failed. */
    public void checkValues(List<Question> asked) {
        asked.forEach(new Sweep(settings)::checkValues);
    }

    /** Refuses, before any run, a parameter that the program can never read. */
    public void checkNames(Program program) {
        new Sweep(settings).checkNames(program.parameterNames());
    }

    /** Returns a warning of a parameter that a run under way has not read, and whose name is not in its code. */
    public Optional<String> doubtful(List<Question> asked, Program program) {
        return new Sweep(settings).doubtful(asked, program.parameterNames());
    }

    /** Refuses a parameter that is not among those asked for. */
    public void checkRead(List<Question> asked) {
        new Sweep(settings).unread(asked).ifPresent(complaint -> {
            throw new Refusal(complaint);
        });
    }

    /**
     * Tells of a parameter that a single run has not read. It is no refusal, since the run may be repeating one from an
     * experiment in which others did read it.
     */
    public void tellUnread(List<Question> asked) {
        new Sweep(settings).unread(asked).ifPresent(complaint -> Commands.tell(complaint, err()));
    }

    /**
     * Compiles the program, carries out the experiment, and returns the exit status.
     *
     * @param starting is done once nothing is left to refuse beforehand
     */
    public int run(Request request, Runnable starting) throws IOException, InterruptedException, CompileFailure {
        Plan plan = new Plan(request, new Sweep(settings), runs == null ? 1 : runs);
        if (request.output() != null && !isCsv(request.output())) {
            throw new Refusal("-o " + request.output() + " does not end in .csv, as the file of an experiment must");
        }
        Program program = Program.compile(request.source(), request.main(), note -> Commands.tell(note, err()));
        checkNames(program);
        Laboratory laboratory = new Laboratory(program, plan);
        starting.run();
        return laboratory.run(spec.commandLine().getOut(), err());
    }

    private static boolean isCsv(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".csv");
    }

    private PrintWriter err() {
        return spec.commandLine().getErr();
    }
}
