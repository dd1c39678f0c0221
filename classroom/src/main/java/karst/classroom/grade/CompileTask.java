package karst.classroom.grade;

import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.function.Consumer;
import karst.classroom.result.Evidence;
import karst.classroom.result.Grade;
import karst.classroom.submission.Assignment;
import karst.classroom.submission.SubmittedFile;
import karst.io.Failures;
import karst.runner.compile.CompileFailure;
import karst.runner.execute.Program;
import karst.runner.process.ChildTask;

/**
 * The task of a compiler's JVM: compiles one submission with the teacher's files, and reports once. It runs none of
 * their code.
 *
 * @param assignment the teacher's files
 * @param files the student's
 */
record CompileTask(Assignment assignment, List<SubmittedFile> files) implements ChildTask<CompileTask.Report> {
    /** What comes of it. */
    sealed interface Report extends Serializable {}

    /** It compiles. The remarks say what was decided for the student, such as the use of a fallback. */
    record Built(Program program, List<String> remarks, boolean usesFallback) implements Report {}

    /** It does not, for this reason, which sums up javac's errors if it has any. */
    record Rejected(String error, List<String> errors) implements Report {
        Grade grade() {
            return Grade.of(Grade.Result.COMPILE_ERROR, error).withEvidence(new Evidence(errors, ""));
        }
    }

    @Override
    public void run(Consumer<Report> reports) {
        try {
            Assignment.Compiled compiled = assignment.compile(files);
            reports.accept(new Built(compiled.program(), compiled.remarks(), compiled.usesFallback()));
        } catch (CompileFailure failure) {
            reports.accept(new Rejected(String.valueOf(failure.getMessage()), failure.errors()));
        } catch (IOException failure) {
            reports.accept(new Rejected(Failures.explain(failure), List.of()));
        }
    }
}
