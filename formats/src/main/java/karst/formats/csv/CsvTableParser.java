package karst.formats.csv;

import java.io.IOException;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import karst.formats.file.InputFile;
import karst.formats.file.LineReader;

/** Splits the lines of a file into the comments and rows of a {@link CsvTable}, holding one row's text at a time. */
final class CsvTableParser {
    /** Keeps a quote that is never closed from swallowing a large file. */
    private static final int LONGEST_QUOTED_ROW = 1 << 22;

    /** Group 1 is a quoted field, and group 2 a bare one. With neither, it is a comment at the end of the line. */
    private static final Pattern WORD = Pattern.compile("\"([^\"]*+)\"(?!\\H)|#(?!\\H).*|(\\H++)");

    private final InputFile source;
    private final LineReader file;
    private final char separator;
    private final CsvTableBuilder table;

    private CsvTableParser(InputFile source, LineReader file, char separator) throws IOException {
        this.source = source;
        this.file = file;
        this.separator = separator;
        this.table = new CsvTableBuilder(source);
    }

    static CsvTable parse(InputFile source, UnaryOperator<String> toRow) throws IOException {
        Optional<Character> declared = CsvSeparators.declaredBy(source.firstLine());
        String head = source.headText().lines().map(toRow).collect(Collectors.joining("\n"));
        char separator = declared.isPresent() ? declared.get() : CsvSeparators.likeliestIn(head);
        try (LineReader file = source.lines()) {
            if (declared.isPresent()) {
                file.nextNonBlank();
            }
            return new CsvTableParser(source, file, separator).readRows(toRow);
        }
    }

    private CsvTable readRows(UnaryOperator<String> toRow) throws IOException {
        for (String text = file.nextLine(); text != null; text = file.nextLine()) {
            int number = file.lineNumber();
            table.count(text);
            String line = toRow.apply(text);
            if (isComment(line)) {
                table.addComment(line);
            } else if (separator == CsvTable.SPACES) {
                addWords(line);
            } else if (line.indexOf('"') < 0) {
                addBareFields(line);
            } else {
                try (CsvReader csv = new CsvReader(source, rowThatBeginsWith(line), number, separator)) {
                    csv.readRow(table::addField);
                }
            }
            table.endRow(number, line.startsWith("\""));
        }
        return table.build(separator);
    }

    /** In CSV a name may begin with the mark, as a hashtag does. */
    private boolean isComment(String line) {
        String text = separator == CsvTable.SPACES ? line.stripLeading() : line;
        if (!text.startsWith("#") && !text.startsWith("%")) {
            return false;
        }
        return separator == CsvTable.SPACES
                || text.indexOf(separator) < 0
                || text.startsWith("# ")
                || (text.startsWith("% ") && table.isEmpty());
    }

    private void addWords(String line) throws IOException {
        Matcher word = WORD.matcher(line);
        for (int column = 0; word.find(); column++) {
            String bare = word.group(2);
            if (bare != null && bare.startsWith("\"")) {
                throw file.error(CsvReader.BAD_QUOTES);
            }
            if (bare != null || word.group(1) != null) {
                table.addField(column, bare != null ? bare : word.group(1).strip());
            }
        }
    }

    /** Most rows have no quotes, and a parser for each would take several times as long. */
    private void addBareFields(String line) throws IOException {
        for (int column = 0, start = 0; start < line.length(); column++) {
            int next = line.indexOf(separator, start);
            int end = next < 0 ? line.length() : next;
            table.addField(column, CsvReader.trimmed(line.substring(start, end)));
            start = end + 1;
        }
    }

    /** Reads on for as long as a quoted field is open, since no line inside one is a comment. */
    private String rowThatBeginsWith(String first) throws IOException {
        int number = file.lineNumber();
        StringBuilder row = new StringBuilder(first);
        boolean open = endsInQuotes(first, false);
        while (open) {
            String line = file.nextLine();
            if (line == null || row.length() + line.length() > LONGEST_QUOTED_ROW) {
                throw source.error(number, CsvReader.BAD_QUOTES);
            }
            table.count(line);
            row.append('\n').append(line);
            open = endsInQuotes(line, true);
        }
        return row.toString();
    }

    /** A quote counts only in a field that begins with one, so that of {@code 5" pipe} is plain text. */
    private boolean endsInQuotes(String line, boolean beginsInQuotes) {
        boolean open = beginsInQuotes;
        boolean bare = false;
        for (int at = 0; at < line.length(); at++) {
            char symbol = line.charAt(at);
            if (symbol == '"') {
                open = !open && !bare;
            } else if (!open) {
                bare = symbol != separator && (bare || symbol > ' ');
            }
        }
        return open;
    }
}
