package karst.classroom.experiment;

import java.util.List;
import karst.actors.runtime.ClassLabels;
import karst.classroom.batch.SharedHeap;
import karst.classroom.experiment.FinishedRun.Fault;
import karst.runner.execute.HeapGuard;
import karst.runner.execute.HeapReserve;
import karst.runner.execute.Program;
import karst.runner.execute.RunConsole;
import karst.runner.headless.HeadlessRun;
import karst.runner.headless.RunSettings;
import karst.text.Refusal;

/** One try at one run of an experiment: steps the program, and logs its metrics. */
final class ExperimentAttempt implements SharedHeap.Attempt<FinishedRun> {
    private final Program program;
    private final RunSettings settings;
    private final RunConsole console;
    private final long run;
    private final MeasurementLog log;
    private final FinishedRun outOfMemory;

    /** Abandons a run while there is still room for the others, and for Karst itself. */
    private static final class HeapNearlyFull extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    /** Takes over an empty log. */
    ExperimentAttempt(Program program, RunSettings settings, RunConsole console, long run, MeasurementLog log) {
        this.program = program;
        this.settings = settings;
        this.console = console;
        this.run = run;
        this.log = log;
        this.outOfMemory = new FinishedRun(run, log, List.of(), Fault.OUT_OF_MEMORY);
    }

    @Override
    public FinishedRun run(boolean alone) throws InterruptedException {
        HeadlessRun headless = new HeadlessRun(program, settings, console);
        Fault fault;
        try {
            fault = headless.complete(log::observe, alone ? () -> {} : ExperimentAttempt::checkHeap)
                    .map(Fault::of)
                    .orElse(null);
        } catch (HeapNearlyFull abandoned) {
            HeapReserve.release();
            return outOfMemory;
        } catch (Refusal notTheProgramsFault) {
            throw notTheProgramsFault;
        } catch (RuntimeException uncountable) {
            String message =
                    "counting the occupants of its grid threw " + ClassLabels.withoutPackage(uncountable.getClass());
            fault = new Fault(message, message);
        }
        return new FinishedRun(run, log, headless.questions(), fault);
    }

    private static void checkHeap() {
        if (HeapGuard.isHeapNearlyFull()) {
            throw new HeapNearlyFull();
        }
    }

    @Override
    public boolean isInDoubt(FinishedRun result) {
        return Fault.OUT_OF_MEMORY.equals(result.fault());
    }

    @Override
    public FinishedRun outOfMemory() {
        return outOfMemory;
    }

    @Override
    public void close() {
        log.close();
    }
}
