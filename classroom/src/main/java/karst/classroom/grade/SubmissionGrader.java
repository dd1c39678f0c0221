package karst.classroom.grade;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import karst.classroom.grade.Grade.Result;
import karst.classroom.submission.Assignment;
import karst.classroom.submission.Submission;
import karst.classroom.submission.SubmissionScanner;
import karst.classroom.submission.SubmittedFile;
import karst.io.Failures;
import karst.runner.process.TempDirectory;

/** Grades one submission after another, on one thread: unpacks it, has it compiled, and has it run. */
final class SubmissionGrader implements Closeable {
    private final SubmissionCompiler compiler;
    private final ProgramChecker checker;
    private final Path scratch;

    SubmissionGrader(Assignment assignment, ProgramChecker checker, Path scratch) {
        this.compiler = new SubmissionCompiler(assignment, scratch);
        this.checker = checker;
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
            return Grade.of(Result.COMPILE_ERROR, Failures.explain(none));
        }
        CompileTask.Report report = compiler.compile(sources);
        return report instanceof CompileTask.Built built
                ? checker.checkEveryRun(built.program()).withRemarks(built.remarks())
                : Grade.of(Result.COMPILE_ERROR, ((CompileTask.Rejected) report).error());
    }

    @Override
    public void close() throws IOException {
        compiler.close();
    }
}
