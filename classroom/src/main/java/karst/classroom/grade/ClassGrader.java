package karst.classroom.grade;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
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
import karst.runner.execute.ProgramFailure;
import karst.text.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Grades a class: checks the teacher's own files first, so that a fault in them fails no student, and then grades each
 * submission.
 */
public final class ClassGrader {
    private final BatchRequest request;
    private final @Nullable Path solution;

    private final ProgramChecker checker;
    private final Gradebook gradebook;
    private final List<Submission> submissions;
    private final List<Path> studentsFiles;

    /** Refuses what is not there. */
    public ClassGrader(BatchRequest request, Path folder, @Nullable Path solution) throws IOException {
        this.request = request;
        this.solution = solution;

        checker = new ProgramChecker(request.settings());
        gradebook = new Gradebook(request);
        for (Path input : solution == null ? List.of(folder) : List.of(folder, solution)) {
            if (!Files.exists(input)) {
                throw new NoSuchFileException(input.toString());
            }
        }
        if (!Files.isDirectory(folder)) {
            throw new Refusal(
                    "--each " + folder + " is not a folder; give one with a folder, zip or file for each student");
        }
        if (solution != null && Files.isSameFile(folder, solution)) {
            throw new Refusal("--each and --expect both name " + folder);
        }
        submissions =
                Submission.allIn(folder, entry -> isSame(entry, request.source()) || isSame(entry, request.output()));
        if (submissions.isEmpty()) {
            throw new Refusal("--each " + folder + " has no submissions in it");
        }
        studentsFiles = submissions.stream()
                .flatMap(submission -> submission.parts().stream())
                .map(ClassGrader::real)
                .toList();
    }

    /**
     * Writes a row for each submission, however the students fare.
     *
     * @throws ProgramFailure if the teacher's runner or solution is at fault
     */
    public void run(PrintWriter out, PrintWriter err) throws IOException, InterruptedException, ProgramFailure {
        SilencedStreams silenced = new SilencedStreams();
        try (silenced;
                TempDirectory scratch = new TempDirectory()) {
            gradeAll(prepare(scratch.folder()), err);
        }
        gradebook.publish(out);
        request.parameters().unread(checker.asked()).ifPresent(complaint -> Messages.tell(complaint, err));
        Messages.tell(gradebook.summary(), err);
    }

    private void gradeAll(SubmissionGrader grader, PrintWriter err) throws IOException, InterruptedException {
        Iterator<Submission> due = submissions.iterator();
        try (Progress progress = Progress.of(submissions.size(), "submissions", err)) {
            Batch.Worker<Grade> worker = index -> {
                Grade grade = grader.grade(submissions.get((int) index));
                progress.step();
                return grade;
            };
            new Batch(0, submissions.size(), request.threads())
                    .run(() -> worker, grade -> gradebook.add(due.next(), grade));
        }
    }

    private SubmissionGrader prepare(Path scratch) throws IOException, InterruptedException, ProgramFailure {
        Assignment assignment;
        try {
            assignment = Assignment.read(request.source(), request.main(), this::isForeignToRunner);
        } catch (CompileFailure failure) {
            throw new ProgramFailure("the runner does not compile: " + failure.getMessage());
        }
        if (solution == null) {
            return new SubmissionGrader(request, checker, assignment, null, scratch);
        }
        Assignment.Solved solved = solve(assignment, solution, scratch.resolve("solution"));
        SolutionTrace trace = new SolutionTrace(scratch.resolve("trace"));
        Grade recorded = checker.record(solved.program(), trace);
        request.parameters().checkValues(checker.asked());
        require(recorded, "fails");
        request.parameters().checkRead(checker.asked());
        require(
                checker.compare(solved.program(), trace),
                "does not repeat itself from the seed, so nothing can match it");
        return new SubmissionGrader(request, checker, solved.assignment(), trace, scratch);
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

    private static void require(Grade grade, String otherwise) throws ProgramFailure {
        if (grade.result() != Result.FINE) {
            throw new ProgramFailure("the solution " + otherwise + ": " + grade.detail());
        }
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
