package karst.app.experiment;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import karst.actors.runtime.ExperimentData.Question;
import karst.app.batch.Batch;
import karst.app.batch.Turns;
import karst.app.cli.Commands;
import karst.app.experiment.FinishedRun.Fault;
import karst.app.headless.Request;
import karst.app.loader.OutputGuard;
import karst.app.loader.Program;
import karst.console.Format;
import karst.console.Progress;
import karst.text.Refusal;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;

/** Carries out one plan: has its runs done side by side, takes them in order, and prints what came of them. */
final class Laboratory {
    private static final int FAILURES_TOLD = 5;

    private final Program program;
    private final Plan plan;
    private final Request request;
    private final Format format;
    private final Summary summary;

    /** Whoever needs memory shares this, but for a run that must have the heap to itself. */
    private final Turns heap = new Turns();

    private final Set<Question> asked = new LinkedHashSet<>();
    private final @Nullable OutputGuard guard;
    private Columns columns;
    private long failures;

    Laboratory(Program program, Plan plan) {
        this.program = program;
        this.plan = plan;
        this.request = plan.request();
        this.guard = request.output() == null ? null : program.guard(request.output());
        Format given = request.format();
        this.format = given != null ? given : request.output() == null ? Format.CSV : Format.TEXT;
        this.summary = new Summary(plan);
        this.columns = new Columns(plan.sweep().names());
    }

    /** Returns the exit status. */
    int run(PrintWriter out, PrintWriter err) throws IOException, InterruptedException {
        boolean keepsRows = format == Format.CSV || request.output() != null;
        Progress progress = Progress.of(plan.runs(), "runs", err);
        try (progress;
                UnfinishedFile draft = keepsRows ? new UnfinishedFile(plan, progress::close, err) : null) {
            runAll(draft, progress);
            progress.close();
            if (failures < plan.runs()) { // Else the runs may have failed before they came to read it.
                plan.sweep().unread(asked).ifPresent(complaint -> {
                    throw new Refusal(complaint);
                });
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
            return Commands.DONE;
        }
        Commands.tell(
                failures + " of " + Texts.counted(plan.runs(), "run", "runs") + " failed; "
                        + (keepsRows ? "the error column says why" : "-o FILE.csv gives the reason for each"),
                err);
        return Commands.NO;
    }

    private void runAll(@Nullable UnfinishedFile draft, Progress progress) throws IOException, InterruptedException {
        // The batch's seeds are the numbers of the runs, since each combination starts its own seeds afresh.
        Batch batch = new Batch(0, plan.runs(), request.threads());
        List<Spool> spools = new ArrayList<>();
        try {
            while (spools.size() < Math.min(batch.threads(), batch.runs())) {
                spools.add(new Spool());
            }
            Queue<Spool> unused = new ConcurrentLinkedQueue<>(spools);
            batch.<FinishedRun>run(
                    () -> new RunWorker(program, plan, unused.remove(), draft != null, heap, progress.messages()),
                    trial -> take(trial, draft, progress));
        } finally {
            for (Spool spool : spools) {
                spool.close();
            }
        }
    }

    private void take(FinishedRun trial, @Nullable UnfinishedFile draft, Progress progress) {
        heap.begin(false);
        try {
            if (guard != null) {
                guard.check();
            }
            asked.addAll(trial.questions());
            if (trial.run() == 0 && plan.runs() > 1) {
                plan.sweep()
                        .doubtful(asked, program.parameterNames())
                        .ifPresent(warning -> Commands.tell(warning, progress.messages()));
            }
            columns = columns.with(trial.log().measures());
            if (draft != null) {
                draft.add(trial, columns);
            }
            if (format != Format.CSV) {
                summary.add(trial);
            }
            Fault fault = trial.fault();
            if (fault != null && ++failures <= FAILURES_TOLD) {
                Commands.tell(
                        "run " + trial.run() + " (" + plan.optionsOf(trial.run()) + ") failed: " + fault.message(),
                        progress.messages());
            }
            progress.step();
        } finally {
            heap.end(false);
        }
    }
}
