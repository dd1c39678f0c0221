package karst.classroom.experiment;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import karst.actors.runtime.ExperimentData.Question;
import karst.classroom.batch.Batch;
import karst.classroom.batch.BatchRequest;
import karst.classroom.batch.SharedHeap;
import karst.classroom.experiment.FinishedRun.Fault;
import karst.console.Format;
import karst.console.Messages;
import karst.console.Progress;
import karst.runner.execute.OutputGuard;
import karst.runner.execute.Program;
import karst.runner.execute.RunConsole;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;

/** Runs an experiment: does its runs side by side, takes their results in order, and prints the rows or the means. */
public final class ExperimentRunner {
    private static final int FAILURES_TOLD = 5;

    private final Program program;
    private final ExperimentPlan plan;
    private final BatchRequest request;
    private final Format format;
    private final ExperimentSummary summary;

    /** Whoever needs memory shares this, but for a run that must have the heap to itself. */
    private final SharedHeap heap;

    private final Set<Question> asked = new LinkedHashSet<>();
    private final @Nullable OutputGuard guard;
    private ExperimentColumns columns;
    private long failures;

    /** Refuses an output that is one of the program's sprites. */
    public ExperimentRunner(Program program, ExperimentPlan plan) {
        this.program = program;
        this.plan = plan;
        this.request = plan.request();
        this.guard = request.output() == null ? null : program.guard(request.output());
        Format given = request.format();
        this.format = given != null ? given : request.output() == null ? Format.CSV : Format.TEXT;
        this.heap = new SharedHeap(request.threads() > 1 && plan.runs() > 1);
        this.summary = new ExperimentSummary(plan);
        this.columns = new ExperimentColumns(plan.sweep().names());
    }

    /** Does every run, prints the result, and tells whether none of them failed. */
    public boolean run(PrintWriter out, PrintWriter err) throws IOException, InterruptedException {
        boolean keepsRows = format == Format.CSV || request.output() != null;
        Progress progress = Progress.of(plan.runs(), "runs", err);
        try (progress;
                PartialResultsFile draft = keepsRows ? new PartialResultsFile(plan, progress::close, err) : null) {
            runAll(draft, progress);
            progress.close();
            if (failures < plan.runs()) { // Else the runs may have failed before they came to read it.
                plan.sweep().checkRead(asked);
            }
            if (draft != null) {
                draft.deliver(request.output(), format == Format.CSV ? out : null);
            }
        }
        if (format == Format.TEXT) {
            summary.printText(columns, out);
        } else if (format == Format.JSON) {
            summary.printJson(columns, out);
        }
        out.flush();
        if (failures == 0) {
            return true;
        }
        Messages.tell(
                failures + " of " + Texts.counted(plan.runs(), "run", "runs") + " failed; "
                        + (keepsRows ? "the error column says why" : "-o FILE.csv gives the reason for each"),
                err);
        return false;
    }

    private void runAll(@Nullable PartialResultsFile draft, Progress progress)
            throws IOException, InterruptedException {
        // The batch's seeds are the numbers of the runs, since each combination starts its own seeds afresh.
        Batch batch = new Batch(0, plan.runs(), request.threads());
        List<SpoolFile> spools = new ArrayList<>();
        try {
            while (spools.size() < Math.min(batch.threads(), batch.runs())) {
                spools.add(new SpoolFile());
            }
            Queue<SpoolFile> unused = new ConcurrentLinkedQueue<>(spools);
            batch.<FinishedRun>run(
                    () -> newWorker(unused.remove(), draft != null, progress.messages()),
                    finished -> take(finished, draft, progress));
        } finally {
            for (SpoolFile spool : spools) {
                spool.close();
            }
        }
    }

    /** Returns one thread's worker. Only what run 0 prints is shown. */
    private Batch.Worker<FinishedRun> newWorker(SpoolFile spool, boolean keepsRows, PrintWriter messages) {
        Set<Question> checked = new HashSet<>();
        return run -> {
            RunConsole console = run == 0
                    ? new RunConsole(messages, messages, note -> Messages.tell(note, messages))
                    : RunConsole.silent();
            FinishedRun finished = heap.run(() -> new ExperimentAttempt(
                    program, plan.settingsOf(run), console, run, new MeasurementLog(spool, keepsRows)));
            plan.sweep()
                    .checkValues(
                            finished.questions().stream().filter(checked::add).toList());
            return finished;
        };
    }

    private void take(FinishedRun finished, @Nullable PartialResultsFile draft, Progress progress) {
        heap.lock(false);
        try {
            if (guard != null) {
                guard.check();
            }
            asked.addAll(finished.questions());
            if (finished.run() == 0 && plan.runs() > 1) {
                plan.sweep()
                        .unreadSoFar(asked, program.parameterNames())
                        .ifPresent(warning -> Messages.tell(warning, progress.messages()));
            }
            columns = columns.with(finished.log().metrics());
            if (draft != null) {
                draft.add(finished, columns);
            }
            if (format != Format.CSV) {
                summary.add(finished);
            }
            Fault fault = finished.fault();
            if (fault != null && ++failures <= FAILURES_TOLD) {
                Messages.tell(
                        "run " + finished.run() + " (" + plan.optionsOf(finished.run()) + ") failed: "
                                + fault.message(),
                        progress.messages());
            }
            progress.step();
        } finally {
            heap.unlock(false);
        }
    }
}
