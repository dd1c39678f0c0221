package karst.classroom.grade;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import karst.runner.process.ChildJvm;
import karst.runner.process.ChildTask;
import karst.runner.process.ClassDataArchive;
import karst.runner.process.TaskEnding;
import karst.runner.process.TempDirectory;

/**
 * Runs each task that calls students' code in a new JVM, with assertions on, a capped heap, and a new working folder
 * that holds the teacher's resources. Thread-safe.
 */
final class IsolatedJvms {
    /** Most runs are over before compiling would repay itself. One that is not still comes to full speed. */
    private static final String LATE_JIT = "-XX:CompileThresholdScaling=5";

    /** Dumping an archive costs about what it saves this many JVMs, so a small class goes without. */
    private static final int JVMS_BEFORE_ARCHIVE = 6;

    private final List<TeacherResources> resources;
    private final List<Path> jars;
    private final int heapMegabytes;
    private final Path scratch;
    private final ClassDataArchive archive;
    private final AtomicLong started = new AtomicLong();

    /** Of two resources with one name, the later counts. The jars join the class path. */
    IsolatedJvms(List<TeacherResources> resources, List<Path> jars, int heapMegabytes, Path scratch)
            throws IOException {
        this.resources = resources;
        this.jars = jars;
        this.heapMegabytes = heapMegabytes;
        this.scratch = scratch;
        this.archive = new ClassDataArchive(Files.createTempDirectory(scratch, "archive-"), jars);
    }

    /** Runs a task as {@link ChildJvm#run} does, and leaves no process or file of it. */
    <R extends Serializable> TaskEnding run(ChildTask<R> task, Duration patience, Consumer<R> results)
            throws IOException, InterruptedException {
        if (started.incrementAndGet() != JVMS_BEFORE_ARCHIVE) {
            return run(task, archive.options(), patience, results);
        }
        TaskEnding ending = run(task, archive.listingOptions(), patience, results);
        archive.dump();
        return ending;
    }

    private <R extends Serializable> TaskEnding run(
            ChildTask<R> task, List<String> sharing, Duration patience, Consumer<R> results)
            throws IOException, InterruptedException {
        String[] options =
                Stream.concat(Stream.of("-ea", LATE_JIT), sharing.stream()).toArray(String[]::new);
        // Two levels, so that a program which writes to ".." reaches no other.
        Path own = Files.createTempDirectory(scratch, "run-");
        try {
            Path work = Files.createDirectory(own.resolve("work"));
            for (TeacherResources each : resources) {
                each.copyTo(work);
            }
            try (ChildJvm jvm = ChildJvm.start(work, heapMegabytes, jars, options)) {
                return jvm.run(task, patience, results);
            }
        } finally {
            TempDirectory.remove(own);
        }
    }
}
