package karst.classroom.grade;

import java.io.IOException;
import java.util.List;
import karst.classroom.junit.TestMethod;
import karst.classroom.result.Grade;
import karst.classroom.submission.SubmittedFile;
import karst.runner.execute.ProgramFailure;

/**
 * What submissions are graded by: the teacher's runner, or the teacher's tests. Each method that throws a
 * {@link ProgramFailure} has found the teacher's own files at fault.
 */
interface Criterion {
    /** Checks the solution and learns from it, before any submission is graded. */
    void solve(List<SubmittedFile> solution) throws IOException, InterruptedException, ProgramFailure;

    /** Grades a student's files. Many threads may do so at once, each with its own compiler. */
    Grade grade(List<SubmittedFile> sources, SubmissionCompiler compiler) throws IOException, InterruptedException;

    /** Checks, once all are graded without a solution, that it is not to blame for their failing to compile. */
    void checkUnsolved() throws IOException, ProgramFailure;

    /** Returns the tests that it gives points for. */
    List<TestMethod> tests();
}
