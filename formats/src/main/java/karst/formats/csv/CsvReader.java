package karst.formats.csv;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.Closeable;
import java.io.IOException;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;

/** Reads CSV row by row with Jackson's parser, and knows the line on which each row begins. */
public final class CsvReader implements Closeable {
    static final String BAD_QUOTES = "a quoted field is not closed, or has text after its closing quote";

    private static final CsvFactory FACTORY =
            CsvFactory.builder().enable(CsvParser.Feature.TRIM_SPACES).build();

    private final InputFile source;
    private final CsvParser parser;
    private int line;
    private int nextLine;

    /** Takes the fields of a row one by one, so that a wide map needs no list of them. */
    @FunctionalInterface
    public interface FieldVisitor {
        void visit(int column, String field) throws InvalidFileException;
    }

    /** Reads text that begins on a line of a file. */
    public CsvReader(InputFile source, String text, int firstLine, char separator) throws IOException {
        this.source = source;
        this.parser = FACTORY.createParser(text);
        this.nextLine = firstLine;
        parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
    }

    /** Visits the next row's fields that are not blank, without the space around them. Returns false at the end. */
    public boolean readRow(FieldVisitor visitor) throws IOException {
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
                String field = trimmed(raw);
                if (!field.isEmpty()) {
                    visitor.visit(column, field);
                }
            }
            return true;
        } catch (JsonProcessingException malformed) {
            throw error(BAD_QUOTES);
        }
    }

    /** Returns a field without the space around it, which may be no-break space. */
    static String trimmed(String field) {
        return field.replace('\u00A0', ' ').strip();
    }

    /** Returns the line on which the current row begins. */
    public int line() {
        return line;
    }

    /** Returns an exception that blames the current row. */
    public InvalidFileException error(String cause) {
        return source.error(line, cause);
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
