package karst.formats.file;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads the lines of a text file and counts them, so that an error can name its line. */
public final class LineReader implements Closeable {
    static final String NOT_TEXT = "this is not a text file; if it is UTF-16 with no byte order mark, save it as UTF-8";

    /** Files that were joined have one at the start of each part. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** Ctrl-Z, with which old DOS tools end a file. */
    private static final String END_OF_FILE_MARK = "\032";

    private final Path path;
    private final BufferedReader text;
    private int lineNumber;

    LineReader(Path path, Reader text) {
        this.path = path;
        this.text = new BufferedReader(new LineLimit(text));
    }

    public Path path() {
        return path;
    }

    /** Returns the number of the line last read, counted from 1. */
    public int lineNumber() {
        return lineNumber;
    }

    /** Returns an exception that blames the line last read. */
    public InvalidFileException error(String cause) {
        return new InvalidFileException(path, lineNumber, cause);
    }

    /** Returns the next line without its ending, or null after the last. */
    public @Nullable String nextLine() throws IOException {
        String line = text.readLine();
        if (line == null) {
            return null;
        }
        lineNumber++;
        if (line.indexOf(0) >= 0) {
            throw new InvalidFileException(path, NOT_TEXT);
        }
        return (line.startsWith(BYTE_ORDER_MARK) ? line.substring(1) : line).replace(END_OF_FILE_MARK, "");
    }

    /** Returns the next line that is not blank, without the space around it, or null after the last. */
    public @Nullable String nextNonBlank() throws IOException {
        String line = nextLine();
        while (line != null && line.isBlank()) {
            line = nextLine();
        }
        return line == null ? null : line.strip();
    }

    @Override
    public void close() throws IOException {
        text.close();
    }

    /** Counts the characters of a line as they are read, so that a giant one is refused before it fills the heap. */
    private final class LineLimit extends FilterReader {
        private final long longest = FileLimits.longestLine();
        private long length;

        LineLimit(Reader text) {
            super(text);
        }

        @Override
        public int read(char[] buffer, int offset, int room) throws IOException {
            int count = super.read(buffer, offset, room);
            int start = offset + count;
            while (start > offset && buffer[start - 1] != '\n' && buffer[start - 1] != '\r') {
                start--;
            }
            length = start > offset ? offset + count - start : length + Math.max(0, count);
            if (length > longest) {
                throw new InvalidFileException(path, lineNumber + 1, FileLimits.lineTooLong());
            }
            return count;
        }
    }
}
