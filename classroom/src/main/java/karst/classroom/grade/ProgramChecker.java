package karst.classroom.grade;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import karst.actors.runtime.ExperimentData.Question;
import karst.classroom.grade.Grade.Result;
import karst.runner.execute.Program;
import karst.runner.headless.CpuClock;
import karst.runner.headless.RunSettings;
import karst.runner.process.TaskEnding;
import org.jspecify.annotations.Nullable;

/** Has a compiled program stepped in a JVM of its own for each seed, and grades what that reports. Thread-safe. */
final class ProgramChecker {
    /** The child keeps the timeout itself, since it can name the line. It is killed if it is this late in doing so. */
    private static final Duration GRACE = Duration.ofSeconds(30);

    private final GradingPlan plan;
    private final RunSettings settings;
    private final IsolatedJvms jvms;
    private final Path traces;
    private final Set<Question> asked = ConcurrentHashMap.newKeySet();

    /** Takes the folder for the solution's traces. */
    ProgramChecker(GradingPlan plan, IsolatedJvms jvms, Path traces) {
        this.plan = plan;
        this.settings = plan.request().settings();
        this.jvms = jvms;
        this.traces = traces;
    }

    /** Returns the parameters that any program has asked for so far, by name. */
    List<Question> asked() {
        return asked.stream().sorted(Comparator.comparing(Question::name)).toList();
    }

    /** Runs the solution once, and keeps its trace. */
    Grade record(Program solution, int run) throws IOException, InterruptedException {
        return step(solution, run, true);
    }

    /** Runs a program once: along that run's trace, if there is a solution. */
    Grade check(Program program, int run) throws IOException, InterruptedException {
        return step(program, run, false);
    }

    /** Returns the grade of the first run that is not fine, or else of the first. */
    Grade checkEveryRun(Program program) throws IOException, InterruptedException {
        Grade first = check(program, 0);
        Grade last = first;
        for (int run = 1; run < plan.runs() && last.isFine(); run++) {
            last = check(program, run);
        }
        return last.isFine() ? first : last;
    }

    private Grade step(Program program, int run, boolean isRecording) throws IOException, InterruptedException {
        SolutionTrace trace = plan.solution() == null
                ? null
                : new SolutionTrace(
                        traces.resolve("trace-" + run), plan.ignored(), SolutionTrace.MOST_BYTES / plan.runs());
        SteppingTask task = new SteppingTask(
                program,
                settings.setup().parameters(),
                plan.map(),
                plan.seedOf(run),
                settings.steps(),
                settings.timeout(),
                trace,
                isRecording);
        Duration patience =
                settings.timeout().multipliedBy(CpuClock.MOST_SLOWDOWN).plus(GRACE);
        RunLog log = new RunLog();
        Grade grade = log.gradeAfter(jvms.run(task, patience, log));
        return plan.runs() == 1 ? grade : grade.withSeed(plan.seedOf(run));
    }

    /** What one run has reported so far. */
    private final class RunLog implements Consumer<SteppingTask.Report> {
        private long lastStep = -1;
        private @Nullable Grade divergence;
        private @Nullable Grade failure;

        @Override
        public void accept(SteppingTask.Report report) {
            if (report instanceof SteppingTask.Stepped stepped) {
                lastStep = stepped.step();
            } else if (report instanceof SteppingTask.Diverged diverged) {
                divergence = diverged.verdict();
            } else if (report instanceof SteppingTask.Failed failed) {
                failure = failed.verdict();
            } else if (report instanceof SteppingTask.Asked question) {
                asked.add(new Question(question.name(), question.type()));
            }
        }

        Grade gradeAfter(TaskEnding ending) {
            Grade fault = failure != null || ending.isCompleted() ? failure : verdictOn(ending);
            if (fault != null) {
                return divergence == null
                        ? fault
                        : fault.withRemarks(List.of("it first differs at " + divergence.detail()));
            }
            return (divergence == null ? Grade.FINE : divergence)
                    .withRemarks(lastStep < settings.steps() ? List.of("it stops at step " + lastStep) : List.of());
        }

        private Grade verdictOn(TaskEnding ending) {
            long step = Math.min(lastStep + 1, settings.steps());
            return new Grade(
                    ending.kind() == TaskEnding.Kind.TIMED_OUT ? Result.TIMEOUT : Result.EXCEPTION,
                    step == 0 ? null : step,
                    null,
                    List.of((step == 0 ? "main " : "step " + step + ": the program ") + ending.phrase()));
        }
    }
}
