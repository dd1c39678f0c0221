package karst.classroom.grade;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import karst.classroom.submission.Assignment;
import karst.classroom.submission.SubmittedFile;
import karst.runner.process.ChildJvm;
import karst.runner.process.TaskEnding;
import org.jspecify.annotations.Nullable;

/**
 * Compiles one submission after another in a child JVM, which is kept since javac is slow to warm up. A source that
 * makes javac hang, crash or fill the heap fails alone, and the next gets a new JVM. For one thread.
 */
final class SubmissionCompiler implements Closeable {
    private static final int HEAP_MEGABYTES = 512;
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private final List<Path> jars;
    private final Path folder;
    private @Nullable ChildJvm jvm;

    /** Takes its JVM's working folder, and the jars in which to look for namesakes of students' classes. */
    SubmissionCompiler(Path folder, List<Path> jars) {
        this.jars = jars;
        this.folder = folder;
    }

    CompileTask.Report compile(Assignment assignment, List<SubmittedFile> files)
            throws IOException, InterruptedException {
        if (jvm == null) {
            // The optimising JIT would cost more than it saves on a few hundred small programs.
            jvm = ChildJvm.start(folder, HEAP_MEGABYTES, jars, "-XX:TieredStopAtLevel=1");
        }
        List<CompileTask.Report> reports = new ArrayList<>();
        TaskEnding ending = jvm.run(new CompileTask(assignment, files), PATIENCE, reports::add);
        if (ending.isCompleted()) {
            return reports.get(0);
        }
        close();
        return new CompileTask.Rejected("the compiler " + ending.phrase(), List.of());
    }

    @Override
    public void close() throws IOException {
        ChildJvm running = jvm;
        jvm = null;
        if (running != null) {
            running.close();
        }
    }
}
