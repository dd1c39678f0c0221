package karst.classroom.grade;

import info.gridworld.world.World;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import karst.actors.runtime.ExperimentData.Question;
import karst.classroom.grade.Grade.Result;
import karst.runner.execute.Program;
import karst.runner.execute.ProgramFailure;
import karst.runner.execute.RunConsole;
import karst.runner.headless.HeadlessRun;
import karst.runner.headless.RunSettings;

/** Runs a compiled program without its output, alone or against the solution's trace, and grades it. Thread-safe. */
final class ProgramChecker {
    static final String OUT_OF_MEMORY = "ran out of memory";

    private final RunSettings settings;
    private final Set<Question> asked = ConcurrentHashMap.newKeySet();

    ProgramChecker(RunSettings settings) {
        this.settings = settings;
    }

    /** Returns the parameters that any program has asked for so far, by name. */
    List<Question> asked() {
        return asked.stream().sorted(Comparator.comparing(Question::name)).toList();
    }

    /** Runs a program that has only to get through. */
    Grade run(Program program) throws InterruptedException {
        return run(program, world -> {});
    }

    /** Runs the solution, and keeps its trace. */
    Grade record(Program program, SolutionTrace trace) throws IOException, InterruptedException {
        try (SolutionTrace.Recorder recorder = trace.record()) {
            return run(program, recorder::observe);
        }
    }

    /** Runs a program along a trace. It goes on after a difference, since a failure matters more. */
    Grade compare(Program program, SolutionTrace trace) throws IOException, InterruptedException {
        try (SolutionTrace.Comparison comparison = trace.compare()) {
            Grade grade = run(program, comparison::observe);
            if (grade.result() == Result.FINE) {
                return comparison
                        .divergenceAtEnd()
                        .map(divergence -> divergence.withRemarks(grade.remarks()))
                        .orElse(grade);
            }
            return grade.withRemarks(comparison.divergence().stream()
                    .map(earlier -> "it first differs at " + earlier.detail())
                    .toList());
        }
    }

    private Grade run(Program program, Consumer<World<?>> observer) throws InterruptedException {
        AtomicLong seen = new AtomicLong();
        HeadlessRun run = new HeadlessRun(program, settings, RunConsole.silent());
        Optional<ProgramFailure> failure;
        try {
            failure = run.complete(observer.andThen(world -> seen.incrementAndGet()), () -> {});
        } finally {
            asked.addAll(run.questions());
        }
        if (failure.isPresent()) {
            return gradeOf(failure.get());
        }
        long last = seen.get() - 1;
        return new Grade(
                Result.FINE, null, null, last < settings.steps() ? List.of("it stops at step " + last) : List.of());
    }

    private static Grade gradeOf(ProgramFailure failure) {
        return new Grade(
                failure.kind() == ProgramFailure.Kind.TIMEOUT ? Result.TIMEOUT : Result.EXCEPTION,
                failure.step(),
                null,
                List.of(failure.repeatableMessage()));
    }
}
