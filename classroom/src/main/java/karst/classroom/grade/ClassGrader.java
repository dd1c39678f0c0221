package karst.classroom.grade;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import karst.classroom.batch.Batch;
import karst.classroom.batch.BatchRequest;
import karst.classroom.grade.Grade.Result;
import karst.classroom.submission.Assignment;
import karst.classroom.submission.Submission;
import karst.classroom.submission.SubmissionScanner;
import karst.console.Messages;
import karst.console.Progress;
import karst.io.Failures;
import karst.runner.compile.CompileFailure;
import karst.runner.execute.Program;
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
        gradebook = new Gradebook(plan);
        for (Path input : solution == null ? List.of(folder) : List.of(folder, solution)) {
            if (!Files.exists(input)) {
                throw new NoSuchFileException(input.toString());
            }
        }
        if (solution != null && Files.isSameFile(folder, solution)) {
            throw new Refusal("--each and --expect both name " + folder);
        }
        classList = ClassList.of(plan, unpacked, entry -> isSame(entry, request.source()) || isOutput(entry));
        submissions = classList.submissions();
        studentsFiles = classList.files().map(ClassGrader::real).toList();
    }

    /**
     * Writes a row for each submission, however the students fare.
     *
     * @throws ProgramFailure if the teacher's runner or solution is at fault
     */
    public void run(PrintWriter out, PrintWriter err) throws IOException, InterruptedException, ProgramFailure {
        Assignment assignment = readAssignment();
        TeacherResources resources = new TeacherResources(request.source(), this::isNoResource);
        ProgramChecker checker;
        try (TempDirectory temporary = new TempDirectory()) {
            Path scratch = temporary.folder();
            checker =
                    new ProgramChecker(plan, new IsolatedJvms(resources, (int) plan.heapMegabytes(), scratch), scratch);
            if (solution == null) {
                gradeAll(assignment, checker, scratch, err);
                checkRunner(assignment);
            } else {
                Assignment.Solved solved = solve(assignment, solution, scratch.resolve("solution"));
                recordSolution(solved.program(), checker, scratch);
                gradeAll(solved.assignment(), checker, scratch, err);
            }
        } finally {
            ProcessTree.blockIfShuttingDown(); // Ctrl-C takes the scratch folder away, which is no error to report.
        }
        gradebook.publish(classList, out, err);
        request.parameters().unread(checker.asked()).ifPresent(complaint -> Messages.tell(complaint, err));
        Messages.tell(gradebook.summary(), err);
    }

    private Assignment readAssignment() throws IOException, ProgramFailure {
        try {
            return Assignment.read(request.source(), request.main(), this::isForeignToRunner);
        } catch (CompileFailure failure) {
            throw new ProgramFailure("the runner does not compile: " + failure.getMessage());
        }
    }

    private void gradeAll(Assignment assignment, ProgramChecker checker, Path scratch, PrintWriter err)
            throws IOException, InterruptedException {
        Iterator<Submission> due = submissions.iterator();
        try (Progress progress = Progress.of(submissions.size(), "submissions", err)) {
            Supplier<Batch.Worker<Grade>> workers = () -> new Batch.Worker<>() {
                private final SubmissionGrader grader = new SubmissionGrader(assignment, checker, scratch);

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

    /** Without a solution, a mistake in the runner shows only in that nothing compiles with it. */
    private void checkRunner(Assignment assignment) throws IOException, ProgramFailure {
        List<Grade> grades = gradebook.grades();
        if (grades.stream().allMatch(grade -> grade.result() == Result.COMPILE_ERROR)) {
            Optional<String> error = assignment.errorOfRunner(
                    grades.stream().map(grade -> grade.remarks().get(0)).toList());
            if (error.isPresent()) {
                throw new ProgramFailure("the runner compiles with no submission: " + error.get());
            }
        }
    }

    private void recordSolution(Program program, ProgramChecker checker, Path scratch)
            throws IOException, InterruptedException, ProgramFailure {
        List<Grade> recorded =
                forEachRun(run -> checker.record(program, (int) run).without(scratch));
        request.parameters().checkValues(checker.asked());
        requireFine(recorded, "fails");
        request.parameters().checkRead(checker.asked());
        requireFine(
                forEachRun(run -> checker.check(program, (int) run).without(scratch)),
                "does not repeat itself from the seed, so nothing can match it");
    }

    private List<Grade> forEachRun(Batch.Worker<Grade> worker) throws IOException, InterruptedException {
        List<Grade> grades = new ArrayList<>();
        new Batch(0, plan.runs(), plan.threads()).run(() -> worker, grades::add);
        return grades;
    }

    private Assignment.Solved solve(Assignment assignment, Path path, Path scratch) throws ProgramFailure {
        SubmissionScanner scanner =
                new SubmissionScanner(Submission.of(path), scratch, entry -> studentsFiles.contains(real(entry)));
        try {
            return assignment.solve(scanner.sources());
        } catch (IOException failure) {
            throw new Refusal("--expect " + path + ": " + Failures.explain(failure));
        } catch (CompileFailure failure) {
            throw new ProgramFailure("the solution does not compile with the runner: " + failure.getMessage());
        }
    }

    private static void requireFine(List<Grade> grades, String otherwise) throws ProgramFailure {
        for (Grade grade : grades) {
            if (!grade.isFine()) {
                throw new ProgramFailure("the solution " + otherwise + ": " + grade.detail());
            }
        }
    }

    private boolean isNoResource(Path path) {
        return isForeignToRunner(path) || isSame(path, plan.submissions()) || isOutput(path);
    }

    private boolean isOutput(Path path) {
        return isSame(path, request.output()) || plan.reports().all().stream().anyMatch(file -> isSame(path, file));
    }

    /** Tells whether a path near the runner is a student's or the solution's, and so is no fallback. */
    private boolean isForeignToRunner(Path path) {
        Path real = real(path);
        Path runner = real(request.source());
        boolean isSolutions = solution != null && real.startsWith(real(solution)) && !runner.startsWith(real(solution));
        return isSolutions || (!real.equals(runner) && studentsFiles.stream().anyMatch(real::startsWith));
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
