package karst.runner.interactive;

import java.io.IOException;
import java.util.Optional;
import java.util.stream.Collectors;
import karst.actors.runtime.RunSetup;
import karst.io.Failures;
import karst.runner.compile.CompileFailure;
import karst.runner.compile.CompiledProgram;
import karst.runner.execute.Program;
import karst.runner.execute.ProgramFailure;
import karst.runner.interactive.RunFrontEnd.Request;
import karst.runner.parameters.ParameterSweep;
import karst.text.Refusal;
import karst.text.Texts;

/**
 * Runs a program in a {@link RunFrontEnd} until the user quits. A reset compiles first, and only then throws the run
 * away and starts another from the same seed, so a compile error costs nothing.
 */
public final class InteractiveRun {
    /** How often to look at a program when nothing has been heard of it. */
    private static final long POLL_MILLIS = 300;

    /** Reads and compiles the program's files as they are now. */
    @FunctionalInterface
    public interface Compiler {
        /** Returns the classes, or throws the reason why there are none. */
        CompiledProgram compile() throws IOException, CompileFailure;
    }

    private final Compiler compiler;
    private final ParameterSweep parameters;
    private final RunSetup setup;
    private final long seed;

    /** Takes what stays the same through every reset. */
    public InteractiveRun(Compiler compiler, ParameterSweep parameters, RunSetup setup, long seed) {
        this.compiler = compiler;
        this.parameters = parameters;
        this.setup = setup;
        this.seed = seed;
    }

    /** Makes compiled classes ready for {@link #run}. */
    public Program prepare(CompiledProgram compiled) throws CompileFailure {
        Program program = new Program(TimerTracking.addedTo(compiled));
        parameters.checkNames(program.parameterNames());
        return program;
    }

    /**
     * Returns when the user has quit, or the program has ended.
     *
     * @param requests is where the front end posts
     */
    public void run(Program first, RunFrontEnd frontEnd, RunMailbox requests)
            throws InterruptedException, ProgramFailure {
        Thread.UncaughtExceptionHandler usual = Thread.getDefaultUncaughtExceptionHandler();
        try {
            Optional<Program> next = Optional.of(first);
            while (next.isPresent()) {
                try (ShownExecution execution = new ShownExecution(next.get(), parameters, frontEnd)) {
                    execution.start(setup, seed, requests::wake);
                    next = awaitEnd(execution, frontEnd, requests);
                }
            }
        } finally {
            Thread.setDefaultUncaughtExceptionHandler(usual);
        }
    }

    /** Waits for a run to be over, and returns the program to start in its place, if any. */
    private Optional<Program> awaitEnd(ShownExecution execution, RunFrontEnd frontEnd, RunMailbox requests)
            throws InterruptedException, ProgramFailure {
        while (true) {
            Request request = requests.take(POLL_MILLIS).orElse(null);
            if (request == Request.QUIT || execution.hasEnded()) {
                execution.checkParameters();
                return Optional.empty();
            }
            if (request == Request.HALT) {
                execution.halt();
            } else if (request == Request.RESET) {
                Optional<Program> next = recompile(frontEnd);
                if (next.isPresent() && !requests.hasQuit()) {
                    return next;
                }
            }
        }
    }

    private Optional<Program> recompile(RunFrontEnd frontEnd) {
        frontEnd.showCompiling();
        try {
            return Optional.of(prepare(compiler.compile()));
        } catch (CompileFailure failure) {
            frontEnd.showCompileErrors(printable(String.valueOf(failure.getMessage())));
        } catch (IOException | Refusal failure) {
            frontEnd.showCompileErrors(printable(Failures.explain(failure)));
        }
        return Optional.empty();
    }

    /** Sets the errors apart. A tab becomes one space, as the compiler counts it when it places its caret. */
    private static String printable(String report) {
        String spaced = report.replace('\t', ' ').replaceAll("\\R(?=\\S.*:\\d+: error: |\\d+ errors?\\b)", "\n\n");
        return spaced.lines().map(Texts::inert).collect(Collectors.joining("\n"));
    }
}
