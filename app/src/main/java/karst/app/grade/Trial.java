package karst.app.grade;

import info.gridworld.world.World;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import karst.actors.runtime.ExperimentData.Question;
import karst.app.grade.Grade.Result;
import karst.app.headless.HeadlessRun;
import karst.app.headless.ProgramFailure;
import karst.app.headless.Request;
import karst.app.loader.Program;

/** Runs compiled programs for the steps that were asked, and drops what they print. Thread-safe. */
final class Trial {
    static final String OUT_OF_MEMORY = "ran out of memory";

    private final Request request;
    private final Set<Question> asked = ConcurrentHashMap.newKeySet();

    Trial(Request request) {
        this.request = request;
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
    Grade record(Program program, Trace trace) throws IOException, InterruptedException {
        try (Trace.Recorder recorder = trace.record()) {
            return run(program, recorder::observe);
        }
    }

    /** Runs a program along a trace. It goes on after a difference, since a failure is the greater news. */
    Grade compare(Program program, Trace trace) throws IOException, InterruptedException {
        try (Trace.Comparison comparison = trace.compare()) {
            Grade grade = run(program, comparison::observe);
            if (grade.result() == Result.FINE) {
                return comparison
                        .partingAtEnd()
                        .map(parting -> parting.withRemarks(grade.remarks()))
                        .orElse(grade);
            }
            return grade.withRemarks(comparison.parting().stream()
                    .map(earlier -> "it first differs at " + earlier.detail())
                    .toList());
        }
    }

    private Grade run(Program program, Consumer<World<?>> observer) throws InterruptedException {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        AtomicLong seen = new AtomicLong();
        HeadlessRun run =
                new HeadlessRun(program, request.setup(), request.seed(), request.timeout(), nowhere, nowhere);
        try {
            run.follow(request.steps(), observer.andThen(world -> seen.incrementAndGet()), () -> {});
        } catch (ProgramFailure failure) {
            return gradeOf(failure);
        } finally {
            asked.addAll(run.questions());
            run.closeAndWait();
        }
        long last = seen.get() - 1;
        return new Grade(
                Result.FINE, null, null, last < request.steps() ? List.of("it stops at step " + last) : List.of());
    }

    private static Grade gradeOf(ProgramFailure failure) {
        return new Grade(
                failure.kind() == ProgramFailure.Kind.TIMEOUT ? Result.TIMEOUT : Result.EXCEPTION,
                failure.step(),
                null,
                List.of(failure.steadyMessage()));
    }
}
