package karst.classroom.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import karst.classroom.batch.BatchRequest;
import karst.classroom.result.Grade;
import karst.classroom.result.Grade.Result;
import karst.classroom.submission.Submission;
import karst.console.Format;
import karst.console.Messages;
import karst.io.Failures;
import karst.io.WholeFile;
import karst.text.Refusal;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;

/** Collects a class's grades, and sends them to the files and the stream that were asked for. */
public final class Gradebook {
    private final BatchRequest request;
    private final ReportFiles reports;
    private final @Nullable FeedbackPages feedback;
    private final List<GradeRow> rows = new ArrayList<>();

    @FunctionalInterface
    private interface Report {
        void print(PrintWriter out) throws IOException;
    }

    /** Refuses, before any work is done, a file that could not be saved. */
    public Gradebook(BatchRequest request, ReportFiles reports) throws IOException {
        this.request = request;
        this.reports = reports;
        this.feedback = reports.feedback() == null ? null : new FeedbackPages(reports.feedback());
        if (request.output() != null) {
            formatOf(request.output());
        }
        reports.checkOutputs(request.output());
    }

    private static Format formatOf(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (!name.endsWith(".csv") && !name.endsWith(".json")) {
            throw new Refusal("-o " + file + " does not end in .csv or .json");
        }
        return name.endsWith(".csv") ? Format.CSV : Format.JSON;
    }

    public void add(Submission submission, Grade grade) {
        rows.add(new GradeRow(submission, grade, grade.tests().isEmpty() ? 1 : grade.maxPoints()));
    }

    List<Grade> grades() {
        return rows.stream().map(GradeRow::grade).toList();
    }

    /** Saves the reports, and prints the table if it has no file or if a format was asked for too. */
    public void publish(ClassList classList, PrintWriter out, PrintWriter err) throws IOException {
        double maxPoints = rows.get(0).maxPoints();
        Grade nothing = Grade.of(
                Result.MISSING,
                classList.hasUnclaimedWork() ? "nothing has this student's name" : "nothing was handed in");
        classList.missing().forEach(student -> rows.add(new GradeRow(student, nothing, maxPoints)));
        rows.sort(Comparator.comparing(GradeRow::submission, Submission.BY_NAME));

        GradeTable table = new GradeTable(rows, request.settings());
        Path file = request.output();
        if (file != null) {
            save(file, text -> table.print(formatOf(file), text));
        }
        if (reports.gradebook() != null) {
            String assignment =
                    String.valueOf(reports.gradebook().getFileName()).replaceFirst("(?i)\\.csv$", "");
            save(reports.gradebook(), text -> new GradebookImport(classList, rows).print(assignment, text));
        }
        if (reports.gradescope() != null) {
            save(reports.gradescope(), text -> GradescopeResults.print(rows.get(0), text));
        }
        if (file == null || request.format() != null) {
            table.print(request.format() == null ? Format.CSV : request.format(), out);
            out.flush();
        }
        if (feedback != null) {
            for (GradeRow row : rows) {
                feedback.write(row.submission(), row.grade());
            }
        }
        classList.warnings().forEach(warning -> Messages.tell(warning, err));
    }

    /** Returns text such as "3 submissions: 2 fine, 1 timeout". */
    public String summary() {
        boolean isAnyMissing = rows.stream().anyMatch(row -> row.grade().result() == Result.MISSING);
        return Texts.counted(rows.size(), isAnyMissing ? "student" : "submission") + ": "
                + rows.stream()
                        .collect(groupingBy(row -> row.grade().result(), TreeMap::new, counting()))
                        .entrySet()
                        .stream()
                        .map(count -> count.getValue() + " " + count.getKey().label())
                        .collect(joining(", "));
    }

    private static void save(Path file, Report report) throws IOException {
        StringWriter text = new StringWriter();
        report.print(new PrintWriter(text));
        try {
            WholeFile.write(file, bytes -> bytes.write(text.toString().getBytes(UTF_8)));
        } catch (IOException failure) {
            throw Failures.cannotWrite(file, failure);
        }
    }
}
