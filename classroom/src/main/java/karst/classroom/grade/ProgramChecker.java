package karst.classroom.grade;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import karst.actors.runtime.ExperimentData.Question;
import karst.classroom.result.Evidence;
import karst.classroom.result.Grade;
import karst.classroom.result.Grade.Result;
import karst.classroom.result.WorldDifference;
import karst.runner.execute.Program;
import karst.runner.headless.CpuClock;
import karst.runner.headless.RunSettings;
import karst.runner.headless.WorldPicture;
import karst.runner.process.ChildTask;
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

    /** Many students make the same mistake, so one picture of the solution serves them all. */
    private final Map<Moment, Optional<WorldPicture>> solutionPictures = new ConcurrentHashMap<>();

    private volatile @Nullable Program solution;

    private record Moment(int run, long step, @Nullable WorldDifference difference) {}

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
    Grade record(Program program, int run) throws IOException, InterruptedException {
        solution = program;
        return gradeOf(watch(task(program, run, settings.steps(), traceOf(run), true)), run);
    }

    /** Runs a program once: along that run's trace, if there is a solution. */
    Grade check(Program program, int run) throws IOException, InterruptedException {
        return gradeOf(step(program, run), run);
    }

    /** Returns the grade of the first run that is not fine, with pictures for feedback; or else of the first. */
    Grade checkEveryRun(Program program) throws IOException, InterruptedException {
        Grade first = Grade.FINE;
        for (int run = 0; run < plan.runs(); run++) {
            RunLog log = step(program, run);
            Grade grade = gradeOf(log, run);
            if (!grade.isFine()) {
                return plan.reports().feedback() == null
                        ? grade
                        : grade.withEvidence(new Evidence(List.of(), log.printed.toString(), draw(program, run, log)));
            }
            first = run == 0 ? grade : first;
        }
        return first;
    }

    /** Repeats a run as far as its first fault, and the solution's too, to draw their worlds. */
    private Evidence.@Nullable Worlds draw(Program program, int run, RunLog graded)
            throws IOException, InterruptedException {
        Grade fault = graded.divergence == null ? graded.grade() : graded.divergence;
        Long step = fault.step();
        WorldDifference difference = fault.difference();
        if (step == null || (difference == null && (step == 0 || graded.divergence != null))) {
            return null;
        }
        WorldPicture expected = drawSolution(new Moment(run, step, difference));
        SteppingTask again = task(program, run, difference == null ? step - 1 : step, traceOf(run), false);
        RunLog log = watch(new DrawingTask(again, difference, expected == null ? null : expected.view()));
        // A program that reads the clock, say, may not do the same again, and its picture would then mislead.
        boolean isRepeated = difference == null || fault.equals(log.divergence);
        return log.picture != null && isRepeated ? new Evidence.Worlds(step, difference, expected, log.picture) : null;
    }

    private @Nullable WorldPicture drawSolution(Moment moment) throws IOException, InterruptedException {
        Program program = solution;
        if (program != null && !solutionPictures.containsKey(moment)) {
            SteppingTask again = task(program, moment.run, moment.step, null, false);
            WorldPicture picture = watch(new DrawingTask(again, moment.difference, null)).picture;
            solutionPictures.put(moment, Optional.ofNullable(picture));
        }
        return solutionPictures.getOrDefault(moment, Optional.empty()).orElse(null);
    }

    private RunLog step(Program program, int run) throws IOException, InterruptedException {
        return watch(task(program, run, settings.steps(), traceOf(run), false));
    }

    private @Nullable SolutionTrace traceOf(int run) {
        return plan.solution() == null
                ? null
                : new SolutionTrace(
                        traces.resolve("trace-" + run), plan.ignored(), SolutionTrace.MOST_BYTES / plan.runs());
    }

    private SteppingTask task(
            Program program, int run, long steps, @Nullable SolutionTrace trace, boolean isRecording) {
        return new SteppingTask(
                program,
                settings.setup().parameters(),
                plan.map(),
                plan.seedOf(run),
                steps,
                settings.timeout(),
                trace,
                isRecording);
    }

    private RunLog watch(ChildTask<SteppingTask.Report> task) throws IOException, InterruptedException {
        Duration patience =
                settings.timeout().multipliedBy(CpuClock.MOST_SLOWDOWN).plus(GRACE);
        RunLog log = new RunLog();
        log.end(jvms.run(task, patience, log));
        return log;
    }

    private Grade gradeOf(RunLog log, int run) {
        Grade grade = log.grade().withEvidence(new Evidence(List.of(), log.printed.toString()));
        return plan.runs() == 1 ? grade : grade.withSeed(plan.seedOf(run));
    }

    /** What one run has reported so far. */
    private final class RunLog implements Consumer<SteppingTask.Report> {
        private final StringBuilder printed = new StringBuilder();
        private long lastStep = -1;
        private @Nullable Grade divergence;
        private @Nullable Grade failure;
        private @Nullable WorldPicture picture;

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
            } else if (report instanceof SteppingTask.Printed more) {
                printed.append(more.text());
            } else if (report instanceof SteppingTask.Drawn drawn) {
                picture = drawn.picture();
            }
        }

        void end(TaskEnding ending) {
            if (failure == null && !ending.isCompleted()) {
                failure = verdictOn(ending);
            }
        }

        Grade grade() {
            if (failure != null) {
                return divergence == null
                        ? failure
                        : failure.withRemarks(List.of("it first differs at " + divergence.detail()));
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
