package karst.app.grade;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import karst.app.batch.Batch;
import karst.app.batch.Turns;
import karst.app.grade.Grade.Result;
import karst.app.headless.Request;
import karst.app.loader.Assignment;
import karst.app.loader.CompileFailure;
import karst.app.loader.Reserve;
import karst.app.loader.Traces;
import karst.io.Failures;
import org.jspecify.annotations.Nullable;

/**
 * Takes a submission from its files to its grade, on any thread. All share one heap and a few cores, so a failure that
 * may be a neighbour's doing is tried again alone.
 */
final class Examiner {
    /** Made beforehand, since there may be no room for it when it is needed. */
    private static final Grade NO_MEMORY = Grade.of(Result.EXCEPTION, "it " + Trial.OUT_OF_MEMORY);

    /** A timeout is in doubt if the collector has taken one part in so many of the time allowed. */
    private static final int DOUBTFUL_SHARE = 4;

    private final List<GarbageCollectorMXBean> collectors = ManagementFactory.getGarbageCollectorMXBeans();
    private final Turns turns = new Turns();
    private final AtomicLong attempts = new AtomicLong();
    private final Request request;
    private final Trial trial;
    private final Assignment assignment;
    private final @Nullable Trace expected;
    private final Path scratch;

    Examiner(Request request, Trial trial, Assignment assignment, @Nullable Trace expected, Path scratch) {
        this.request = request;
        this.trial = trial;
        this.assignment = assignment;
        this.expected = expected;
        this.scratch = scratch;
    }

    Grade grade(Submission submission) throws InterruptedException {
        turns.begin(false);
        try {
            Grade first = attemptInCompany(submission);
            if (first != null) {
                return first;
            }
        } finally {
            turns.end(false);
        }
        turns.begin(true);
        try {
            return attempt(submission);
        } catch (OutOfMemoryError full) {
            Reserve.release();
            return NO_MEMORY;
        } finally {
            turns.end(true);
        }
    }

    /** Returns null if the grade is in doubt. */
    private @Nullable Grade attemptInCompany(Submission submission) throws InterruptedException {
        try {
            long collected = millisCollecting();
            Grade grade = attempt(submission);
            boolean isCrowded = request.threads() > Batch.allCores()
                    || millisCollecting() - collected > request.timeout().toMillis() / DOUBTFUL_SHARE;
            boolean isInDoubt =
                    grade.detail().contains(Trial.OUT_OF_MEMORY) || (grade.result() == Result.TIMEOUT && isCrowded);
            return (isInDoubt && request.threads() > 1) ? null : grade;
        } catch (OutOfMemoryError full) {
            Reserve.release();
            return null;
        }
    }

    private long millisCollecting() {
        return collectors.stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                .sum();
    }

    private Grade attempt(Submission submission) throws InterruptedException {
        Path own = scratch.resolve("submission-" + attempts.incrementAndGet());
        try {
            Contents contents = new Contents(submission, own, any -> false);
            return examine(contents).withRemarks(contents.troubles()).without(own);
        } finally {
            Scratch.remove(own);
        }
    }

    private Grade examine(Contents contents) throws InterruptedException {
        Assignment.Compiled compiled;
        try {
            compiled = assignment.compile(contents.sources());
        } catch (CompileFailure failure) {
            return Grade.of(Result.COMPILE_ERROR, String.valueOf(failure.getMessage()));
        } catch (IOException failure) {
            return Grade.of(Result.COMPILE_ERROR, Failures.explain(failure));
        } catch (RuntimeException | StackOverflowError crash) {
            return Grade.of(Result.COMPILE_ERROR, "the compiler gave up with " + nameOfCause(crash));
        }
        try {
            Grade grade =
                    expected == null ? trial.run(compiled.program()) : trial.compare(compiled.program(), expected);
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
        return thrown.getCause() == null ? Traces.nameOf(thrown.getClass()) : nameOfCause(thrown.getCause());
    }
}
