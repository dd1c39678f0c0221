package karst.formats.text;

import static karst.formats.file.InvalidFileException.quote;
import static karst.formats.text.SymbolTable.BLANK;

import java.io.IOException;
import java.util.Arrays;
import karst.formats.csv.CsvReader;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;

/** Cuts a line into cells, as a layout says, and holds their symbols until it is given the next line. */
final class RowSplitter {
    private static final int LONGEST_FIELD = 40;

    /** Asks for the coloured form of the emoji before it, and is no cell. */
    private static final int VARIATION_SELECTOR = 0xFE0F;

    private final InputFile source;
    private final TextLayout layout;
    private final SymbolTable symbols = new SymbolTable();

    private int[] cells = new int[Long.SIZE];
    private int length;
    private int lineNumber;

    RowSplitter(InputFile source, TextLayout layout) {
        this.source = source;
        this.layout = layout;
    }

    SymbolTable symbols() {
        return symbols;
    }

    /** Returns how many cells the row has, with the blank ones at its end. */
    int length() {
        return length;
    }

    /** Returns how many it has without those. */
    int trimmedLength() {
        int end = length;
        while (end > 0 && cells[end - 1] == BLANK) {
            end--;
        }
        return end;
    }

    /** Returns the id of a cell's symbol. Beyond the row's end, all are blank. */
    int symbolAt(int col) {
        return col < length ? cells[col] : BLANK;
    }

    void split(String line, int number) throws IOException {
        length = 0;
        lineNumber = number;
        switch (layout.kind()) {
            case CHARACTERS, SPACED, LETTERS -> splitCharacters(line);
            case WORDS -> splitWords(line);
            case FIELDS -> {
                splitFields(line);
                int skipped = Math.min(layout.indent(), length);
                length -= skipped;
                System.arraycopy(cells, skipped, cells, 0, length);
            }
        }
    }

    private void splitCharacters(String line) throws InvalidFileException {
        int column = -layout.indent();
        for (int at = 0; at < line.length(); ) {
            int character = line.codePointAt(at);
            at += Character.charCount(character);
            if (character > ' ' ? character == VARIATION_SELECTOR : layout.kind() == TextLayout.Kind.LETTERS) {
                continue;
            }
            if (character == '\t') {
                if (line.substring(at).isBlank()) {
                    return;
                }
                throw source.error(lineNumber, "the tab in column " + length + " may be any number of cells");
            }
            int id = symbols.idOfCharacter(character);
            if (layout.kind() != TextLayout.Kind.SPACED || (column >= 0 && column % 2 == 0)) {
                add(id);
            } else if (id != BLANK) {
                throw source.error(
                        lineNumber,
                        quote(symbols.symbol(id)) + " stands between two cells of a map that has spaces there;"
                                + " with --no-spaced, every character is a cell");
            }
            column++;
        }
    }

    private void splitWords(String line) throws InvalidFileException {
        int start = 0;
        for (int at = 0; at <= line.length(); at++) {
            if (at == line.length() || isGap(line.charAt(at))) {
                if (at > start) {
                    addField(line, start, at);
                }
                start = at + 1;
            }
        }
    }

    private static boolean isGap(char character) {
        return character <= ' ' || character == '\u00A0';
    }

    /** A line without quotes needs no parser, which would take twice as long. */
    private void splitFields(String line) throws IOException {
        if (line.indexOf('"') >= 0) {
            try (CsvReader csv = new CsvReader(source, line, lineNumber, layout.separator())) {
                csv.readRow((column, field) -> {
                    while (length < column) {
                        add(BLANK);
                    }
                    addField(field, 0, field.length());
                });
            }
            return;
        }
        int start = 0;
        for (int at = 0; at <= line.length(); at++) {
            if (at == line.length() || line.charAt(at) == layout.separator()) {
                addField(line, start, at);
                start = at + 1;
            }
        }
    }

    private void addField(String line, int start, int end) throws InvalidFileException {
        if (end == start + 1 && line.charAt(start) >= ' ') {
            add(symbols.idOfCharacter(line.charAt(start)));
            return;
        }
        String field = line.substring(start, end).replace('\u00A0', ' ').strip();
        if (field.length() > LONGEST_FIELD) {
            throw source.error(lineNumber, quote(field) + " in column " + length + " is too long to be a cell");
        }
        add(field.isEmpty() ? BLANK : symbols.idOfField(field));
    }

    private void add(int id) throws InvalidFileException {
        if (id >= SymbolTable.CAPACITY) {
            throw source.error(lineNumber, "the map has more kinds of cell than the limit of " + SymbolTable.CAPACITY);
        }
        if (length == cells.length) {
            cells = Arrays.copyOf(cells, length + length / 2);
        }
        cells[length++] = id;
    }
}
