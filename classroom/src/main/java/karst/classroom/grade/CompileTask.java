package karst.classroom.grade;

import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.function.Consumer;
import karst.classroom.submission.Assignment;
import karst.classroom.submission.SubmittedFile;
import karst.io.Failures;
import karst.runner.compile.CompileFailure;
import karst.runner.execute.Program;
import karst.runner.process.ChildTask;

/**
 * The task of a compiler's JVM: compiles one submission with the runner, and reports once. It runs none of their code.
 *
 * @param assignment the teacher's files
 * @param files the student's
 */
record CompileTask(Assignment assignment, List<SubmittedFile> files) implements ChildTask<CompileTask.Report> {
    /** What comes of it. */
    sealed interface Report extends Serializable {}

    /** It compiles. The remarks say what was decided for the student. */
    record Built(Program program, List<String> remarks) implements Report {}

    /** It does not, for this reason. */
    record Rejected(String error) implements Report {}

    @Override
    public void run(Consumer<Report> reports) {
        try {
            Assignment.Compiled compiled = assignment.compile(files);
            reports.accept(new Built(compiled.program(), compiled.remarks()));
        } catch (CompileFailure failure) {
            reports.accept(new Rejected(String.valueOf(failure.getMessage())));
        } catch (IOException failure) {
            reports.accept(new Rejected(Failures.explain(failure)));
        }
    }
}
