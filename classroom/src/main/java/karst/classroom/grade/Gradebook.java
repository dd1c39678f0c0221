package karst.classroom.grade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.Function;
import karst.classroom.batch.BatchRequest;
import karst.classroom.submission.Submission;
import karst.console.Format;
import karst.console.Json;
import karst.console.Table;
import karst.io.Failures;
import karst.io.WholeFile;
import karst.text.Refusal;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;

/** The table of a class's grades, and the file or stream that it goes to. */
final class Gradebook {
    private static final int LONGEST_DETAIL = 400;

    private final BatchRequest request;
    private final @Nullable FeedbackPages feedback;
    private final List<Row> rows = new ArrayList<>();

    private record Row(String submission, Grade grade) {
        @Nullable
        Object cell(Function<WorldDifference, @Nullable Object> part) {
            return grade.difference() == null ? null : part.apply(grade.difference());
        }

        @Nullable
        String detail() {
            return grade.remarks().isEmpty() ? null : Texts.shortened(grade.detail(), LONGEST_DETAIL);
        }
    }

    /** Refuses, before any work is done, a file that could not be saved. */
    Gradebook(GradingPlan plan) {
        this.request = plan.request();
        Path pages = plan.reports().feedback();
        this.feedback = pages == null ? null : new FeedbackPages(pages);
        Path file = request.output();
        if (file != null) {
            formatOf(file);
            try {
                WholeFile.checkWritable(file);
            } catch (IOException failure) {
                throw Failures.cannotWrite(file, failure);
            }
        }
    }

    private static Format formatOf(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (!name.endsWith(".csv") && !name.endsWith(".json")) {
            throw new Refusal("-o " + file + " does not end in .csv or .json");
        }
        return name.endsWith(".csv") ? Format.CSV : Format.JSON;
    }

    void add(Submission submission, Grade grade) {
        rows.add(new Row(submission.name(), grade));
        if (feedback != null) {
            feedback.write(submission, grade);
        }
    }

    List<Grade> grades() {
        return rows.stream().map(Row::grade).toList();
    }

    /** Saves the rows if a file was named, and prints them if none was or if a format was asked for too. */
    void publish(ClassList classList, PrintWriter out, PrintWriter err) throws IOException {
        Path file = request.output();
        if (file != null) {
            StringWriter text = new StringWriter();
            print(formatOf(file), new PrintWriter(text));
            try {
                WholeFile.write(file, bytes -> bytes.write(text.toString().getBytes(UTF_8)));
            } catch (IOException failure) {
                throw Failures.cannotWrite(file, failure);
            }
        }
        if (file == null || request.format() != null) {
            print(request.format() == null ? Format.CSV : request.format(), out);
            out.flush();
        }
    }

    /** Returns text such as "3 submissions: 2 fine, 1 timeout". */
    String summary() {
        return Texts.counted(rows.size(), "submission", "submissions") + ": "
                + rows.stream()
                        .collect(groupingBy(row -> row.grade.result(), TreeMap::new, counting()))
                        .entrySet()
                        .stream()
                        .map(count -> count.getValue() + " " + count.getKey().label())
                        .collect(joining(", "));
    }

    private void print(Format format, PrintWriter out) throws IOException {
        Table<Row> table = new Table<>(rows)
                .column("submission", Row::submission)
                .column("result", row -> row.grade.result().label());
        if (format != Format.TEXT) { // For a reader, the detail says all this.
            table.column("step", row -> row.grade.step())
                    .column("row", row -> row.cell(WorldDifference::row))
                    .column("col", row -> row.cell(WorldDifference::col))
                    .column("expected", row -> row.cell(WorldDifference::expected))
                    .column("found", row -> row.cell(WorldDifference::found));
        }
        table.column("detail", Row::detail);
        switch (format) {
            case TEXT -> table.printText(out);
            case CSV -> table.printCsv(out);
            case JSON ->
                Json.printObject(out, json -> {
                    json.writeNumberField("seed", request.settings().seed());
                    json.writeNumberField("steps", request.settings().steps());
                    table.writeJson(json, "submissions");
                });
        }
    }
}
