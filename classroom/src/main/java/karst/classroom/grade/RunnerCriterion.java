package karst.classroom.grade;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import karst.classroom.batch.Batch;
import karst.classroom.junit.TestMethod;
import karst.classroom.result.Grade;
import karst.classroom.submission.Assignment;
import karst.classroom.submission.SubmittedFile;
import karst.runner.compile.CompileFailure;
import karst.runner.execute.Program;
import karst.runner.execute.ProgramFailure;
import karst.runner.parameters.ParameterSweep;

/** Grades submissions by stepping the world that the teacher's runner shows. */
final class RunnerCriterion implements Criterion {
    private final GradingPlan plan;
    private final ProgramChecker checker;
    private final Path scratch;
    private final Queue<String> firstErrors = new ConcurrentLinkedQueue<>();
    private volatile boolean hasCompiled;
    private volatile Assignment assignment;

    RunnerCriterion(GradingPlan plan, Assignment assignment, ProgramChecker checker, Path scratch) {
        this.plan = plan;
        this.assignment = assignment;
        this.checker = checker;
        this.scratch = scratch;
    }

    @Override
    public void solve(List<SubmittedFile> solution) throws IOException, InterruptedException, ProgramFailure {
        try {
            Assignment.Solved solved = assignment.solve(solution);
            assignment = solved.assignment();
            record(solved.program());
        } catch (CompileFailure failure) {
            throw new ProgramFailure("the solution does not compile with the runner: " + failure.getMessage());
        }
    }

    private void record(Program program) throws IOException, InterruptedException, ProgramFailure {
        ParameterSweep parameters = plan.request().parameters();
        List<Grade> recorded =
                forEachRun(run -> checker.record(program, (int) run).without(scratch));
        parameters.checkValues(checker.asked());
        requireFine(recorded, "fails");
        parameters.checkRead(checker.asked());
        requireFine(
                forEachRun(run -> checker.check(program, (int) run).without(scratch)),
                "does not repeat itself from the seed, so nothing can match it");
    }

    private List<Grade> forEachRun(Batch.Worker<Grade> worker) throws IOException, InterruptedException {
        List<Grade> grades = new ArrayList<>();
        new Batch(0, plan.runs(), plan.threads()).run(() -> worker, grades::add);
        return grades;
    }

    private static void requireFine(List<Grade> grades, String otherwise) throws ProgramFailure {
        for (Grade grade : grades) {
            if (!grade.isFine()) {
                throw new ProgramFailure("the solution " + otherwise + ": " + grade.detail());
            }
        }
    }

    @Override
    public Grade grade(List<SubmittedFile> sources, SubmissionCompiler compiler)
            throws IOException, InterruptedException {
        CompileTask.Report report = compiler.compile(assignment, sources);
        if (report instanceof CompileTask.Built built) {
            hasCompiled = true;
            return checker.checkEveryRun(built.program()).withRemarks(built.remarks());
        }
        CompileTask.Rejected rejected = (CompileTask.Rejected) report;
        firstErrors.add(rejected.error());
        return rejected.grade();
    }

    /** A mistake in the runner shows only in that nothing compiles with it. */
    @Override
    public void checkUnsolved() throws IOException, ProgramFailure {
        Optional<String> error = hasCompiled ? Optional.empty() : assignment.errorOfRunner(List.copyOf(firstErrors));
        if (error.isPresent()) {
            throw new ProgramFailure("the runner compiles with no submission: " + error.get());
        }
    }

    @Override
    public List<TestMethod> tests() {
        return List.of();
    }
}
