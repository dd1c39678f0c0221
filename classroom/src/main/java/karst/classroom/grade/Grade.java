package karst.classroom.grade;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of one submission.
 *
 * @param result in a word or two
 * @param step at which it failed or first differed, with 0 for the world as main left it
 * @param difference the first cell that differed in that step, or the message, if either did
 * @param remarks phrases to hand back, the weightiest first
 * @param tests the outcome of each of the teacher's tests, if there are any
 * @param evidence what a page of feedback shows besides
 */
record Grade(
        Result result,
        @Nullable Long step,
        @Nullable WorldDifference difference,
        List<String> remarks,
        List<TestResult> tests,
        Evidence evidence)
        implements Serializable {
    static final Grade FINE = new Grade(Result.FINE, null, null, List.of());

    enum Result {
        FINE,
        DIFFERS,
        COMPILE_ERROR,
        EXCEPTION,
        TIMEOUT,
        FAILS_TESTS,
        MISSING;

        String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    Grade(Result result, @Nullable Long step, @Nullable WorldDifference difference, List<String> remarks) {
        this(result, step, difference, remarks, List.of(), Evidence.NONE);
    }

    static Grade of(Result result, String remark) {
        return new Grade(result, null, null, List.of(remark));
    }

    boolean isFine() {
        return result == Result.FINE;
    }

    /** Returns the same with the seed that it holds for before its first remark. */
    Grade withSeed(long seed) {
        Stream<String> first = remarks.stream().limit(1).map(remark -> "--seed " + seed + ", " + remark);
        return new Grade(
                result,
                step,
                difference,
                Stream.concat(first, remarks.stream().skip(1)).toList(),
                tests,
                evidence);
    }

    Grade withRemarks(List<String> more) {
        List<String> all =
                Stream.concat(remarks.stream(), more.stream()).distinct().toList();
        return new Grade(result, step, difference, all, tests, evidence);
    }

    /** Returns the same with no mention of a scratch folder, nor of a working folder or an unpacked zip in it. */
    Grade without(Path scratch) {
        String prefix = Pattern.quote(scratch.toString()) + "([/\\\\][\\w-]+){2}[/\\\\]?";
        return new Grade(
                result,
                step,
                difference,
                remarks.stream().map(remark -> remark.replaceAll(prefix, "")).toList(),
                tests,
                evidence);
    }

    Grade withTests(List<TestResult> results) {
        return new Grade(result, step, difference, remarks, List.copyOf(results), evidence);
    }

    Grade withEvidence(Evidence other) {
        return new Grade(result, step, difference, remarks, tests, other);
    }

    double points() {
        return tests.stream().mapToDouble(TestResult::points).sum();
    }

    double maxPoints() {
        return tests.stream().mapToDouble(TestResult::worth).sum();
    }

    String detail() {
        return String.join("; ", remarks);
    }
}
