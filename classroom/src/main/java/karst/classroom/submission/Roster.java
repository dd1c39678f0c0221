package karst.classroom.submission;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.formats.csv.CsvTable;
import karst.formats.csv.CsvTable.Row;
import karst.formats.file.InputFile;
import karst.text.Refusal;

/**
 * All students of a class: a gradebook's export, or a list with a name or an id on each line.
 *
 * @param headings of the columns that say who a student is; none if the file has no header
 * @param entries in the order of the file
 */
public record Roster(List<String> headings, List<Entry> entries) {
    private static final int MOST_TITLES = 10;

    /** Two names and an id. */
    private static final int MOST_UNNAMED_COLUMNS = 3;

    /** Rows that Canvas adds to its students. */
    private static final Pattern NO_STUDENT = Pattern.compile("Points Possible|Student, Test|Test Student");

    /**
     * One student.
     *
     * @param name as the roster spells it, or empty
     * @param ids every number, login and address that the roster has, the first being the main one
     * @param fields those under the {@link #headings}
     */
    public record Entry(String name, List<String> ids, List<String> fields) {
        /** Returns the name, or else the id. */
        public String label() {
            return name.isEmpty() ? ids.get(0) : name;
        }

        /** Returns the student, with what the roster does not know taken from a download. */
        public Student completing(Student other) {
            return new Student(
                    name.isEmpty() ? other.name() : name, ids.isEmpty() ? other.id() : ids.get(0), other.isLate());
        }
    }

    /** What a column holds, by its heading in lower case and without punctuation. */
    private enum Column {
        FULL_NAME("name|fullname|student|studentname"),
        FIRST_NAME("firstname|givenname|forename|first"),
        LAST_NAME("lastname|surname|familyname|last"),
        ID("(student|user|sis|sisuser|sislogin|login|github|orgdefined|integration|net|s)?id|idnumber|identifier"
                + "|(student)?number|(github)?username|login|e?mail(address)?"),
        PLACE("sections?|groups?|class|period|endoflineindicator"),
        OTHER(".*");

        private final Pattern headings;

        Column(String headings) {
            this.headings = Pattern.compile(headings);
        }

        static Column of(String heading) {
            String letters = heading.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
            return Stream.of(values())
                    .filter(column -> column.headings.matcher(letters).matches())
                    .findFirst()
                    .orElseThrow();
        }
    }

    /** Reads a file as any spreadsheet saves it, or refuses one that lists nobody. */
    public static Roster read(Path path) throws IOException {
        CsvTable table = CsvTable.read(InputFile.of(path));
        List<Row> rows = table.rows();
        int header = IntStream.range(0, Math.min(MOST_TITLES, rows.size()))
                .filter(index -> isHeader(rows.get(index), table))
                .findFirst()
                .orElse(-1);
        if (header < 0 && table.separator() != CsvTable.SPACES && CsvTable.widthOf(rows) > MOST_UNNAMED_COLUMNS) {
            throw new Refusal("--roster " + path + " has no heading that says who a student is; call the columns"
                    + " Name, or First name and Last name, and ID");
        }
        Roster roster = header < 0
                ? new Roster(
                        List.of(),
                        rows.stream().map(row -> listed(fieldsOf(row, table))).toList())
                : underHeader(fieldsOf(rows.get(header), table), rows.subList(header + 1, rows.size()), table);
        if (roster.entries().isEmpty()) {
            throw new Refusal("--roster " + path + " lists no student");
        }
        return roster;
    }

    /** A list of names has spaces in them, and none between columns. */
    private static List<String> fieldsOf(Row row, CsvTable table) {
        return table.separator() == CsvTable.SPACES ? List.of(String.join(" ", row.fields())) : row.fields();
    }

    private static boolean isHeader(Row row, CsvTable table) {
        return fieldsOf(row, table).stream()
                .map(Column::of)
                .anyMatch(column -> column != Column.OTHER && column != Column.PLACE);
    }

    private static Roster underHeader(List<String> header, List<Row> rows, CsvTable table) {
        List<Column> columns = header.stream().map(Column::of).toList();
        List<Entry> entries = new ArrayList<>();
        for (Row row : rows) {
            List<String> fields = header.size() == 1 ? List.of(String.join(", ", fieldsOf(row, table))) : row.fields();
            String name = Stream.of(Column.FIRST_NAME, Column.LAST_NAME)
                    .flatMap(part -> under(part, columns, fields))
                    .collect(joining(" "));
            name = under(Column.FULL_NAME, columns, fields).findFirst().orElse(name);
            List<String> ids = under(Column.ID, columns, fields).toList();
            if ((!name.isEmpty() || !ids.isEmpty()) && !NO_STUDENT.matcher(name).matches()) {
                entries.add(new Entry(name, ids, identifying(columns, fields)));
            }
        }
        return new Roster(identifying(columns, header), entries);
    }

    private static Stream<String> under(Column wanted, List<Column> columns, List<String> fields) {
        return IntStream.range(0, Math.min(columns.size(), fields.size()))
                .filter(index -> columns.get(index) == wanted)
                .mapToObj(fields::get)
                .filter(field -> !field.isEmpty());
    }

    private static List<String> identifying(List<Column> columns, List<String> fields) {
        return IntStream.range(0, columns.size())
                .filter(index -> columns.get(index) != Column.OTHER)
                .mapToObj(index -> index < fields.size() ? fields.get(index) : "")
                .toList();
    }

    /** Without a header, what has a digit or an at sign is an id, and the rest is the name. */
    private static Entry listed(List<String> fields) {
        List<String> ids =
                fields.stream().filter(field -> field.matches("\\S*[0-9@]\\S*")).toList();
        String name = fields.stream()
                .filter(field -> !field.isEmpty() && !ids.contains(field))
                .collect(joining(", "));
        return new Entry(name, ids, List.of());
    }
}
