package karst.formats.tiled;

import java.io.IOException;
import karst.formats.file.InputFile;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IORunnable;

/**
 * A streaming view of XML or JSON as nested records, which lets one parser read both of Tiled's forms. The fields of an
 * XML element are its attributes, its children and the pieces of its text. Whatever a reader leaves unread is skipped.
 */
interface TiledCursor {
    /** The name of the field that holds a piece of an XML element's text. */
    String TEXT = "#text";

    /** What the cursor is at. XML has no lists: it repeats a field. */
    enum Kind {
        VALUE,
        RECORD,
        LIST
    }

    /** Runs a parser on a file in either form, beginning at its outermost record. */
    static <T> T parse(InputFile source, IOFunction<TiledCursor, T> parser) throws IOException {
        String first = source.firstLine();
        if (first.startsWith("<")) {
            return XmlCursor.parse(source, parser);
        }
        if (first.startsWith("{")) {
            return JsonCursor.parse(source, parser);
        }
        throw source.error("this is neither XML nor JSON");
    }

    /** Returns the name of the outermost XML element. It is empty for JSON. */
    String rootName();

    Kind kind();

    /** Returns the value here, or the empty text at a record or a list. */
    String text() throws IOException;

    /** Moves to each field of the record here, and passes its name to a reader. */
    void forEachField(IOConsumer<String> reader) throws IOException;

    /** Moves to each item of the list here. Anything else counts as a list of itself. */
    void forEachItem(IORunnable reader) throws IOException;

    /** Returns the line on which the value here begins, counted from 1. */
    int line();
}
