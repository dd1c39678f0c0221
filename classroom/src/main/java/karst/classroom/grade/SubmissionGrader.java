package karst.classroom.grade;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import karst.classroom.result.Grade;
import karst.classroom.result.Grade.Result;
import karst.classroom.result.TestResult;
import karst.classroom.submission.Submission;
import karst.classroom.submission.SubmissionScanner;
import karst.classroom.submission.SubmittedFile;
import karst.io.Failures;
import karst.runner.process.TempDirectory;

/** Grades one submission after another, on one thread: unpacks it, and has it compiled and run for each criterion. */
final class SubmissionGrader implements Closeable {
    private final List<Criterion> criteria;
    private final SubmissionCompiler compiler;
    private final Path scratch;

    /** Takes the jars that the teacher's files need. */
    SubmissionGrader(List<Criterion> criteria, List<Path> jars, Path scratch) {
        this.criteria = criteria;
        this.compiler = new SubmissionCompiler(scratch, jars);
        this.scratch = scratch;
    }

    /** Returns the grade. What it throws is the machine's fault, and not the student's. */
    Grade grade(Submission submission) throws IOException, InterruptedException {
        Path unpacked = Files.createTempDirectory(scratch, "submission-");
        try {
            SubmissionScanner scanner = new SubmissionScanner(submission, unpacked, any -> false);
            return compileAndRun(scanner).withRemarks(scanner.readErrors()).without(scratch);
        } finally {
            TempDirectory.remove(unpacked);
        }
    }

    private Grade compileAndRun(SubmissionScanner scanner) throws IOException, InterruptedException {
        List<SubmittedFile> sources;
        try {
            sources = scanner.sources();
        } catch (IOException none) {
            String reason = Failures.explain(none);
            return Grade.of(Result.COMPILE_ERROR, reason)
                    .withTests(criteria.stream()
                            .flatMap(criterion -> criterion.tests().stream())
                            .map(test -> TestResult.failed(test, reason))
                            .toList());
        }
        Grade grade = Grade.FINE;
        for (Criterion criterion : criteria) {
            grade = grade.and(criterion.grade(sources, compiler));
        }
        return grade;
    }

    @Override
    public void close() throws IOException {
        compiler.close();
    }
}
