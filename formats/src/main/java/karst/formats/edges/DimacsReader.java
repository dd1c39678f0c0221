package karst.formats.edges;

import static karst.formats.file.InvalidFileException.quote;
import static karst.text.Texts.counted;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import karst.formats.csv.CsvNumbers;
import karst.formats.file.FileLimits;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.formats.file.LineReader;
import org.jspecify.annotations.Nullable;

/**
 * Reads a graph of the ninth DIMACS challenge: comments that begin with {@code c}, one line {@code p sp VERTICES ARCS},
 * and a line {@code a FROM TO WEIGHT} for each one-way edge. Vertices are numbered from 1.
 */
final class DimacsReader {
    private static final String PROBLEM = "'p sp VERTICES ARCS'";
    private static final String ARC = "'a FROM TO WEIGHT'";

    /** A vertex without arcs takes memory but no room in the file, so a header may claim only so many. */
    private static final int MOST_LONE_VERTICES = 1_000_000;

    private static final int BYTES_PER_VERTEX = 64;
    private static final int BYTES_PER_ARC = 56;
    private static final int MOST_DIGITS = 18;
    private static final int LINES_TO_SAMPLE = 10;

    /** A table may well begin with a vertex called a, c or p, but not with this. */
    private static final Pattern PROBLEM_LINE =
            Pattern.compile("(?i)p\\h+(sp|aux|edge|col|tw|max|min|asn)\\h+\\H+\\h+\\H.*");

    private static final Pattern ARC_LINE = Pattern.compile("(?i)a( +[0-9]+){3}");
    private static final Pattern SEPARATOR = Pattern.compile("[,;|\t]");
    private static final Pattern DECIMAL = Pattern.compile("[-+]?([0-9]+(\\.[0-9]*)?|\\.[0-9]+)([eE][-+]?[0-9]+)?");

    private final LineReader file;
    private final EdgeTable table;
    private int problemLine;
    private long vertexCount;
    private long declaredArcs;

    private DimacsReader(LineReader file, EdgeSettings settings) {
        this.file = file;
        this.table = new EdgeTable(settings);
        table.setDirectedByFormat();
    }

    /** Goes by the first lines that are no comments. The file's name decides only if they could not be CSV either. */
    static boolean recognises(InputFile source) throws IOException {
        List<String> lines = new ArrayList<>();
        try (LineReader file = source.headLines()) {
            for (String line = nextStatement(file);
                    line != null && lines.size() < LINES_TO_SAMPLE;
                    line = nextStatement(file)) {
                lines.add(line);
            }
        }
        return lines.stream().anyMatch(PROBLEM_LINE.asMatchPredicate())
                || (!lines.isEmpty() && lines.stream().allMatch(ARC_LINE.asMatchPredicate()))
                || (source.hasExtension(".gr") && lines.stream().noneMatch(SEPARATOR.asPredicate()));
    }

    static EdgeTable read(InputFile source, EdgeSettings settings) throws IOException {
        if (settings.choosesColumns() || settings.header() != null || Boolean.TRUE.equals(settings.matrix())) {
            throw source.error("this is a DIMACS file, which is no matrix and has no header or columns to choose");
        }
        try (LineReader file = source.lines()) {
            DimacsReader reader = new DimacsReader(file, settings);
            reader.readProblem();
            for (String line = nextStatement(file); line != null; line = nextStatement(file)) {
                reader.readArc(line);
            }
            return reader.finish();
        }
    }

    private static @Nullable String nextStatement(LineReader file) throws IOException {
        String line = file.nextNonBlank();
        while (line != null && "cC#%".indexOf(line.charAt(0)) >= 0) {
            line = file.nextNonBlank();
        }
        return line;
    }

