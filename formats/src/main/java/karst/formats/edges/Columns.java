package karst.formats.edges;

import static karst.formats.edges.ColumnMapping.NONE;
import static karst.formats.file.InvalidFileException.quote;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import karst.formats.csv.CsvNumbers;
import karst.formats.csv.CsvTable;
import karst.formats.file.InvalidFileException;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;

/** The columns of an edge list while they are being mapped: their names, and which have no role yet. */
final class Columns {
    private final EdgeRows table;
    private final List<ColumnName> names;
    private final Set<Integer> taken = new HashSet<>();

    Columns(EdgeRows table) {
        this.table = table;
        int width = Math.max(table.headings().size(), Math.max(2, CsvTable.widthOf(table.rows())));
        this.names = IntStream.range(0, width)
                .mapToObj(column -> ColumnName.of(table.heading(column)))
                .toList();
    }

    int count() {
        return names.size();
    }

    ColumnName name(int column) {
        return names.get(column);
    }

    /** Returns the columns that pass a test and have no role yet. */
    List<Integer> free(IntPredicate test) {
        return where(column -> !taken.contains(column) && test.test(column));
    }

    /** Records that some columns have a role. */
    void take(List<Integer> columns) {
        taken.addAll(columns);
    }

    /** Returns the column that an option names by its number or heading, or NONE if the option is not given. */
    int chosenBy(String option, @Nullable String choice) throws InvalidFileException {
        if (choice == null) {
            return NONE;
        }
        long number = CsvNumbers.isWhole(choice) ? Long.parseLong(choice) : 0;
        List<Integer> found = number >= 1 && number <= count() ? List.of((int) number - 1) : headed(choice);
        String culprit = option + " " + quote(choice);
        if (found.isEmpty()) {
            String has = table.hasHeader()
                    ? table.labels(where(column -> true), "and")
                    : "no header, and columns 1 to " + count();
            throw table.error(culprit + " is not a column; the file has " + has);
        }
        if (found.size() > 1) {
            List<Integer> numbers = found.stream().map(column -> column + 1).toList();
            throw table.error(culprit + " may be column " + Texts.listed(numbers, "or") + "; give its number");
        }
        return found.get(0);
    }

    /** Tells whether a column numbers the rows, as pandas and R do under no heading. */
    boolean isIndex(int column) {
        return column == 0 && List.of("", "unnamed0", "index").contains(name(0).joined()) && table.isNumeric(0);
    }

    /** Returns the columns with just this heading; or else with its words, whatever their case and unit. */
    private List<Integer> headed(String heading) {
        List<Integer> exact = where(column -> table.heading(column).equals(heading));
        String words = ColumnName.of(heading).joined();
        return exact.isEmpty() && !words.isEmpty()
                ? where(column -> name(column).joined().equals(words))
                : exact;
    }

    private List<Integer> where(IntPredicate test) {
        return IntStream.range(0, count()).filter(test).boxed().toList();
    }
}
