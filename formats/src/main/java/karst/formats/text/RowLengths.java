package karst.formats.text;

import static karst.text.Texts.counted;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import karst.formats.file.FileLimits;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;

/**
 * The lengths of a text map's lines, from which follows the rectangle that it fills.
 *
 * <p>Nobody can see the blanks at the end of a line, so editors add and trim them. They are cells only as far as every
 * row has them, and not beyond an outer wall. Where the floor is blank, a short row is taken to have lost some.
 */
final class RowLengths {
    /** Four numbers, in arrays that are copied as they grow. */
    private static final int BYTES_PER_LINE = 56;

    private final InputFile source;
    private final boolean isTable;

    // By line: its index and its number in the file, its cells, and those without the blanks at its end.
    private int[] indexes = new int[Long.SIZE];
    private int[] numbers = new int[Long.SIZE];
    private int[] lengths = new int[Long.SIZE];
    private int[] trimmed = new int[Long.SIZE];

    private int count;
    private int widest;
    private int indented;

    /**
     * The rectangle.
     *
     * @param lines the indexes of the {@link TextLines} that are its rows
     * @param isPadded whether a row is shorter than it
     */
    record Body(BitSet lines, int width, int height, boolean isPadded) {}

    RowLengths(InputFile source, TextLayout layout) {
        this.source = source;
        this.isTable = layout.isTable();
    }

    void add(RowSplitter row, TextLines file) throws InvalidFileException {
        if (count == lengths.length) {
            FileLimits.checkHeap((long) BYTES_PER_LINE * count, source.path());
            indexes = Arrays.copyOf(indexes, 2 * count);
            numbers = Arrays.copyOf(numbers, 2 * count);
            lengths = Arrays.copyOf(lengths, 2 * count);
            trimmed = Arrays.copyOf(trimmed, 2 * count);
        }
        indexes[count] = file.index();
        numbers[count] = file.lineNumber();
        lengths[count] = row.length();
        trimmed[count] = row.trimmedLength();
        indented += trimmed[count] > 0 && row.symbolAt(0) == SymbolTable.BLANK ? 1 : 0;
        widest = Math.max(widest, trimmed[count++]);
    }

    /** Returns the rectangle of a map that has a cell, or blames the first row that does not fit those above. */
    Body body(boolean hasBlankFloor) throws InvalidFileException {
        int[] rows = rows(hasBlankFloor);
        int shortest = Arrays.stream(rows).map(row -> lengths[row]).min().orElseThrow();
        long atEdge = Arrays.stream(rows).filter(row -> trimmed[row] == widest).count();
        boolean isWalledIn = rows.length > 2
                && trimmed[rows[0]] == widest
                && trimmed[rows[rows.length - 1]] == widest
                && indented + rows.length - atEdge <= Math.max(1, rows.length / 3);
        boolean endsAtEdge = hasBlankFloor ? isWalledIn : atEdge == rows.length;
        int width = isTable || endsAtEdge ? widest : Math.max(widest, shortest);
        if (shortest < width) {
            checkShortRows(rows, hasBlankFloor);
        }
        if (isTable && !hasBlankFloor && atEdge < rows.length) {
            blameRow(rows, trimmed);
        }
        if ((long) width * rows.length > FileLimits.MAX_CELLS) {
            throw source.error(FileLimits.tooManyCells(width, rows.length));
        }
        BitSet lines = new BitSet();
        Arrays.stream(rows).forEach(row -> lines.set(indexes[row]));
        return new Body(lines, width, rows.length, shortest < width);
    }

    /** A blank line is a row if it is a row's worth of blank floor. In a drawing, so is any between other rows. */
    private int[] rows(boolean hasBlankFloor) {
        int[] sure = IntStream.range(0, count)
                .filter(line -> trimmed[line] > 0 || (lengths[line] >= widest && (hasBlankFloor || !isTable)))
                .toArray();
        return isTable
                ? sure
                : IntStream.rangeClosed(sure[0], sure[sure.length - 1]).toArray();
    }

    /** An empty line is never filled, as it may as well part two maps. */
    private void checkShortRows(int[] rows, boolean hasBlankFloor) throws InvalidFileException {
        if (!hasBlankFloor) {
            blameRow(rows, isTable ? trimmed : lengths);
        }
        for (int row = 0; row < rows.length; row++) {
            if (trimmed[rows[row]] == 0 && lengths[rows[row]] < widest) {
                throw wrongLength(rows, row, lengths[rows[row]], widest);
            }
        }
    }

    private void blameRow(int[] rows, int[] cells) throws InvalidFileException {
        int least = 0;
        int most = Integer.MAX_VALUE;
        for (int row = 0; row < rows.length; row++) {
            int line = rows[row];
            if (cells[line] < least || trimmed[line] > most) {
                throw wrongLength(rows, row, cells[line], most);
            }
            least = Math.max(least, trimmed[line]);
            most = Math.min(most, cells[line]);
        }
    }

    private InvalidFileException wrongLength(int[] rows, int row, int cells, int expected) {
        return source.error(
                numbers[rows[row]], "row " + row + " has " + counted(cells, "cell") + ", expected " + expected);
    }
}