    private void readProblem() throws IOException {
        String line = nextStatement(file);
        if (line == null) {
            throw new InvalidFileException(file.path(), "the file has no line " + PROBLEM);
        }
        List<String> words = wordsOf(line);
        boolean isProblem = words.size() > 1 && words.get(0).equalsIgnoreCase("p");
        if (isProblem && !words.get(1).equalsIgnoreCase("sp")) {
            throw file.error("this is a DIMACS file of the kind " + quote(words.get(1)) + "; expected " + PROBLEM);
        }
        if (!isProblem || words.size() != 4) {
            throw file.error("expected " + PROBLEM + " first, but found " + quote(line));
        }
        problemLine = file.lineNumber();
        vertexCount = wholeNumber(words.get(2));
        declaredArcs = wholeNumber(words.get(3));
        if (vertexCount < 1 || vertexCount > Integer.MAX_VALUE) {
            throw file.error("the number of vertices, " + quote(words.get(2)) + ", is not 1 to " + Integer.MAX_VALUE);
        }
        if (declaredArcs < 0) {
            throw file.error("the number of arcs, " + quote(words.get(3)) + ", is not a whole number");
        }
    }

    private void readArc(String line) throws InvalidFileException {
        List<String> words = wordsOf(line);
        if (words.size() != 4 || !words.get(0).equalsIgnoreCase("a")) {
            throw file.error("expected " + ARC + ", but found " + quote(line));
        }
        if (table.isFull()) {
            FileLimits.checkHeap((long) BYTES_PER_ARC * table.edgeCount(), file.path());
        }
        table.addEdge(vertex(words.get(1)), vertex(words.get(2)), weight(words.get(3)), true);
    }

    private int vertex(String word) throws InvalidFileException {
        long number = wholeNumber(word);
        if (number < 1 || number > vertexCount) {
            throw file.error("vertex " + quote(word) + " is not a number from 1 to " + vertexCount);
        }
        return (int) number - 1;
    }

    private double weight(String word) throws InvalidFileException {
        long whole = wholeNumber(word);
        if (whole >= 0) {
            return (double) whole;
        }
        if (!DECIMAL.matcher(word).matches()) {
            throw file.error("weight " + quote(word) + " is not a number such as 1250 or 2.5");
        }
        double weight = Double.parseDouble(word);
        if (weight < 0) {
            throw file.error("weight " + quote(word) + " is negative; weights must be 0 or more");
        }
        if (weight > CsvNumbers.LARGEST) {
            throw file.error("weight " + quote(word) + " is beyond the limit of 1e100");
        }
        return Math.abs(weight);
    }

    private EdgeTable finish() throws InvalidFileException {
        int arcCount = table.edgeCount();
        if (arcCount != declaredArcs) {
            throw new InvalidFileException(
                    file.path(),
                    problemLine,
                    "this line declares " + counted(declaredArcs, "arc") + ", but the file has " + arcCount
                            + (arcCount < declaredArcs ? "; is it cut off?" : ""));
        }
        if (vertexCount - 2L * arcCount > MOST_LONE_VERTICES) {
            throw new InvalidFileException(
                    file.path(),
                    problemLine,
                    "this line declares " + vertexCount + " vertices for " + counted(arcCount, "arc")
                            + "; the limit is two for each arc, and " + MOST_LONE_VERTICES + " more");
        }
        FileLimits.checkHeap(BYTES_PER_VERTEX * vertexCount + (long) BYTES_PER_ARC * arcCount, file.path());
        for (long vertex = 1; vertex <= vertexCount; vertex++) {
            table.addVertex(Long.toString(vertex));
        }
        return table;
    }

    /** Returns the value of a run of digits, or -1 if the word is anything else or too long. */
    private static long wholeNumber(String word) {
        long value = word.length() <= MOST_DIGITS ? 0 : -1;
        for (int at = 0; at < word.length() && value >= 0; at++) {
            int digit = word.charAt(at) - '0';
            value = digit >= 0 && digit <= 9 ? 10 * value + digit : -1;
        }
        return value;
    }

    /** Splits at any kind of space. A road network has millions of lines, which is too many for a pattern. */
    private static List<String> wordsOf(String line) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= line.length(); at++) {
            if (at == line.length() || line.charAt(at) == '\t' || Character.isSpaceChar(line.charAt(at))) {
                if (at > start) {
                    words.add(line.substring(start, at));
                }
                start = at + 1;
            }
        }
        return words;
    }
}
