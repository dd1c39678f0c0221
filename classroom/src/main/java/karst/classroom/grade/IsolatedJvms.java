package karst.classroom.grade;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import karst.runner.process.ChildJvm;
import karst.runner.process.ChildTask;
import karst.runner.process.TaskEnding;
import karst.runner.process.TempDirectory;

/**
 * Runs each task that calls students' code in a new JVM, with assertions on, a capped heap, and a new working folder
 * that holds the teacher's resources. Thread-safe.
 */
final class IsolatedJvms {
    /** Most runs are over before compiling would repay itself. One that is not still comes to full speed. */
    private static final String LATE_JIT = "-XX:CompileThresholdScaling=5";

    private final TeacherResources resources;
    private final int heapMegabytes;
    private final Path scratch;
    private final AtomicLong started = new AtomicLong();

    IsolatedJvms(TeacherResources resources, int heapMegabytes, Path scratch) {
        this.resources = resources;
        this.heapMegabytes = heapMegabytes;
        this.scratch = scratch;
    }

    /** Runs a task as {@link ChildJvm#run} does, and leaves no process or file of it. */
    <R extends Serializable> TaskEnding run(ChildTask<R> task, Duration patience, Consumer<R> results)
            throws IOException, InterruptedException {
        // Two levels, so that a program which writes to ".." reaches no other.
        Path own = Files.createDirectory(scratch.resolve("run-" + started.incrementAndGet()));
        try {
            Path work = Files.createDirectory(own.resolve("work"));
            resources.copyTo(work);
            try (ChildJvm jvm = ChildJvm.start(work, heapMegabytes, "-ea", LATE_JIT)) {
                return jvm.run(task, patience, results);
            }
        } finally {
            TempDirectory.remove(own);
        }
    }
}
