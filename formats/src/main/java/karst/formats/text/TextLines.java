package karst.formats.text;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.regex.Pattern;
import karst.formats.file.FileLimits;
import karst.formats.file.InvalidFileException;
import karst.formats.file.LineReader;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a text map. Those of an array in source code are not the file's own: each innermost list becomes a line
 * of CSV, and each string a line of a drawing, however they are wrapped.
 */
final class TextLines implements Closeable {
    private static final String ITEM = "(?:-?[0-9][0-9.]*+|'[^'\\n]{1,2}'|\"[^\"\\n]{1,2}\"|[Tt]rue|[Ff]alse)";
    private static final Pattern LIST =
            Pattern.compile("(?m)(?:^[ \\t]*+[\\[{]|[\\[{(]\\s*+[\\[{(])\\s*+" + ITEM + "[,\\s]++" + ITEM);
    private static final Pattern TWO_STRINGS = Pattern.compile("(['\"])[^'\"\\n,]{3,}+\\1,\\s*+\\1[^'\"\\n,]{3,}+\\1");
    private static final Pattern WORD = Pattern.compile("\\p{L}\\p{Ll}{2}");

    /** A shorter string is a cell. */
    private static final int SHORTEST_ROW = 3;

    private final LineReader file;
    private final boolean isCode;
    private final Queue<String> ready = new ArrayDeque<>();

    /** The items of the list that was opened last, with commas between them; null once it is closed. */
    private @Nullable StringBuilder list;

    private int count;

    TextLines(LineReader file, boolean isCode) {
        this.file = file;
        this.isCode = isCode;
    }

    /** Tells whether the head of a file has a list of cells, or of strings that are no words. */
    static boolean isCode(String head) {
        return LIST.matcher(head).find()
                || TWO_STRINGS
                        .matcher(head)
                        .results()
                        .limit(1)
                        .anyMatch(found -> !WORD.matcher(found.group()).find()
                                && (found.group().contains("\n") || head.contains("[")));
    }

    /** Returns the next line, or null after the last. */
    @Nullable
    String next() throws IOException {
        while (ready.isEmpty()) {
            String line = file.nextLine();
            if (line == null) {
                return null;
            }
            if (isCode) {
                scan(line);
            } else {
                ready.add(line);
            }
        }
        count++;
        return ready.remove();
    }

    /** Returns which of the lines that was, counted from 0. */
    int index() {
        return count - 1;
    }

    /** Returns the number of the file's line on which it ended. */
    int lineNumber() {
        return file.lineNumber();
    }

    /** Returns an exception that blames that line. */
    InvalidFileException error(String cause) {
        return file.error(cause);
    }

    private void scan(String line) throws InvalidFileException {
        for (int at = 0; at < line.length() && line.charAt(at) != '#' && !line.startsWith("//", at); at++) {
            char next = line.charAt(at);
            int close = (next == '"' || next == '\'') ? line.indexOf(next, at + 1) : -1;
            if (close > at + SHORTEST_ROW) {
                ready.add(line.substring(at + 1, close));
                list = null;
            } else if (close > at && list != null) {
                list.append('"').append(line, at + 1, close).append('"');
            } else {
                take(next);
            }
            at = Math.max(at, close);
        }
        append(' ');
        if (list != null && list.length() > FileLimits.longestLine()) {
            throw file.error(FileLimits.lineTooLong());
        }
    }

    private void take(char character) {
        switch (character) {
            case '[', '{', '(' -> list = new StringBuilder();
            case ']', '}', ')' -> closeList();
            case ';' -> { // So MATLAB ends a row.
                boolean isInList = list != null;
                closeList();
                list = isInList ? new StringBuilder() : null;
            }
            default -> append(character);
        }
    }

    private void append(char character) {
        if (list == null) {
            return;
        }
        if (character != ',' && !Character.isWhitespace(character)) {
            list.append(character);
        } else if (!list.isEmpty() && list.charAt(list.length() - 1) != ',') {
            list.append(',');
        }
    }

    /** A list of one item is the size in a declaration, such as {@code int maze[5][5]}. */
    private void closeList() {
        if (list != null && list.indexOf(",") >= 0 && list.indexOf(",") < list.length() - 1) {
            ready.add(list.toString());
        }
        list = null;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
