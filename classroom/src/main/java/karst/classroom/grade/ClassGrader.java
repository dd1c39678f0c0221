package karst.classroom.grade;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import karst.actors.runtime.ExperimentData.Question;
import karst.classroom.batch.Batch;
import karst.classroom.batch.BatchRequest;
import karst.classroom.junit.JUnitJar;
import karst.classroom.report.ClassList;
import karst.classroom.report.Gradebook;
import karst.classroom.result.Grade;
import karst.classroom.submission.Assignment;
import karst.classroom.submission.Submission;
import karst.classroom.submission.SubmissionScanner;
import karst.classroom.submission.SubmittedFile;
import karst.classroom.submission.TestSuite;
import karst.console.Messages;
import karst.console.Progress;
import karst.io.Failures;
import karst.runner.compile.CompileFailure;
import karst.runner.execute.ProgramFailure;
import karst.runner.process.ProcessTree;
import karst.runner.process.TempDirectory;
import karst.text.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Grades a class: checks the teacher's own files first, so that a fault in them fails no student, and then grades each
 * submission.
 */
public final class ClassGrader {
    private final GradingPlan plan;
    private final BatchRequest request;
    private final @Nullable Path solution;
    private final Gradebook gradebook;
    private final ClassList classList;
    private final List<Submission> submissions;
    private final List<Path> studentsFiles;

    /** Refuses what is not there. A download that is a zip is unpacked into a folder, which outlives this grader. */
    public ClassGrader(GradingPlan plan, Path unpacked) throws IOException {
        this.plan = plan;
        this.request = plan.request();
        this.solution = plan.solution();
        Path folder = plan.submissions();
        gradebook = new Gradebook(plan.request(), plan.reports());
        for (Path input : solution == null ? List.of(folder) : List.of(folder, solution)) {
            if (!Files.exists(input)) {
                throw new NoSuchFileException(input.toString());
            }
        }
        if (solution != null && Files.isSameFile(folder, solution)) {
            throw new Refusal("--each and --expect both name " + folder);
        }
        classList = ClassList.of(
                plan.submissions(),
                plan.reports(),
                unpacked,
                entry -> isSame(entry, request.source()) || isSame(entry, plan.tests()) || isOutput(entry));
        submissions = classList.submissions();
        studentsFiles = classList.files().map(ClassGrader::real).toList();
    }

    /**
     * Writes a row for each submission, however the students fare.
     *
     * @throws ProgramFailure if the teacher's runner, tests or solution are at fault
     */
    public void run(PrintWriter out, PrintWriter err) throws IOException, InterruptedException, ProgramFailure {
        List<Question> asked;
        try (TempDirectory temporary = new TempDirectory()) {
            asked = grade(temporary.folder(), err);
        } finally {
            ProcessTree.blockIfShuttingDown(); // Ctrl-C takes the scratch folder away, which is no error to report.
        }
        gradebook.publish(classList, out, err);
        request.parameters().unread(asked).ifPresent(complaint -> Messages.tell(complaint, err));
        Messages.tell(gradebook.summary(), err);
    }

    /** Fills the gradebook, and returns the parameters that the programs have asked for. */
    private List<Question> grade(Path scratch, PrintWriter err)
            throws IOException, InterruptedException, ProgramFailure {
        List<Criterion> criteria = new ArrayList<>();
        List<TeacherResources> resources = new ArrayList<>();
        List<Path> jars = new ArrayList<>();
        Assignment runner = null;
        ProgramChecker checker = null;
        if (plan.hasRunner()) {
            runner = readRunner();
            resources.add(resourcesOf(request.source()));
            checker = new ProgramChecker(
                    plan,
                    new IsolatedJvms(List.copyOf(resources), List.of(), (int) plan.heapMegabytes(), scratch),
                    scratch);
            criteria.add(new RunnerCriterion(plan, runner, checker, scratch));
        }
        Path tests = plan.tests();
        if (tests != null) {
            Path junit = JUnitJar.copyTo(scratch);
            jars.add(junit);
            boolean mayHoldAnswers = solution != null
                    || (runner != null && real(request.source()).startsWith(real(tests)));
            TestSuite suite = TestCriterion.read(tests, junit, runner, mayHoldAnswers, path -> isForeign(path, tests));
            resources.add(resourcesOf(tests));
            criteria.add(new TestCriterion(suite, new TestChecker(plan, resources, junit, scratch), scratch));
        }
        if (solution != null) {
            List<SubmittedFile> files = sourcesOf(solution, scratch.resolve("solution"));
            for (Criterion criterion : criteria) {
                criterion.solve(files);
            }
        }
        gradeAll(() -> new SubmissionGrader(criteria, jars, scratch), err);
        if (solution == null) {
            for (Criterion criterion : criteria) {
                criterion.checkUnsolved();
            }
        }
        return checker == null ? List.of() : checker.asked();
    }

    private Assignment readRunner() throws IOException, ProgramFailure {
        try {
            return Assignment.read(request.source(), request.main(), path -> isForeign(path, request.source()));
        } catch (CompileFailure failure) {
            throw new ProgramFailure("the runner does not compile: " + failure.getMessage());
        }
    }

    private void gradeAll(Supplier<SubmissionGrader> graders, PrintWriter err)
            throws IOException, InterruptedException {
        Iterator<Submission> due = submissions.iterator();
        try (Progress progress = Progress.of(submissions.size(), "submissions", err)) {
            Supplier<Batch.Worker<Grade>> workers = () -> new Batch.Worker<>() {
                private final SubmissionGrader grader = graders.get();

                @Override
                public Grade run(long index) throws IOException, InterruptedException {
                    Grade grade = grader.grade(submissions.get((int) index));
                    progress.step();
                    return grade;
                }

                @Override
                public void close() throws IOException {
                    grader.close();
                }
            };
            new Batch(0, submissions.size(), plan.threads()).run(workers, grade -> gradebook.add(due.next(), grade));
        }
    }

    private List<SubmittedFile> sourcesOf(Path path, Path scratch) {
        try {
            return new SubmissionScanner(Submission.of(path), scratch, entry -> studentsFiles.contains(real(entry)))
                    .sources();
        } catch (IOException failure) {
            throw new Refusal("--expect " + path + ": " + Failures.explain(failure));
        }
    }

    private TeacherResources resourcesOf(Path code) throws IOException {
        return new TeacherResources(
                code, path -> isForeign(path, code) || isSame(path, plan.submissions()) || isOutput(path));
    }

    private boolean isOutput(Path path) {
        return isSame(path, request.output()) || plan.reports().all().stream().anyMatch(file -> isSame(path, file));
    }

    /** Tells whether a path near the runner or the tests is a student's or the solution's, and so is no fallback. */
    private boolean isForeign(Path path, Path code) {
        Path real = real(path);
        Path home = real(code);
        boolean isSolutions = solution != null && real.startsWith(real(solution)) && !home.startsWith(real(solution));
        return isSolutions || (!real.equals(home) && studentsFiles.stream().anyMatch(real::startsWith));
    }

    private static boolean isSame(Path one, @Nullable Path other) {
        return other != null && real(one).equals(real(other));
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException notThere) {
            return path.toAbsolutePath().normalize();
        }
    }
}
