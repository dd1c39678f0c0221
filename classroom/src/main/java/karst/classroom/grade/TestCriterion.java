package karst.classroom.grade;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import karst.classroom.grade.CompileTask.Built;
import karst.classroom.grade.CompileTask.Rejected;
import karst.classroom.junit.TestMethod;
import karst.classroom.result.Grade;
import karst.classroom.result.Grade.Result;
import karst.classroom.result.TestResult;
import karst.classroom.submission.Assignment;
import karst.classroom.submission.SubmittedFile;
import karst.classroom.submission.TestSuite;
import karst.classroom.submission.TestSuite.TestFile;
import karst.runner.compile.CompileFailure;
import karst.runner.execute.ProgramFailure;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;

/** Grades submissions by the teacher's tests. One that compiles with only some test files keeps those. */
final class TestCriterion implements Criterion {
    private final Path scratch;
    private final TestChecker checker;
    private final Set<TestFile> compiled = ConcurrentHashMap.newKeySet();
    private final Map<TestFile, Queue<String>> firstErrors = new ConcurrentHashMap<>();
    private volatile TestSuite suite;

    TestCriterion(TestSuite suite, TestChecker checker, Path scratch) {
        this.scratch = scratch;
        this.suite = suite;
        this.checker = checker;
    }

    /** Reads tests as {@link TestSuite#read} does, and blames the teacher if they do not compile. */
    static TestSuite read(
            Path tests, Path junit, @Nullable Assignment runner, boolean mayHoldAnswers, Predicate<Path> isForeign)
            throws IOException, ProgramFailure {
        try {
            return TestSuite.read(tests, junit, runner, mayHoldAnswers, isForeign);
        } catch (CompileFailure failure) {
            throw new ProgramFailure("the tests do not compile: " + failure.getMessage());
        }
    }

    @Override
    public void solve(List<SubmittedFile> solution) throws IOException, InterruptedException, ProgramFailure {
        Assignment.Solved solved;
        try {
            solved = suite.assignment().solve(solution);
        } catch (CompileFailure failure) {
            throw new ProgramFailure("the solution does not compile with the tests: " + failure.getMessage());
        }
        suite = suite.with(solved.assignment());
        Grade grade = Grade.ofTests(checker.check(tests().stream()
                        .map(test -> new TestTask.Job(test, solved.program()))
                        .toList()))
                .without(scratch);
        if (!grade.isFine()) {
            int others = grade.remarks().size() - 1;
            throw new ProgramFailure("the solution fails " + grade.remarks().get(0)
                    + (others == 0 ? "" : "; and " + Texts.counted(others, "more test", "more tests")));
        }
    }

    @Override
    public Grade grade(List<SubmittedFile> sources, SubmissionCompiler compiler)
            throws IOException, InterruptedException {
        List<CompileTask.Report> reports = compile(sources, compiler);
        List<TestTask.Job> jobs = new ArrayList<>();
        List<String> remarks = new ArrayList<>();
        for (int index = 0; index < reports.size(); index++) {
            if (reports.get(index) instanceof Built built) {
                suite.files().get(index).tests().forEach(test -> jobs.add(new TestTask.Job(test, built.program())));
                remarks.addAll(built.remarks());
            }
        }
        List<TestResult> ran = checker.check(jobs);
        Grade grade = Grade.FINE;
        List<TestResult> all = new ArrayList<>();
        Iterator<TestResult> next = ran.iterator();
        for (int index = 0; index < reports.size(); index++) {
            TestFile file = suite.files().get(index);
            if (reports.get(index) instanceof Rejected rejected) {
                firstErrors
                        .computeIfAbsent(file, any -> new ConcurrentLinkedQueue<>())
                        .add(rejected.error());
                grade = grade.and(rejected.grade());
                file.tests().forEach(test -> all.add(TestResult.failed(test, "does not compile: " + rejected.error())));
            } else {
                compiled.add(file);
                file.tests().forEach(test -> all.add(next.next()));
            }
        }
        grade = grade.and(Grade.ofTests(ran)).withRemarks(remarks).withTests(all);
        return grade.isFine() || ran.isEmpty() ? grade : grade.withResult(Result.FAILS_TESTS);
    }

    /**
     * Returns a report for each test file. One compilation serves them all, unless it fails, or takes a class from the
     * teacher, which might then earn a whole file's points by itself.
     */
    private List<CompileTask.Report> compile(List<SubmittedFile> sources, SubmissionCompiler compiler)
            throws IOException, InterruptedException {
        CompileTask.Report together = compiler.compile(suite.assignment(), sources);
        if (suite.files().size() == 1 || (together instanceof Built built && !built.usesFallback())) {
            return Collections.nCopies(suite.files().size(), together);
        }
        List<CompileTask.Report> reports = new ArrayList<>();
        for (TestFile file : suite.files()) {
            reports.add(compiler.compile(suite.assignment().only(file.source()), sources));
        }
        return reports;
    }

    /** A test file is suspect if it compiles with nobody's work, and most fail alike on one of its lines. */
    @Override
    public void checkUnsolved() throws ProgramFailure {
        for (TestFile file : suite.files()) {
            Queue<String> errors = firstErrors.get(file);
            Optional<String> shared = errors == null || compiled.contains(file)
                    ? Optional.empty()
                    : suite.assignment().sharedError(List.copyOf(errors));
            if (shared.isPresent()) {
                throw new ProgramFailure("a test file compiles with no submission: " + shared.get()
                        + "; if it is right, show that with --expect SOLUTION");
            }
        }
    }

    @Override
    public List<TestMethod> tests() {
        return suite.tests();
    }
}
