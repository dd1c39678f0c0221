package karst.formats;

import static karst.formats.FormatException.count;
import static karst.formats.FormatException.quote;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import karst.formats.EdgeList.Edge;
import org.jspecify.annotations.Nullable;

/**
 * Reads a graph of the ninth DIMACS challenge: comments that begin with {@code c}, one line {@code p sp VERTICES ARCS},
 * and a line {@code a FROM TO WEIGHT} for each one-way edge. Vertices are numbered from 1.
 */
final class DimacsGraph {
    private static final String PROBLEM = "'p sp VERTICES ARCS'";
    private static final String ARC = "'a FROM TO WEIGHT'";

    /** A vertex without arcs takes memory but no room in the file, so a header may claim only so many. */
    private static final int MOST_LONE_VERTICES = 1_000_000;

    private static final int BYTES_PER_VERTEX = 64;
    private static final int BYTES_PER_ARC = 56;
    private static final int MOST_DIGITS = 18;
    private static final int LINES_TO_SAMPLE = 10;

    /** A CSV file with tabs may well begin with a vertex called a, c or p, but not with any of this. */
    private static final Pattern TELLING_LINE =
            Pattern.compile("(?i)p\\h+(sp|aux|edge|col|tw|max|min|asn)\\h+\\H+\\h+\\H.*|a( +[0-9]+){3}");

    private static final Pattern SEPARATOR = Pattern.compile("[,;|\t]");
    private static final Pattern DECIMAL = Pattern.compile("[-+]?([0-9]+(\\.[0-9]*)?|\\.[0-9]+)([eE][-+]?[0-9]+)?");

    private final TextFile file;
    private int problemLine;
    private long vertexCount;
    private long declaredArcs;

    // Arc i runs from ends[2i] to ends[2i + 1], counted from 0.
    private int[] ends = new int[32];
    private double[] weights = new double[16];
    private int arcCount;

    private DimacsGraph(TextFile file) {
        this.file = file;
    }

    /** Goes by the first lines that are no comments. The file's name decides only if they could not be CSV either. */
    static boolean recognises(Source source) throws IOException {
        List<String> lines = new ArrayList<>();
        try (TextFile file = source.lines()) {
            for (String line = nextStatement(file);
                    line != null && lines.size() < LINES_TO_SAMPLE;
                    line = nextStatement(file)) {
                lines.add(line);
            }
        }
        return lines.stream().anyMatch(TELLING_LINE.asMatchPredicate())
                || (source.hasExtension(".gr") && lines.stream().noneMatch(SEPARATOR.asPredicate()));
    }

    static EdgeList read(Source source) throws IOException {
        try (TextFile file = source.lines()) {
            DimacsGraph graph = new DimacsGraph(file);
            graph.readProblem();
            for (String line = nextStatement(file); line != null; line = nextStatement(file)) {
                graph.readArc(line);
            }
            return graph.toEdgeList();
        }
    }

    private static @Nullable String nextStatement(TextFile file) throws IOException {
        String line = file.nextContent();
        while (line != null && "cC#%".indexOf(line.charAt(0)) >= 0) {
            line = file.nextContent();
        }
        return line;
    }

    private void readProblem() throws IOException {
        String line = nextStatement(file);
        if (line == null) {
            throw new FormatException(file.path(), "the file has no line " + PROBLEM);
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

    private void readArc(String line) throws FormatException {
        List<String> words = wordsOf(line);
        if (words.size() != 4 || !words.get(0).equalsIgnoreCase("a")) {
            throw file.error("expected " + ARC + ", but found " + quote(line));
        }
        if (arcCount == weights.length) {
            Limits.checkHeap((long) BYTES_PER_ARC * arcCount, file.path());
            ends = Arrays.copyOf(ends, 4 * arcCount);
            weights = Arrays.copyOf(weights, 2 * arcCount);
        }
        ends[2 * arcCount] = vertex(words.get(1));
        ends[2 * arcCount + 1] = vertex(words.get(2));
        weights[arcCount++] = weight(words.get(3));
    }

    private int vertex(String word) throws FormatException {
        long number = wholeNumber(word);
        if (number < 1 || number > vertexCount) {
            throw file.error("vertex " + quote(word) + " is not a number from 1 to " + vertexCount);
        }
        return (int) number - 1;
    }

    private double weight(String word) throws FormatException {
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
        if (weight > Decimals.LARGEST) {
            throw file.error("weight " + quote(word) + " is beyond the limit of 1e100");
        }
        return Math.abs(weight);
    }

    private EdgeList toEdgeList() throws FormatException {
        if (arcCount != declaredArcs) {
            throw new FormatException(
                    file.path(),
                    problemLine,
                    "this line declares " + count(declaredArcs, "arc") + ", but the file has " + arcCount
                            + (arcCount < declaredArcs ? "; is it cut off?" : ""));
        }
        if (vertexCount - 2L * arcCount > MOST_LONE_VERTICES) {
            throw new FormatException(
                    file.path(),
                    problemLine,
                    "this line declares " + vertexCount + " vertices for " + count(arcCount, "arc")
                            + "; the limit is two for each arc, and " + MOST_LONE_VERTICES + " more");
        }
        Limits.checkHeap(BYTES_PER_VERTEX * vertexCount + (long) BYTES_PER_ARC * arcCount, file.path());
        List<String> names = IntStream.rangeClosed(1, (int) vertexCount)
                .mapToObj(Integer::toString)
                .toList();
        List<Edge> edges = IntStream.range(0, arcCount)
                .mapToObj(arc -> new Edge(names.get(ends[2 * arc]), names.get(ends[2 * arc + 1]), weights[arc]))
                .toList();
        return new EdgeList(names, edges, Map.of(), true);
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
