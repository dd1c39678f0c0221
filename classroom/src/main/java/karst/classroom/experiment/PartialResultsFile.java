package karst.classroom.experiment;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import karst.console.Messages;
import karst.io.Failures;
import karst.io.WholeFile;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;

/**
 * The file in which an experiment's rows gather until its last run is over. If that never comes, as after Ctrl-C, the
 * file stays, and the user is told of it. Thread-safe.
 */
final class PartialResultsFile implements Closeable {
    private final Path file;
    private final ExperimentCsv csv;
    private final Runnable beforeTelling;
    private final PrintWriter err;
    private final Thread onInterrupt = new Thread(this::finish, "keep the finished runs");
    private long runs;
    private boolean delivered;
    private boolean isFinished;

    /**
     * Makes the file: beside the output, if there is one. An output that could not be written is refused now.
     *
     * @param beforeTelling clears the terminal's last line
     */
    PartialResultsFile(ExperimentPlan plan, Runnable beforeTelling, PrintWriter err) throws IOException {
        Path output = plan.request().output();
        this.file = output == null ? Files.createTempFile("karst-", ".unfinished.csv") : createBeside(output);
        this.csv = new ExperimentCsv(plan, file);
        this.beforeTelling = beforeTelling;
        this.err = err;
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    private static Path createBeside(Path output) {
        String stem = output.getFileName().toString().replaceFirst("(?i)\\.csv\\z", "");
        try {
            WholeFile.checkWritable(output);
            for (int copy = 1; ; copy++) {
                try {
                    return Files.createFile(
                            output.resolveSibling(stem + ".unfinished" + (copy == 1 ? "" : "-" + copy) + ".csv"));
                } catch (FileAlreadyExistsException earlier) {
                    // It may be all that is left of hours of work.
                }
            }
        } catch (IOException failure) {
            throw Failures.cannotWrite(output, failure);
        }
    }

    synchronized void add(FinishedRun finished, ExperimentColumns columns) {
        if (!isFinished) {
            try {
                csv.add(finished, columns);
                runs++;
            } catch (IOException failure) {
                throw Failures.cannotWrite(file, failure);
            }
        }
    }

    /** Passes on the finished table, to a file and a writer or to either. */
    void deliver(@Nullable Path output, @Nullable PrintWriter out) throws IOException {
        synchronized (this) {
            if (isFinished) {
                return; // Java is shutting down, and runs have been left out.
            }
        }
        if (output != null) {
            try {
                WholeFile.write(output, whole -> Files.copy(file, whole));
            } catch (IOException failure) {
                throw Failures.cannotWrite(output, failure);
            }
        }
        if (out != null) {
            try (Reader in = Files.newBufferedReader(file)) {
                in.transferTo(out);
            }
            out.flush();
        }
        synchronized (this) {
            delivered = true;
        }
    }

    private synchronized void finish() {
        if (isFinished) {
            return;
        }
        isFinished = true;
        beforeTelling.run();
        try {
            csv.close();
            if (delivered || runs == 0) {
                Files.delete(file);
                return;
            }
        } catch (IOException failure) {
            Messages.tell(String.valueOf(Failures.cannotWrite(file, failure).getMessage()), err);
        }
        Messages.tell("stopped after " + Texts.counted(runs, "run", "runs") + ", whose rows are in " + file, err);
    }

    @Override
    public void close() {
        finish();
        try {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        } catch (IllegalStateException shuttingDown) {
            // The hook finds nothing left to do.
        }
    }
}
