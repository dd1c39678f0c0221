package karst.classroom.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import karst.classroom.result.Evidence;
import karst.classroom.result.Grade;
import karst.classroom.result.PrintedText;
import karst.classroom.result.TestResult;
import karst.classroom.result.WorldDifference;
import karst.classroom.submission.Student;
import karst.classroom.submission.Submission;
import karst.runner.headless.WorldPicture;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;

/**
 * One student's feedback as an HTML page, which has no script and fetches nothing. Whatever is not Karst's own wording
 * passes through {@link #text}.
 */
final class FeedbackPage {
    private static final int MOST_LINES = 100;
    private static final int LONGEST_TEXT = 10_000;

    /** JUnit puts this between a test's own message and the values that it compared. */
    private static final String JUNIT_SEPARATOR = " ==> ";

    private static final String ADVICE_TO_TEACHER = "; if it needs longer, raise --timeout";

    private static final String TEMPLATE = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="%s">
            <title>Feedback for %s</title>
            <style>
            %s</style>
            </head>
            <body>
            <main>
            %s</main>
            </body>
            </html>
            """;
    private static final String POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

    private final Submission submission;
    private final Grade grade;
    private final PathRedactor redactor;

    private record Verdict(String headline, String advice) {}

    FeedbackPage(Submission submission, Grade grade) {
        this.submission = submission;
        this.grade = grade;
        this.redactor = new PathRedactor(submission.parts());
    }

    String html() {
        String name = text(Objects.requireNonNullElse(submission.student().name(), submission.name()));
        Evidence evidence = grade.evidence();
        String body = header(name)
                + summary()
                + section("Compile errors", compileErrors())
                + (evidence.worlds() == null ? "" : worlds(evidence.worlds()))
                + section("Tests that failed", failedTests())
                + section("Tests that passed", passedTests())
                + section("What your program printed", block("output", printed()));
        return TEMPLATE.formatted(POLICY, name, styleSheet(), body);
    }

    private static String styleSheet() {
        try (InputStream in = Objects.requireNonNull(FeedbackPage.class.getResourceAsStream("feedback.css"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private String header(String name) {
        Student student = submission.student();
        List<String> facts = new ArrayList<>();
        if (student.id() != null) {
            facts.add("ID " + text(student.id()));
        }
        if (Boolean.TRUE.equals(student.isLate())) {
            facts.add("handed in late");
        }
        return "<header><p>Feedback for</p><h1>" + name + "</h1>"
                + (facts.isEmpty() ? "" : "<p>" + String.join(" &middot; ", facts) + "</p>") + "</header>\n";
    }

    private String summary() {
        Verdict verdict = verdict();
        String mood = grade.isFine() ? "good" : grade.points() > 0 ? "partly" : "bad";
        String mark = grade.maxPoints() == 0
                ? ""
                : "<p class=\"mark\"><b>%s</b> out of %s</p><div class=\"bar\"><i style=\"width:%s%%\"></i></div>"
                        .formatted(
                                number(grade.points()),
                                points(grade.maxPoints()),
                                Math.round(100 * grade.points() / grade.maxPoints()));
        boolean isFailedRun = !grade.isFine() && grade.points() > 0 && grade.result() != Grade.Result.FAILS_TESTS;
        String remarks = grade.remarks().stream()
                .filter(remark ->
                        grade.tests().stream().noneMatch(test -> test.summary().equals(remark)))
                .map(remark -> "<li>" + text(remark.replace(ADVICE_TO_TEACHER, "")) + "</li>")
                .collect(joining());
        return "<section class=\"card summary %s\">%s<h2>%s</h2><p>%s</p>%s</section>\n"
                .formatted(
                        mood,
                        mark,
                        verdict.headline,
                        verdict.advice + (isFailedRun ? " The points are for the tests alone." : ""),
                        remarks.isEmpty() ? "" : "<ul>" + remarks + "</ul>");
    }

    private Verdict verdict() {
        return switch (grade.result()) {
            case FINE -> new Verdict("Well done", "Your work passed every check.");
            case DIFFERS ->
                new Verdict(
                        "Your world is not quite as expected",
                        "Your program runs, but it does not do what it should. This is the first difference.");
            case COMPILE_ERROR ->
                new Verdict(
                        "Your code could not be compiled",
                        grade.evidence().compileErrors().size() > 1
                                ? "Start with the first error. Fixing it often makes later ones go away."
                                : "So it could not be run. This is the reason.");
            case EXCEPTION -> new Verdict("Your program stopped with an error", "This is what went wrong, and where.");
            case TIMEOUT ->
                new Verdict(
                        "Your program took too long", "Look for a loop that never ends, or a wait that is never over.");
            case FAILS_TESTS ->
                new Verdict(
                        grade.tests().stream().filter(TestResult::isPassed).count() + " of "
                                + Texts.counted(grade.tests().size(), "test") + " passed",
                        "Each test that failed is shown below, with the reason.");
            case MISSING ->
                new Verdict("Nothing was handed in", "If you did hand in your work, please tell your teacher.");
        };
    }

    private String compileErrors() {
        return grade.evidence().compileErrors().stream()
                .map(error -> error.split("\n", 2))
                .map(parts -> "<article class=\"card bad\"><h3>" + text(parts[0]) + "</h3>"
                        + (parts.length == 1 ? "" : block("source", parts[1])) + "</article>\n")
                .collect(joining());
    }

    private String worlds(Evidence.Worlds worlds) {
        WorldDifference difference = worlds.difference();
        String when = worlds.step() == 0 ? "at the start" : "after step " + worlds.step();
        String figures = difference == null
                ? figure("Expected " + when, worlds.expected(), null)
                        + figure("Yours, just before step " + worlds.step() + " failed", worlds.found(), null)
                : figure("Expected", worlds.expected(), difference.expected())
                        + figure("Yours", worlds.found(), difference.found());
        String note = difference == null || difference.row() == null
                ? ""
                : "The pink square marks row " + difference.row() + ", column " + difference.col() + ". ";
        return section(
                difference == null ? "The world" : "The world " + when,
                "<div class=\"worlds\">" + figures + "</div><p class=\"note\">" + note + extentOf(worlds.found())
                        + "</p>");
    }

    private static String extentOf(WorldPicture picture) {
        Rectangle2D view = picture.view();
        return picture.isWhole()
                ? "Rows and columns count from 0, at the top left."
                : "Only rows %s to %s and columns %s to %s are shown."
                        .formatted(
                                (long) view.getMinY(),
                                (long) view.getMaxY() - 1,
                                (long) view.getMinX(),
                                (long) view.getMaxX() - 1);
    }

    private String figure(String title, @Nullable WorldPicture picture, @Nullable String content) {
        if (picture == null) {
            return "";
        }
        String caption = content == null
                ? ""
                : text(content)
                        .replaceFirst("facing (-?\\d+)( in #|$)", "facing $1&deg;$2")
                        .replaceFirst(
                                "#\\p{XDigit}{6}$", "<span><i class=\"swatch\" style=\"background:$0\"></i>$0</span>");
        return "<figure><h3>%s</h3><img alt=\"%s: a picture of the grid\" src=\"data:image/png;base64,%s\">%s</figure>"
                .formatted(
                        title,
                        title,
                        escaped(picture.base64()),
                        caption.isEmpty() ? "" : "<figcaption>" + caption + "</figcaption>");
    }

    /** Tests that fail in the very same way share a card, so one mistake is told once. */
    private String failedTests() {
        return grade.tests().stream()
                .filter(test -> !test.isPassed())
                .collect(groupingBy(
                        test -> Arrays.asList(test.failure(), test.place(), test.output()),
                        LinkedHashMap::new,
                        toList()))
                .values()
                .stream()
                .map(this::failure)
                .collect(joining());
    }

    private String failure(List<TestResult> alike) {
        TestResult first = alike.get(0);
        return "<article class=\"card bad\">" + listOf(alike)
                + block("reason", String.valueOf(first.failure()).replace(JUNIT_SEPARATOR, "\n"))
                + (first.place() == null ? "" : "<p class=\"note\">At <code>" + text(first.place()) + "</code></p>")
                + (first.output().isBlank()
                        ? ""
                        : "<p class=\"note\">It printed:</p>" + block("output", first.output()))
                + "</article>\n";
    }

    private String passedTests() {
        List<TestResult> passed =
                grade.tests().stream().filter(TestResult::isPassed).toList();
        return passed.isEmpty() ? "" : "<div class=\"card good\">" + listOf(passed) + "</div>";
    }

    /** What a failed test printed is on its own card. */
    private String printed() {
        return grade.evidence().output()
                + grade.tests().stream()
                        .filter(TestResult::isPassed)
                        .map(TestResult::output)
                        .collect(joining());
    }

    private String listOf(List<TestResult> tests) {
        return tests.stream()
                .map(test -> "<li><span>%s</span><small>%s / %s</small></li>\n"
                        .formatted(text(test.name()), number(test.points()), number(test.worth())))
                .collect(joining("", "<ul class=\"tests\">", "</ul>"));
    }

    private static String section(String title, String content) {
        return content.isEmpty() ? "" : "<section><h2>" + title + "</h2>\n" + content + "</section>\n";
    }

    private String block(String kind, String content) {
        return content.isBlank() ? "" : "<pre class=\"" + kind + "\">\n" + text(content) + "</pre>";
    }

    private static String points(double points) {
        return number(points) + (points == 1 ? " point" : " points");
    }

    private static String number(double points) {
        return Texts.rounded(points, 2);
    }

    /** Returns users' text as HTML that shows it: without the teacher's paths, of bounded length, and escaped. */
    private String text(String raw) {
        List<String> lines =
                Texts.shortened(redactor.redact(raw), LONGEST_TEXT).lines().toList();
        String shown = lines.stream()
                .limit(MOST_LINES)
                .map(line -> Texts.inert(line.replace("\t", "    ")))
                .collect(joining("\n", "", lines.size() > MOST_LINES ? PrintedText.CUT : ""));
        return escaped(shown);
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
