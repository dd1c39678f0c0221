package karst.classroom.report;

import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import karst.classroom.submission.Roster;
import karst.classroom.submission.Submission;
import karst.console.Table;
import org.jspecify.annotations.Nullable;

/**
 * The roster with a column of points. A gradebook knows its students by the columns that it exported, so those are
 * written back as they came. A mark that is in doubt is left empty, which overwrites none.
 */
final class GradebookImport {
    /** The heading of a column that Brightspace wants last. */
    private static final String END_OF_LINE = "End-of-Line Indicator";

    private final ClassList classList;
    private final Map<Submission, GradeRow> rows;

    GradebookImport(ClassList classList, List<GradeRow> rows) {
        this.classList = classList;
        this.rows = rows.stream().collect(toMap(GradeRow::submission, row -> row, (first, namesake) -> first));
    }

    /** Prints it as CSV, with the points under the name of an assignment. */
    void print(String assignment, PrintWriter out) throws IOException {
        Roster roster = classList.roster().orElseThrow();
        List<Roster.Entry> entries = roster.entries();
        Table<Integer> table =
                new Table<>(IntStream.range(0, entries.size()).boxed().toList());
        if (roster.headings().isEmpty()) {
            table.column("name", entry -> entries.get(entry).name())
                    .column(
                            "id",
                            entry -> entries.get(entry).ids().stream()
                                    .findFirst()
                                    .orElse(null));
        }
        List<String> headings = roster.headings();
        boolean hasEndMark =
                !headings.isEmpty() && headings.get(headings.size() - 1).equalsIgnoreCase(END_OF_LINE);
        int place = headings.size() - (hasEndMark ? 1 : 0);
        IntConsumer copy = column -> table.column(
                headings.get(column), entry -> entries.get(entry).fields().get(column));
        IntStream.range(0, place).forEach(copy);
        table.column(assignment, this::pointsOf);
        IntStream.range(place, headings.size()).forEach(copy);
        table.printCsv(out);
    }

    private @Nullable Number pointsOf(int entry) {
        List<Submission> handedIn = classList.handedInBy(entry);
        if (handedIn.isEmpty()) {
            return classList.hasUnclaimedWork() ? null : GradeRow.tidy(0);
        }
        GradeRow row = handedIn.size() == 1 ? rows.get(handedIn.get(0)) : null;
        return row == null ? null : GradeRow.tidy(row.points());
    }
}
