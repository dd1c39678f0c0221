package karst.classroom.grade;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import karst.classroom.batch.Batch;
import karst.classroom.batch.BatchRequest;
import karst.classroom.batch.SharedHeap;
import karst.classroom.grade.Grade.Result;
import karst.classroom.submission.Assignment;
import karst.classroom.submission.Submission;
import karst.classroom.submission.SubmissionScanner;
import karst.io.Failures;
import karst.runner.compile.CompileFailure;
import karst.runner.execute.StackTraces;
import org.jspecify.annotations.Nullable;

/**
 * Grades one submission at a time on each thread: unpacks, compiles and runs it. All share one heap and a few cores, so
 * a failure that may be a neighbour's doing is tried again alone.
 */
final class SubmissionGrader {
    /** Made beforehand, since there may be no room for it when it is needed. */
    private static final Grade NO_MEMORY = Grade.of(Result.EXCEPTION, "it " + ProgramChecker.OUT_OF_MEMORY);

    /** A timeout is in doubt if the collector has taken one part in so many of the time allowed. */
    private static final int GC_SHARE = 4;

    private final List<GarbageCollectorMXBean> collectors = ManagementFactory.getGarbageCollectorMXBeans();
    /** Even on one thread, a first attempt may meet what an earlier submission has left in the heap. */
    private final SharedHeap heap = new SharedHeap(true);

    private final AtomicLong attempts = new AtomicLong();
    private final BatchRequest request;
    private final ProgramChecker checker;
    private final Assignment assignment;
    private final @Nullable SolutionTrace expected;
    private final Path scratch;

    SubmissionGrader(
            BatchRequest request,
            ProgramChecker checker,
            Assignment assignment,
            @Nullable SolutionTrace expected,
            Path scratch) {
        this.request = request;
        this.checker = checker;
        this.assignment = assignment;
        this.expected = expected;
        this.scratch = scratch;
    }

    Grade grade(Submission submission) throws InterruptedException {
        return heap.run(() -> new GradingAttempt(submission));
    }

    /** One try at a submission, in a temporary folder of its own. */
    private final class GradingAttempt implements SharedHeap.Attempt<Grade> {
        private final Submission submission;
        private long collectedBefore;

        GradingAttempt(Submission submission) {
            this.submission = submission;
        }

        @Override
        public Grade run(boolean alone) throws InterruptedException {
            collectedBefore = millisCollecting();
            Path own = scratch.resolve("submission-" + attempts.incrementAndGet());
            try {
                SubmissionScanner scanner = new SubmissionScanner(submission, own, any -> false);
                return compileAndRun(scanner).withRemarks(scanner.readErrors()).without(own);
            } finally {
                TempDirectory.remove(own);
            }
        }

        @Override
        public boolean isInDoubt(Grade grade) {
            boolean wasSlowed = request.threads() > Batch.allCores()
                    || millisCollecting() - collectedBefore
                            > request.settings().timeout().toMillis() / GC_SHARE;
            return request.threads() > 1
                    && (grade.detail().contains(ProgramChecker.OUT_OF_MEMORY)
                            || (grade.result() == Result.TIMEOUT && wasSlowed));
        }

        @Override
        public Grade outOfMemory() {
            return NO_MEMORY;
        }
    }

    private long millisCollecting() {
        return collectors.stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                .sum();
    }

    private Grade compileAndRun(SubmissionScanner scanner) throws InterruptedException {
        Assignment.Compiled compiled;
        try {
            compiled = assignment.compile(scanner.sources());
        } catch (CompileFailure failure) {
            return Grade.of(Result.COMPILE_ERROR, String.valueOf(failure.getMessage()));
        } catch (IOException failure) {
            return Grade.of(Result.COMPILE_ERROR, Failures.explain(failure));
        } catch (RuntimeException | StackOverflowError crash) {
            return Grade.of(Result.COMPILE_ERROR, "the compiler gave up with " + nameOfCause(crash));
        }
        try {
            Grade grade =
                    expected == null ? checker.run(compiled.program()) : checker.compare(compiled.program(), expected);
            return grade.withRemarks(compiled.remarks());
        } catch (IOException unreadableTrace) {
            throw new UncheckedIOException(unreadableTrace);
        } catch (RuntimeException unreadable) {
            // HeadlessRun passes on what has no line of the student's in its trace: a grid that lists null, say.
            return Grade.of(Result.EXCEPTION, "reading its world threw " + nameOfCause(unreadable));
        }
    }

    /** Names the innermost cause; or throws it, if that is a lack of memory which javac has wrapped. */
    private static String nameOfCause(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError full) {
            throw full;
        }
        return thrown.getCause() == null ? StackTraces.nameOf(thrown.getClass()) : nameOfCause(thrown.getCause());
    }
}
