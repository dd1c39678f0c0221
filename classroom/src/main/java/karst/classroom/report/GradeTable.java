package karst.classroom.report;

import static karst.classroom.report.GradeRow.tidy;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Function;
import karst.classroom.result.TestResult;
import karst.classroom.result.WorldDifference;
import karst.classroom.submission.Student;
import karst.console.Format;
import karst.console.Json;
import karst.console.Table;
import karst.runner.headless.RunSettings;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;

/** A class's grades as a table. It has columns for students only if any is known, and for points if there are tests. */
final class GradeTable {
    private static final int LONGEST_DETAIL = 400;

    private final List<GradeRow> rows;
    private final RunSettings settings;
    private final boolean hasTests;

    GradeTable(List<GradeRow> rows, RunSettings settings) {
        this.rows = rows;
        this.settings = settings;
        this.hasTests = rows.stream().anyMatch(row -> !row.grade().tests().isEmpty());
    }

    void print(Format format, PrintWriter out) throws IOException {
        switch (format) {
            case TEXT -> forPeople().printText(out);
            case CSV -> forPrograms().printCsv(out);
            case JSON -> Json.printObject(out, this::writeFields);
        }
    }

    private Table<GradeRow> forPeople() {
        Table<GradeRow> table = results();
        if (hasTests) {
            table.column("points", row -> tidy(row.points()) + "/" + tidy(row.maxPoints()));
        }
        if (rows.stream().anyMatch(GradeTable::isLate)) {
            table.column("late", row -> isLate(row) ? "late" : null);
        }
        return table.column("detail", GradeTable::detail);
    }

    private Table<GradeRow> forPrograms() {
        Table<GradeRow> table = results()
                .column("step", row -> row.grade().step())
                .column("row", ofDifference(WorldDifference::row))
                .column("col", ofDifference(WorldDifference::col))
                .column("expected", ofDifference(WorldDifference::expected))
                .column("found", ofDifference(WorldDifference::found))
                .column("detail", GradeTable::detail);
        if (rows.stream().anyMatch(row -> !row.submission().student().equals(Student.UNKNOWN))) {
            table.column("name", row -> row.submission().student().name())
                    .column("id", row -> row.submission().student().id())
                    .column("late", row -> row.submission().student().isLate());
        }
        if (hasTests) {
            table.column("points", row -> tidy(row.points())).column("maxPoints", row -> tidy(row.maxPoints()));
        }
        return table;
    }

    private Table<GradeRow> results() {
        return new Table<>(rows)
                .column("submission", row -> row.submission().name())
                .column("result", row -> row.grade().result().label());
    }

    private void writeFields(JsonGenerator json) throws IOException {
        json.writeNumberField("seed", settings.seed());
        json.writeNumberField("steps", settings.steps());
        json.writeArrayFieldStart("submissions");
        Table<GradeRow> table = forPrograms();
        for (GradeRow row : rows) {
            json.writeStartObject();
            table.writeFields(json, row);
            if (hasTests) {
                new Table<>(row.grade().tests())
                        .column("name", TestResult::name)
                        .column("passed", TestResult::isPassed)
                        .column("points", test -> tidy(test.points()))
                        .column("maxPoints", test -> tidy(test.worth()))
                        .column("message", TestResult::failure)
                        .column("place", TestResult::place)
                        .writeJson(json, "tests");
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static boolean isLate(GradeRow row) {
        return Boolean.TRUE.equals(row.submission().student().isLate());
    }

    private static Function<GradeRow, @Nullable Object> ofDifference(Function<WorldDifference, @Nullable Object> part) {
        return row -> {
            WorldDifference difference = row.grade().difference();
            return difference == null ? null : part.apply(difference);
        };
    }

    private static @Nullable String detail(GradeRow row) {
        return row.grade().remarks().isEmpty()
                ? null
                : Texts.shortened(row.grade().detail(), LONGEST_DETAIL);
    }
}
