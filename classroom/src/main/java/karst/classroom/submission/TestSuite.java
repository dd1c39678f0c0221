package karst.classroom.submission;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import karst.classroom.junit.TestFinder;
import karst.classroom.junit.TestMethod;
import karst.runner.compile.CompileFailure;
import karst.runner.compile.Javac;
import karst.runner.compile.ProgramCompiler;
import karst.runner.compile.SourceFinder;
import karst.runner.compile.SourceOutline;
import karst.text.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * A teacher's JUnit tests. A file that uses JUnit is always the teacher's, and so is every file in a folder that is
 * only for tests. Where the classes under test may lie among them, the rest are fallbacks, as those near a runner are.
 *
 * @param assignment compiles a submission with all the files that have tests
 * @param files those files
 */
public record TestSuite(Assignment assignment, List<TestFile> files) {
    private static final Pattern USES_JUNIT = Pattern.compile("\\b(org\\.junit|junit\\.framework)\\.|@Test\\b");

    /**
     * A source file with at least one test.
     *
     * @param source the file
     * @param tests in their order there
     */
    public record TestFile(SourceOutline source, List<TestMethod> tests) {}

    /**
     * Reads the tests in a folder and below it, or in one file.
     *
     * @param junit the jar to compile with
     * @param runner whose files the tests may use too, if there is one
     * @param mayHoldAnswers whether the caller knows, or will learn from a solution, that the folder is not only for
     *     tests
     * @param isForeign tells the files and folders that are not the teacher's, though they lie near
     * @throws CompileFailure if the tests could compile with no submission
     */
    public static TestSuite read(
            Path path, Path junit, @Nullable Assignment runner, boolean mayHoldAnswers, Predicate<Path> isForeign)
            throws IOException, CompileFailure {
        ProgramCompiler.checkCanCompile(path);
        try (Javac javac = new Javac(List.of(junit))) {
            List<SourceOutline> sources = new ArrayList<>(SourceFinder.find(path, isForeign, javac));
            List<SourceOutline> testCode = testCodeAmong(sources);
            List<SourceOutline> searched = Files.isDirectory(path) ? testCode : List.of(sources.get(0));
            sources.removeIf(SourceOutline::copiesGridWorld);
            for (SourceOutline source : searched) {
                javac.checkSyntax(source.file());
            }
            Map<SourceOutline, List<TestMethod>> found =
                    searched.isEmpty() ? Map.of() : TestFinder.find(searched, sources, javac);
            if (found.isEmpty()) {
                throw new Refusal("--tests " + path + " has no JUnit test that is enabled");
            }
            boolean isOnlyForTests =
                    Files.isDirectory(path) && !mayHoldAnswers && !hasClassUnderTest(sources, testCode);
            List<SourceOutline> helpers = isOnlyForTests ? List.copyOf(sources) : testCode;
            sources.removeAll(helpers);
            // Nobody is to earn points with the teacher's answer.
            sources.removeIf(source -> !mayHoldAnswers && hasClassUnderTest(List.of(source), testCode));
            TeacherCode code =
                    new TeacherCode("the test suite", "", List.copyOf(found.keySet()), helpers, false, List.of(junit));
            return new TestSuite(
                    Assignment.ofTests(code, sources, runner),
                    found.entrySet().stream()
                            .map(file -> new TestFile(file.getKey(), file.getValue()))
                            .toList());
        }
    }

    /** Returns the same tests with what a solution has shown about the assignment. */
    public TestSuite with(Assignment solved) {
        return new TestSuite(solved, files);
    }

    /** Returns the files that use JUnit, and those that extend their classes and so may inherit tests. */
    private static List<SourceOutline> testCodeAmong(List<SourceOutline> sources) {
        List<SourceOutline> found = new ArrayList<>(sources.stream()
                .filter(source -> USES_JUNIT.matcher(source.file().text()).find())
                .toList());
        for (int next = 0; next < found.size(); next++) {
            for (String name : found.get(next).simpleNames()) {
                Pattern heir = Pattern.compile("\\b(extends|implements)\\s[^{;]*\\b" + Pattern.quote(name) + "\\b");
                sources.stream()
                        .filter(source -> !found.contains(source)
                                && heir.matcher(source.file().text()).find())
                        .forEach(found::add);
            }
        }
        return sources.stream().filter(found::contains).toList();
    }

    /** Tells whether a test class, such as {@code StackTest}, is named after a class that is no test code. */
    private static boolean hasClassUnderTest(List<SourceOutline> sources, List<SourceOutline> testCode) {
        List<String> subjects = testCode.stream()
                .flatMap(source -> source.simpleNames().stream())
                .map(name -> name.replaceFirst("^Test|Test(s|er)?$", ""))
                .toList();
        return sources.stream()
                .anyMatch(
                        source -> !testCode.contains(source) && !Collections.disjoint(source.simpleNames(), subjects));
    }

    /** Returns every test, file after file. */
    public List<TestMethod> tests() {
        return files.stream().flatMap(file -> file.tests.stream()).toList();
    }
}
