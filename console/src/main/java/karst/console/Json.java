package karst.console;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.PrintWriter;
import karst.maze.Cell;

/** Writes JSON as Karst always does: one object on one line, in plain ASCII, with the same digits on every JDK. */
public final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private Json() {}

    /** Writes the fields of an object. */
    @FunctionalInterface
    public interface Fields {
        /** Writes them. */
        void writeTo(JsonGenerator json) throws IOException;
    }

    /** Prints an object and a line feed, and flushes. */
    public static void printObject(PrintWriter out, Fields fields) throws IOException {
        try (JsonGenerator json = FACTORY.createGenerator(out)) {
            json.writeStartObject();
            fields.writeTo(json);
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    /** Writes a cell as {@code [row,col]}. */
    public static void writeCell(JsonGenerator json, Cell cell) throws IOException {
        json.writeArray(new int[] {cell.row(), cell.col()}, 0, 2);
    }
}
