package karst.formats.csv;

import static karst.formats.file.InvalidFileException.quote;

import java.io.IOException;
import java.util.BitSet;
import java.util.regex.Pattern;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.formats.map.WallRows;

/** Parses the lines of a CSV map as rows of cells. */
final class CsvCellParser {
    private static final Pattern DIGIT = Pattern.compile("[01](?:[.,]0*)?(?:[eE][-+]?0+)?");

    private final InputFile source;
    private final char separator;
    private final char wall;

    // The current row: the columns of its walls, and how many cells it has.
    private BitSet row = new BitSet();
    private int cells;

    CsvCellParser(InputFile source, char separator, char wall) {
        this.source = source;
        this.separator = separator;
        this.wall = wall;
    }

    /** Adds a line of the file to the walls, unless all its fields are empty. */
    void addRow(String line, int lineNumber, WallRows walls) throws IOException {
        row = new BitSet(cells);
        cells = 0;
        if (isBareDigits(line)) {
            for (int at = 0; at < line.length(); at += 2) {
                addCell(line.charAt(at));
            }
        } else {
            try (CsvReader csv = new CsvReader(source, line, lineNumber, separator)) {
                csv.readRow((column, field) -> addCell(digitOf(field, column, csv)));
            }
        }
        if (cells > 0) {
            walls.add(row, cells, lineNumber);
        }
    }

    /** Programs write large maps as {@code 0,1,0}. Such a line needs no parser, which would take twice as long. */
    private boolean isBareDigits(String line) {
        for (int at = 0; at < line.length(); at++) {
            char symbol = line.charAt(at);
            if (at % 2 == 0 ? (symbol < '0' || symbol > '1') : symbol != separator) {
                return false;
            }
        }
        return true;
    }

    private char digitOf(String field, int column, CsvReader csv) throws InvalidFileException {
        boolean followsEmptyField = column > cells;
        if (followsEmptyField
                || !(field.equals("0")
                        || field.equals("1")
                        || DIGIT.matcher(field).matches())) {
            String found = followsEmptyField ? "the empty field" : quote(field);
            throw csv.error(found + " in column " + cells + " is not a cell: a CSV map holds only 0 and 1");
        }
        return field.charAt(0);
    }

    private void addCell(char digit) {
        if (digit == wall) {
            row.set(cells);
        }
        cells++;
    }
}
