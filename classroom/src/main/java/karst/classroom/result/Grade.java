package karst.classroom.result;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.io.Serializable;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import karst.text.Texts;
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
public record Grade(
        Result result,
        @Nullable Long step,
        @Nullable WorldDifference difference,
        List<String> remarks,
        List<TestResult> tests,
        Evidence evidence)
        implements Serializable {
    public static final Grade FINE = new Grade(Result.FINE, null, null, List.of());

    /** The verdicts, as the manual lists them. */
    public enum Result {
        FINE,
        DIFFERS,
        COMPILE_ERROR,
        EXCEPTION,
        TIMEOUT,
        FAILS_TESTS,
        MISSING;

        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    public Grade(Result result, @Nullable Long step, @Nullable WorldDifference difference, List<String> remarks) {
        this(result, step, difference, remarks, List.of(), Evidence.NONE);
    }

    public static Grade of(Result result, String remark) {
        return new Grade(result, null, null, List.of(remark));
    }

    /** Returns the grade that some tests give by themselves. */
    public static Grade ofTests(List<TestResult> tests) {
        List<String> failures = tests.stream()
                .filter(test -> !test.isPassed())
                .map(TestResult::summary)
                .toList();
        return new Grade(failures.isEmpty() ? Result.FINE : Result.FAILS_TESTS, null, null, failures).withTests(tests);
    }

    /** Joins the grades of two parts of an assignment. The result is that of the first which is not fine. */
    public Grade and(Grade other) {
        Grade first = isFine() && !other.isFine() ? other : this;
        Grade second = isFine() && !other.isFine() ? this : other;
        List<String> errors = Stream.concat(evidence.compileErrors().stream(), other.evidence.compileErrors().stream())
                .distinct()
                .toList();
        return first.withRemarks(second.remarks)
                .withTests(Stream.concat(tests.stream(), other.tests.stream()).toList())
                .withEvidence(
                        new Evidence(errors, evidence.output() + other.evidence.output(), first.evidence.worlds()));
    }

    public boolean isFine() {
        return result == Result.FINE;
    }

    /** Returns the same with the seed that it holds for before its first remark. */
    public Grade withSeed(long seed) {
        Stream<String> first = remarks.stream().limit(1).map(remark -> "--seed " + seed + ", " + remark);
        return new Grade(
                result,
                step,
                difference,
                Stream.concat(first, remarks.stream().skip(1)).toList(),
                tests,
                evidence);
    }

    public Grade withRemarks(List<String> more) {
        List<String> all =
                Stream.concat(remarks.stream(), more.stream()).distinct().toList();
        return new Grade(result, step, difference, all, tests, evidence);
    }

    /** Returns the same with no mention of a scratch folder, nor of a working folder or an unpacked zip in it. */
    public Grade without(Path scratch) {
        String prefix = Pattern.quote(scratch.toString()) + "([/\\\\][\\w-]+){2}[/\\\\]?";
        return new Grade(
                result,
                step,
                difference,
                remarks.stream().map(remark -> remark.replaceAll(prefix, "")).toList(),
                tests.stream()
                        .map(test -> test.reworded(failure -> failure.replaceAll(prefix, "")))
                        .toList(),
                evidence);
    }

    public Grade withResult(Result other) {
        return new Grade(other, step, difference, remarks, tests, evidence);
    }

    public Grade withTests(List<TestResult> results) {
        return new Grade(result, step, difference, remarks, List.copyOf(results), evidence);
    }

    public Grade withEvidence(Evidence other) {
        return new Grade(result, step, difference, remarks, tests, other);
    }

    public double points() {
        return sum(tests.stream().map(TestResult::points));
    }

    public double maxPoints() {
        return sum(tests.stream().map(TestResult::worth));
    }

    /** Adds as decimals, so that 0.1 and 0.2 make 0.3. */
    private static double sum(Stream<Double> points) {
        return points.map(BigDecimal::valueOf)
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .doubleValue();
    }

    /** Returns the remarks in one line. Tests that fail alike are told once, so that one mistake hides no other. */
    public String detail() {
        List<String> told = new ArrayList<>(remarks);
        Map<List<@Nullable String>, List<String>> byFault = tests.stream()
                .filter(test -> remarks.contains(test.summary()))
                .collect(groupingBy(
                        test -> Arrays.asList(test.failure(), test.place()), mapping(TestResult::summary, toList())));
        for (List<String> alike : byFault.values()) {
            List<String> others = alike.subList(1, alike.size());
            if (!others.isEmpty()) {
                Collections.replaceAll(
                        told,
                        alike.get(0),
                        alike.get(0) + " (likewise " + Texts.counted(others.size(), "more test") + ")");
                told.removeAll(others);
            }
        }
        return String.join("; ", told);
    }
}
