package karst.formats.csv;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;

/** Reads CSV row by row with Jackson's parser, and knows the line on which each row begins. */
final class CsvReader implements Closeable {
    private static final CsvFactory FACTORY =
            CsvFactory.builder().enable(CsvParser.Feature.TRIM_SPACES).build();
    private static final Pattern SEPARATOR_LINE = Pattern.compile("\"?sep=(.?)\"?[,;]*+", Pattern.CASE_INSENSITIVE);

    private final InputFile source;
    private final CsvParser parser;
    private int line;
    private int nextLine;

    /** Takes the fields of a row one by one, so that a wide map needs no list of them. */
    @FunctionalInterface
    interface FieldVisitor {
        void visit(int column, String field) throws InvalidFileException;
    }

    /** Reads text that begins on a line of a file. */
    CsvReader(InputFile source, String text, int firstLine, char separator) throws IOException {
        this.source = source;
        this.parser = FACTORY.createParser(text);
        this.nextLine = firstLine;
        parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
    }

    /** Returns the separator that a line such as Excel's {@code sep=;} declares. A tab may have been stripped. */
    static Optional<Character> separatorDeclaredBy(String line) {
        Matcher declared = SEPARATOR_LINE.matcher(line);
        return declared.matches()
                ? Optional.of(
                        declared.group(1).isEmpty() ? '\t' : declared.group(1).charAt(0))
                : Optional.empty();
    }

    /** Visits the next row's fields that are not blank, without the space around them. Returns false at the end. */
    boolean readRow(FieldVisitor visitor) throws IOException {
        line = nextLine++;
        try {
            if (parser.nextToken() != JsonToken.START_ARRAY) {
                return false;
            }
            for (int column = 0; parser.nextToken() == JsonToken.VALUE_STRING; column++) {
                String raw = parser.getText();
                for (int at = raw.indexOf('\n'); at >= 0; at = raw.indexOf('\n', at + 1)) {
                    nextLine++;
                }
                String field = raw.replace('\u00A0', ' ').strip();
                if (!field.isEmpty()) {
                    visitor.visit(column, field);
                }
            }
            return true;
        } catch (JsonProcessingException malformed) {
            throw error("a quoted field is not closed, or has text after its closing quote");
        }
    }

    /** Returns the line on which the current row begins. */
    int line() {
        return line;
    }

    /** Returns an exception that blames the current row. */
    InvalidFileException error(String cause) {
        return source.error(line, cause);
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
