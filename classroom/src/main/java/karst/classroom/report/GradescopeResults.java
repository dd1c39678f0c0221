package karst.classroom.report;

import static java.util.stream.Collectors.joining;
import static karst.classroom.report.GradeRow.tidy;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import karst.classroom.result.Grade;
import karst.classroom.result.TestResult;
import karst.console.Json;
import karst.console.Table;
import org.jspecify.annotations.Nullable;

/** Writes one submission's grade as the {@code results.json} that Gradescope reads. All of its output is plain text. */
final class GradescopeResults {
    private GradescopeResults() {}

    static void print(GradeRow row, PrintWriter out) throws IOException {
        Grade grade = row.grade();
        String output = paragraphs(Stream.concat(
                Stream.of(grade.result().label() + (grade.remarks().isEmpty() ? "" : ": " + grade.detail())),
                grade.evidence().compileErrors().stream().map(String::valueOf)));
        TestResult run = new TestResult(
                "The program runs as it should",
                row.maxPoints(),
                grade.isFine() ? null : grade.detail(),
                null,
                grade.evidence().output());
        Table<TestResult> tests = new Table<>(grade.tests().isEmpty() ? List.of(run) : grade.tests())
                .column("name", TestResult::name)
                .column("score", test -> tidy(test.points()))
                .column("max_score", test -> tidy(test.worth()))
                .column("status", test -> test.isPassed() ? "passed" : "failed")
                .column("output", GradescopeResults::outputOf)
                .column("output_format", test -> "text");
        Json.printObject(out, json -> {
            json.writeObjectField("score", tidy(row.points()));
            json.writeStringField("output", output);
            json.writeStringField("output_format", "text");
            tests.writeJson(json, "tests");
        });
    }

    private static String outputOf(TestResult test) {
        String failure = test.place() == null ? test.failure() : test.place() + ": " + test.failure();
        return paragraphs(Stream.of(failure, test.output().isBlank() ? null : "It printed:\n" + test.output()));
    }

    private static String paragraphs(Stream<@Nullable String> texts) {
        return texts.filter(Objects::nonNull).collect(joining("\n\n"));
    }
}
