package karst.app.experiment;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import karst.actors.runtime.ExperimentData.Question;
import karst.actors.runtime.RunSetup;
import karst.app.batch.Batch;
import karst.app.batch.Turns;
import karst.app.experiment.FinishedRun.Fault;
import karst.app.headless.HeadlessRun;
import karst.app.headless.ProgramFailure;
import karst.app.headless.Request;
import karst.app.loader.Program;
import karst.app.loader.Reserve;
import karst.app.loader.Traces;
import karst.text.Refusal;

/**
 * Does one thread's runs. They share a heap with those of other threads, and when that fills, nobody can tell whose
 * fault it is; so each run that was going on starts again with the heap to itself, and only then can it fail.
 */
final class RunWorker implements Batch.Worker<FinishedRun> {
    private final Program program;
    private final Plan plan;
    private final Spool spool;
    private final boolean keepsRows;
    private final Turns heap;
    private final PrintWriter messages;
    private final Set<Question> checked = new LinkedHashSet<>();

    /** Thrown into the wait for a run, while there is still room for the others and for Karst itself. */
    private static final class Crowded extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    /** Makes a worker. What run 0 prints goes to {@code messages}. */
    RunWorker(Program program, Plan plan, Spool spool, boolean keepsRows, Turns heap, PrintWriter messages) {
        this.program = program;
        this.plan = plan;
        this.spool = spool;
        this.keepsRows = keepsRows;
        this.heap = heap;
        this.messages = messages;
    }

    @Override
    public FinishedRun run(long run) throws InterruptedException {
        boolean alone = plan.request().threads() == 1 || plan.runs() == 1;
        FinishedRun trial = attempt(run, alone);
        if (!alone && trial.ranOutOfMemory()) {
            trial = attempt(run, true);
        }
        trial.questions().stream().filter(checked::add).forEach(plan.sweep()::checkValues);
        return trial;
    }

    private FinishedRun attempt(long run, boolean alone) throws InterruptedException {
        Logbook log = new Logbook(spool, keepsRows);
        FinishedRun exhausted = new FinishedRun(run, log, List.of(), Fault.OUT_OF_MEMORY);
        heap.begin(alone);
        try {
            return follow(run, log, alone ? () -> {} : RunWorker::checkRoom);
        } catch (OutOfMemoryError | Crowded full) {
            Reserve.release();
            return exhausted;
        } finally {
            heap.end(alone);
            log.close();
        }
    }

    private FinishedRun follow(long run, Logbook log, Runnable inspection) throws InterruptedException {
        Request request = plan.request();
        RunSetup setup = request.setup().withParameters(plan.parametersOf(run));
        PrintWriter printed = run == 0 ? messages : new PrintWriter(Writer.nullWriter());
        HeadlessRun headless = new HeadlessRun(program, setup, plan.seedOf(run), request.timeout(), printed, printed);
        boolean endedWell = false;
        try {
            headless.follow(request.steps(), log::observe, inspection);
            endedWell = true;
            return new FinishedRun(run, log, headless.questions(), null);
        } catch (ProgramFailure failure) {
            Fault fault = failure.kind() == ProgramFailure.Kind.OUT_OF_MEMORY
                    ? Fault.OUT_OF_MEMORY
                    : new Fault(String.valueOf(failure.getMessage()), failure.gist());
            return new FinishedRun(run, log, headless.questions(), fault);
        } catch (Refusal | Crowded notTheRuns) {
            throw notTheRuns;
        } catch (RuntimeException uncountable) {
            String message = "counting the occupants of its grid threw " + Traces.nameOf(uncountable.getClass());
            return new FinishedRun(run, log, headless.questions(), new Fault(message, message));
        } finally {
            if (endedWell) {
                headless.close();
            } else {
                headless.closeAndWait();
            }
        }
    }

    private static void checkRoom() {
        if (Reserve.isHeapNearlyFull()) {
            throw new Crowded();
        }
    }
}
