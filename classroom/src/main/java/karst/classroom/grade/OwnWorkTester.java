package karst.classroom.grade;

import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import karst.classroom.junit.JUnitJar;
import karst.classroom.result.Grade;
import karst.classroom.result.TestResult;
import karst.classroom.submission.Submission;
import karst.runner.execute.ProgramFailure;
import karst.runner.process.ProcessTree;
import karst.runner.process.TempDirectory;
import karst.text.Texts;

/** Grades one student's own work by the teacher's tests, just as a class is graded, and prints how each test fares. */
public final class OwnWorkTester {
    private static final int MOST_PRINTED_LINES = 10;
    private static final String INDENT = "      ";

    private OwnWorkTester() {}

    /**
     * Tells whether every test passes. The plan has no runner, and its submissions are that one student's.
     *
     * @throws ProgramFailure if the tests are at fault
     */
    public static boolean run(GradingPlan plan, PrintWriter out)
            throws IOException, InterruptedException, ProgramFailure {
        Path work = plan.submissions().toRealPath();
        Path tests = plan.request().source();
        boolean holdsWork = work.startsWith(tests.toRealPath());
        Grade grade;
        try (TempDirectory temporary = new TempDirectory()) {
            Path scratch = temporary.folder();
            Path junit = JUnitJar.copyTo(scratch);
            Criterion criterion = new TestCriterion(
                    TestCriterion.read(tests, junit, null, holdsWork, any -> false),
                    new TestChecker(plan, List.of(new TeacherResources(tests, any -> false)), junit, scratch),
                    scratch);
            try (SubmissionGrader grader = new SubmissionGrader(List.of(criterion), List.of(junit), scratch)) {
                grade = grader.grade(Submission.of(work));
            }
        } finally {
            ProcessTree.blockIfShuttingDown();
        }
        print(grade, out);
        return grade.isFine();
    }

    private static void print(Grade grade, PrintWriter out) {
        for (String error : grade.evidence().compileErrors()) {
            printLines("", error, out);
            out.println();
        }
        for (TestResult test : grade.tests()) {
            out.println((test.isPassed() ? "pass  " : "FAIL  ") + Texts.inert(test.name()) + "  ("
                    + outOf(test.points(), test.worth()) + ")");
            if (!test.isPassed()) {
                printLines(INDENT, (test.place() == null ? "" : test.place() + ": ") + test.failure(), out);
                printOutput(test.output().lines().toList(), out);
            }
        }
        long passed = grade.tests().stream().filter(TestResult::isPassed).count();
        out.println();
        grade.remarks().stream()
                .filter(remark ->
                        grade.tests().stream().noneMatch(test -> test.summary().endsWith(remark)))
                .forEach(remark -> printLines("Note: ", remark, out));
        out.println(passed + " of " + Texts.counted(grade.tests().size(), "test", "tests") + " passed: "
                + outOf(grade.points(), grade.maxPoints()) + " points");
        out.flush();
    }

    private static void printOutput(List<String> lines, PrintWriter out) {
        lines.stream().limit(MOST_PRINTED_LINES).forEach(line -> printLines(INDENT + "printed: ", line, out));
        if (lines.size() > MOST_PRINTED_LINES) {
            out.println(INDENT + "and more");
        }
    }

    private static void printLines(String prefix, String text, PrintWriter out) {
        text.lines().forEach(line -> out.println(prefix + Texts.inert(line.replace("\t", "  "))));
    }

    private static String outOf(double points, double most) {
        return plain(points) + "/" + plain(most);
    }

    private static String plain(double points) {
        return BigDecimal.valueOf(points).stripTrailingZeros().toPlainString();
    }
}
