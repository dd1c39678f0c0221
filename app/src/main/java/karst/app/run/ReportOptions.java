package karst.app.run;

import java.nio.file.Path;
import karst.classroom.report.ReportFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code --each} that say how a class is reported on. */
final class ReportOptions {
    @Option(
            names = "--roster",
            paramLabel = "FILE",
            description = "With --each, a list of all students, to show who handed in nothing.")
    private @Nullable Path roster;

    @Option(
            names = "--gradebook",
            paramLabel = "FILE",
            description = "Write the --roster back with the points, in a column named after FILE.")
    private @Nullable Path gradebook;

    @Option(
            names = "--feedback",
            paramLabel = "FOLDER",
            description = "With --each, write a page for each student here.")
    private @Nullable Path feedback;

    @Option(
            names = "--gradescope",
            paramLabel = "FILE",
            description = "Take --each as one submission, and write Gradescope's results.json.")
    private @Nullable Path gradescope;

    ReportFiles files() {
        return new ReportFiles(roster, gradebook, feedback, gradescope);
    }
}
