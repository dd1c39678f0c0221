package karst.formats.edges;

import static karst.formats.edges.MatrixAxes.ABSENT;
import static karst.formats.edges.MatrixCell.BLANK;
import static karst.formats.edges.MatrixCell.INFINITE;
import static karst.formats.edges.MatrixCell.NUMBER;
import static karst.formats.edges.MatrixCell.PLACEHOLDER;
import static karst.formats.edges.MatrixCell.TEXT;
import static karst.formats.edges.MatrixCell.ZERO;
import static karst.formats.file.InvalidFileException.quote;
import static karst.text.Texts.counted;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.formats.csv.CsvNumbers;
import karst.formats.csv.CsvTable;
import karst.formats.csv.CsvTable.Row;
import karst.formats.file.FileLimits;
import karst.formats.file.InvalidFileException;

/**
 * Reads an adjacency matrix: the cell in a row and a column is the weight of the edge from the one to the other. Edges
 * run both ways if the matrix is symmetric or one triangle is left blank, and otherwise one way.
 */
final class MatrixReader {
    private static final int BYTES_PER_CELL = 8;
    private static final int BYTES_PER_EDGE = 64;

    private final CsvTable file;
    private final MatrixLayout layout;
    private final EdgeSettings settings;
    private final EdgeTable table;
    private final CsvNumbers numbers;

    private final List<MatrixAxes.Line> vertices;
    private final int size;
    private final int columnCount;
    private final boolean packed;

    // The kinds of cell above the diagonal, and below it.
    private final Set<MatrixCell> upper = EnumSet.noneOf(MatrixCell.class);
    private final Set<MatrixCell> lower = EnumSet.noneOf(MatrixCell.class);

    private MatrixReader(CsvTable file, MatrixLayout layout, EdgeSettings settings) throws InvalidFileException {
        this.file = file;
        this.layout = layout;
        this.settings = settings;
        this.table = new EdgeTable(settings);
        this.numbers = new CsvNumbers(file, layout.allCells());
        this.vertices = MatrixAxes.of(file, layout, Boolean.TRUE.equals(settings.matrix()));
        this.size = vertices.size();
        vertices.forEach(vertex -> table.addVertex(vertex.name()));
        this.columnCount =
                layout.columnNames().isEmpty() ? size : layout.columnNames().size();
        this.packed = layout.isPackedUpperTriangle(columnCount);
    }

    static EdgeTable read(CsvTable file, MatrixLayout layout, EdgeSettings settings) throws InvalidFileException {
        return new MatrixReader(file, layout, settings).read();
    }

    private EdgeTable read() throws InvalidFileException {
        checkRows();
        surveyCells();
        boolean triangular = hasEdges(upper) != hasEdges(lower);
        // Where the file has a mark of its own for "no edge", a zero is a weight like any other.
        boolean zeroIsAnEdge = Stream.of(upper, lower)
                .anyMatch(half -> hasEdges(half) && (half.contains(INFINITE) || half.contains(PLACEHOLDER)));
        boolean symmetric = !triangular && isSymmetric(zeroIsAnEdge);
        Boolean directed = settings.directed();
        boolean oneWay = directed != null ? directed : triangular ? isOneWayTriangle() : !symmetric;
        boolean hasZeroEdge = addEdges(oneWay, symmetric && !oneWay, zeroIsAnEdge);
        String shape = triangular ? "a triangular" : symmetric ? "a symmetric" : "an asymmetric";
        table.setInterpretation(interpretation(shape, oneWay, hasZeroEdge));
        return table;
    }

    /** Returns whether any edge weighs 0. */
    private boolean addEdges(boolean oneWay, boolean onlyUpperTriangle, boolean zeroIsAnEdge)
            throws InvalidFileException {
        boolean hasZeroEdge = false;
        for (int from = 0; from < size; from++) {
            for (int to = onlyUpperTriangle ? from : 0; to < size; to++) {
                double weight = weight(from, to, zeroIsAnEdge && from != to && hasEdges(from < to ? upper : lower));
                if (!Double.isNaN(weight)) {
                    table.addEdge(from, to, weight, oneWay);
                    hasZeroEdge |= weight == 0;
                }
            }
        }
        return hasZeroEdge;
    }

