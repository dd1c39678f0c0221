package karst.app.run;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import karst.app.cli.Values;
import karst.classroom.batch.BatchRequest;
import karst.classroom.grade.ClassGrader;
import karst.classroom.grade.GradingPlan;
import karst.classroom.grade.MazeSource;
import karst.classroom.grade.OwnWorkTester;
import karst.classroom.grade.WorldAspect;
import karst.classroom.report.ReportFiles;
import karst.runner.execute.MapGridFactory;
import karst.runner.execute.ProgramFailure;
import karst.runner.process.TempDirectory;
import karst.text.Refusal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** {@code --each}, which makes {@code karst run} grade a class, and the options that go with it. */
final class GradingOptions {
    private static final long HEAP_MEGABYTES = 256;

    @Option(
            names = "--each",
            paramLabel = "DOWNLOAD",
            description = "The class's work, as a zip or a folder: run PROGRAM or --tests with each student's.")
    private @Nullable Path submissions;

    @Option(
            names = "--expect",
            paramLabel = "SOLUTION",
            description = "The folder, zip or file that every step must match and that passes --tests.")
    private @Nullable Path solution;

    @Option(
            names = "--tests",
            paramLabel = "TESTS",
            description = "Give points by the JUnit tests in this folder or file: to a class with --each, or else to"
                    + " PROGRAM or the current folder.")
    private @Nullable Path tests;

    @Option(
            names = "--ignore",
            paramLabel = "WHAT",
            split = ",",
            converter = AspectName.class,
            description = "With --expect, do not compare these: colour, direction, walls or message.")
    private List<WorldAspect> ignored = new ArrayList<>();

    @Option(
            names = "--heap",
            paramLabel = "MB",
            description = "The memory that one submission may use. Default: " + HEAP_MEGABYTES + ".")
    private @Nullable Long heap;

    @Option(
            names = "--roster",
            paramLabel = "FILE",
            description = "A list of all students, to show who handed in nothing.")
    private @Nullable Path roster;

    @Option(
            names = "--gradebook",
            paramLabel = "FILE",
            description = "Write the --roster back with the points, in a column named after FILE.")
    private @Nullable Path gradebook;

    @Option(names = "--feedback", paramLabel = "FOLDER", description = "Write a page for each student here.")
    private @Nullable Path feedback;

    @Option(
            names = "--gradescope",
            paramLabel = "FILE",
            description = "Take --each as one submission, and write Gradescope's results.json.")
    private @Nullable Path gradescope;

    /** Reads a value of {@code --ignore}. */
    static final class AspectName implements ITypeConverter<WorldAspect> {
        @Override
        public WorldAspect convert(String text) {
            return Values.choice(WorldAspect.class, text.strip().equalsIgnoreCase("color") ? "colour" : text);
        }
    }

    /** Tells whether a class is to be graded. */
    boolean isGiven() {
        return submissions != null;
    }

    /** Tells whether only tests are to be run, so that no world is stepped. */
    boolean isTestsOnly(@Nullable Path program) {
        return tests != null && (program == null || !isGiven());
    }

    /** Refuses what the command's other options make meaningless. */
    void check(@Nullable Path program, boolean hasSteps, boolean isSweep) {
        if (!ignored.isEmpty() && solution == null) {
            throw new Refusal("--ignore needs --expect SOLUTION, to say what to compare with");
        }
        if (!ignored.isEmpty() && program == null) {
            throw new Refusal("--ignore needs PROGRAM, the runner whose world is compared");
        }
        if (!isGiven()) {
            checkWithoutClass();
        } else if (program != null && !hasSteps) {
            throw new Refusal("--each needs --steps N, to say how far to run");
        } else if (isSweep) {
            throw new Refusal("--each takes one value for each --set");
        }
    }

    private ReportFiles reports() {
        return new ReportFiles(roster, gradebook, feedback, gradescope);
    }

    private void checkWithoutClass() {
        if (!reports().all().isEmpty()) {
            throw new Refusal("--roster, --gradebook, --feedback and --gradescope need --each, to say what to grade");
        }
        if (heap != null && tests == null) {
            throw new Refusal("--heap needs --each DOWNLOAD; give any other run more as in JDK_JAVA_OPTIONS=-Xmx4g");
        }
        if (solution != null) {
            throw new Refusal("--expect needs --each DOWNLOAD, to say what to compare");
        }
    }

    /**
     * Grades the class that is given.
     *
     * @param starting is called once the options and the folder have been accepted
     */
    void grade(BatchRequest request, boolean hasRunner, long runs, Runnable starting, PrintWriter out, PrintWriter err)
            throws IOException, InterruptedException, ProgramFailure {
        try (TempDirectory temporary = new TempDirectory()) {
            MazeSource map = request.settings().setup().map() instanceof MapGridFactory grids
                    ? SavedMaze.in(temporary.folder(), grids.maze())
                    : null;
            ClassGrader grader = new ClassGrader(
                    new GradingPlan(
                            request,
                            hasRunner,
                            tests,
                            Objects.requireNonNull(submissions),
                            solution,
                            Set.copyOf(ignored),
                            runs,
                            Objects.requireNonNullElse(heap, HEAP_MEGABYTES),
                            map,
                            reports()),
                    temporary.folder().resolve("download"));
            starting.run();
            grader.run(out, err);
        }
    }

    /** Returns the tests, which must be given. */
    Path tests() {
        return Objects.requireNonNull(tests);
    }

    /** Runs the tests on one student's work, and tells whether all pass. */
    boolean test(BatchRequest request, Path work, long runs, PrintWriter out)
            throws IOException, InterruptedException, ProgramFailure {
        long megabytes = Objects.requireNonNullElse(heap, HEAP_MEGABYTES);
        return OwnWorkTester.run(
                new GradingPlan(request, false, tests, work, null, Set.of(), runs, megabytes, null, reports()), out);
    }
}
