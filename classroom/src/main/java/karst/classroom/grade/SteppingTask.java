package karst.classroom.grade;

import info.gridworld.grid.Grid;
import info.gridworld.world.World;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import karst.actors.runtime.ClassLabels;
import karst.actors.runtime.ParameterType;
import karst.actors.runtime.RunSetup;
import karst.classroom.result.Grade;
import karst.classroom.result.Grade.Result;
import karst.classroom.result.PrintedText;
import karst.runner.execute.MapGridFactory;
import karst.runner.execute.Program;
import karst.runner.execute.ProgramFailure;
import karst.runner.execute.RunConsole;
import karst.runner.headless.CpuClock;
import karst.runner.headless.HeadlessRun;
import karst.runner.headless.RunSettings;
import karst.runner.headless.WorldPicture;
import karst.runner.process.ChildTask;
import karst.text.Refusal;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;

/**
 * The task of a submission's JVM: steps one program from one seed, alone or with the solution's trace.
 *
 * @param program the runner with a submission, or with the solution
 * @param parameters the values of {@code --set}
 * @param map that of {@code --map}, if there is one
 * @param seed of its random choices
 * @param steps how many to take
 * @param timeout for main, and for each step
 * @param trace the solution's, if there is one
 * @param isRecording whether to write that trace, in place of comparing with it
 */
record SteppingTask(
        Program program,
        Map<String, String> parameters,
        @Nullable MazeSource map,
        long seed,
        long steps,
        Duration timeout,
        @Nullable SolutionTrace trace,
        boolean isRecording)
        implements ChildTask<SteppingTask.Report> {
    private static final int LONGEST_FAILURE = 10_000;

    /** What the child tells, as it happens. */
    sealed interface Report extends Serializable {}

    /** A step is over, where step 0 is main. */
    record Stepped(long step) implements Report {}

    /** The world has differed from the solution's for the first time. The run goes on: a failure would matter more. */
    record Diverged(Grade verdict) implements Report {}

    /** The program has thrown, or taken too long. */
    record Failed(Grade verdict) implements Report {}

    /** The program has asked for a parameter. */
    record Asked(String name, ParameterType type) implements Report {}

    /** The program has printed more. It is told at once, since a full heap ends the JVM without a last word. */
    record Printed(String text) implements Report {}

    /** A {@link DrawingTask} has drawn the world. */
    record Drawn(WorldPicture picture) implements Report {}

    @Override
    public void run(Consumer<Report> reports) throws IOException, InterruptedException {
        run(reports, world -> {});
    }

    /** Runs with a further observer, which sees the world last, before the first step and after each. */
    void run(Consumer<Report> reports, Consumer<World<?>> observer) throws IOException, InterruptedException {
        if (trace == null) {
            step(observer, reports);
        } else if (isRecording) {
            try (SolutionTrace.Recorder recorder = trace.record()) {
                Consumer<World<?>> record = recorder::observe;
                step(record.andThen(observer), reports);
            }
        } else {
            try (SolutionTrace.Comparison comparison = trace.compare()) {
                Consumer<Grade> diverged = verdict -> reports.accept(new Diverged(verdict));
                Consumer<World<?>> compare = world -> comparison.observe(world).ifPresent(diverged);
                if (step(compare.andThen(observer), reports)) {
                    comparison.finish().ifPresent(diverged);
                }
            }
        }
    }

    /** Runs the program, and tells whether it got through. */
    private boolean step(Consumer<World<?>> observer, Consumer<Report> reports)
            throws IOException, InterruptedException {
        UnaryOperator<Grid<?>> grids = map == null ? null : new MapGridFactory(map.read());
        RunSettings settings = new RunSettings(new RunSetup(parameters, grids), seed, steps, timeout);
        AtomicLong step = new AtomicLong();
        PrintedText printed = new PrintedText();
        PrintWriter console = new PrintWriter(printed);
        Runnable tellPrinted = () -> printed.drainTo(text -> reports.accept(new Printed(text)));
        HeadlessRun run =
                new HeadlessRun(program, settings, new RunConsole(console, console, note -> {}), new CpuClock());
        Optional<Grade> failure;
        try {
            failure = run.complete(
                            observer.andThen(world -> reports.accept(new Stepped(step.getAndIncrement()))), tellPrinted)
                    .map(SteppingTask::verdictOn);
        } catch (Refusal notTheProgramsFault) {
            throw notTheProgramsFault;
        } catch (RuntimeException unreadable) {
            // HeadlessRun passes on what has no line of the student's in its trace: a grid that lists null, say.
            failure = Optional.of(Grade.of(
                    Result.EXCEPTION, "reading its world threw " + ClassLabels.withoutPackage(unreadable.getClass())));
        }
        tellPrinted.run();
        run.questions().forEach(question -> reports.accept(new Asked(question.name(), question.type())));
        failure.map(Failed::new).ifPresent(reports);
        return failure.isEmpty();
    }

    private static Grade verdictOn(ProgramFailure failure) {
        return new Grade(
                failure.kind() == ProgramFailure.Kind.TIMEOUT ? Result.TIMEOUT : Result.EXCEPTION,
                failure.step(),
                null,
                List.of(Texts.shortened(failure.repeatableMessage(), LONGEST_FAILURE)));
    }
}