    private String interpretation(String shape, boolean oneWay, boolean hasZeroEdge) {
        boolean named = layout.namedRows() || !layout.columnNames().isEmpty();
        String zero = hasZeroEdge ? "; 0 is a weight, as another mark means no edge" : "; 0 means no edge";
        return shape + " adjacency matrix of " + counted(size, "vertex", "vertices") + (named ? "" : " named from 0")
                + (oneWay ? ", with one-way edges from row to column" : ", with two-way edges")
                + (upper.contains(ZERO) || lower.contains(ZERO) ? zero : "");
    }

    /** Spaces cannot show where a cell is left out, so there the rows must be whole or make a triangle. */
    private void checkRows() throws InvalidFileException {
        boolean lowerTriangle = IntStream.range(0, layout.rows().size())
                .allMatch(row -> layout.cells(row).size() == layout.cells(0).size() + row);
        boolean mayBeShort = file.separator() != CsvTable.SPACES || packed || lowerTriangle;
        for (int row = 0; row < layout.rows().size(); row++) {
            int cells = layout.cells(row).size();
            if (cells > columnCount || (cells < columnCount && !mayBeShort)) {
                throw file.error(
                        layout.rows().get(row),
                        "the row has " + counted(cells, "cell") + ", and the matrix " + counted(columnCount, "column"));
            }
        }
    }

    private void surveyCells() throws InvalidFileException {
        long cellBytes = BYTES_PER_CELL * (long) size * size;
        FileLimits.checkHeap(cellBytes, file.path());
        long edges = 0;
        for (int from = 0; from < size; from++) {
            for (int to = 0; to < size; to++) {
                MatrixCell kind = MatrixCell.of(cell(from, to));
                if (kind == TEXT) {
                    throw file.error(
                            rowOf(from),
                            "the cell " + quote(cell(from, to)) + " under "
                                    + quote(table.names().get(to)) + " is not a number; for no edge, leave it empty");
                }
                if (from != to) {
                    (from < to ? upper : lower).add(kind);
                }
                edges += kind == NUMBER ? 1 : 0;
            }
        }
        FileLimits.checkHeap(cellBytes + BYTES_PER_EDGE * edges, file.path());
    }

    /**
     * Decides what it means that all edges lie in one triangle. It is half of a table of distances if the other is
     * blank, or has only dashes beside a full one. Infinity, or zeros beside ones, deny that there is a way back.
     */
    private boolean isOneWayTriangle() throws InvalidFileException {
        Set<MatrixCell> filled = hasEdges(upper) ? upper : lower;
        Set<MatrixCell> empty = hasEdges(upper) ? lower : upper;
        if (empty.equals(Set.of(BLANK))
                || (Set.of(BLANK, PLACEHOLDER).containsAll(empty) && filled.equals(Set.of(NUMBER)))) {
            return false;
        }
        if (empty.contains(INFINITE) || layout.isBinary()) {
            return true;
        }
        throw file.error("all edges of this matrix lie on one side of its diagonal, so they may run one way or both;"
                + " give --directed or --undirected");
    }

    private boolean isSymmetric(boolean zeroIsAnEdge) throws InvalidFileException {
        for (int from = 0; from < size; from++) {
            for (int to = 0; to < from; to++) {
                if (!cell(from, to).equals(cell(to, from))
                        && Double.compare(weight(from, to, zeroIsAnEdge), weight(to, from, zeroIsAnEdge)) != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Returns NaN if there is no edge. */
    private double weight(int from, int to, boolean zeroIsAnEdge) throws InvalidFileException {
        MatrixCell kind = MatrixCell.of(cell(from, to));
        if (kind == NUMBER) {
            return numbers.readWeight(rowOf(from), layout.firstField() + place(from, to));
        }
        return kind == ZERO && zeroIsAnEdge ? 0 : Double.NaN;
    }

    private String cell(int from, int to) {
        int place = place(from, to);
        return place < 0 ? "" : rowOf(from).field(layout.firstField() + place);
    }

    /** Returns which of its row's cells joins two vertices; or a negative number, if none does. */
    private int place(int from, int to) {
        int row = vertices.get(from).row();
        int column = vertices.get(to).column();
        if (row == ABSENT || column == ABSENT) {
            return ABSENT;
        }
        return column - (packed ? columnCount - layout.cells(row).size() : 0);
    }

    private Row rowOf(int vertex) {
        return layout.rows().get(vertices.get(vertex).row());
    }

    private static boolean hasEdges(Set<MatrixCell> half) {
        return half.contains(NUMBER);
    }
}
