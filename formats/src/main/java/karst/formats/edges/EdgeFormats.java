package karst.formats.edges;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import karst.formats.csv.CsvTable;
import karst.formats.file.InputFile;

/** Picks the reader for an edge list by the file's content. */
public final class EdgeFormats {
    private static final byte[] GZIP = {0x1F, (byte) 0x8B};
    private static final byte[] ZIP = {'P', 'K', 3, 4};
    private static final String SAVE_AS_CSV = ", which Karst does not read; save its edges as CSV";
    private static final String TGF = "this is Trivial Graph Format" + SAVE_AS_CSV;

    /** A format that could pass for a table, and how its text begins after any comments. */
    private record Foreign(Pattern opening, String refusal) {
        Foreign(String opening, String refusal) {
            this(Pattern.compile("(?is)(?:\\s++|(?://|#|%)[^\\r\\n]*+|/\\*.*?\\*/)*+(?:" + opening + ")"), refusal);
        }

        void refuse(InputFile source) throws IOException {
            if (opening.matcher(source.headText()).lookingAt()) {
                throw source.error(refusal);
            }
        }
    }

    private static final List<Foreign> FOREIGN = List.of(
            new Foreign(
                    "(?:strict\\s++)?(?:di)?graph\\s*+(?:\"[^\"]*+\"|[\\p{L}\\p{N}_.]++)?\\s*+\\{(?!'|\\}\\s*+\\S)",
                    "this is Graphviz's DOT, which Karst only writes; give it the edges as CSV"),
            new Foreign("<(?:\\?xml|graphml|gexf)", "this is XML, such as GraphML or GEXF" + SAVE_AS_CSV),
            new Foreign("(?:(?:creator|version)\\h[^\\r\\n]*+\\s++)*+graph\\s*+\\[", "this is GML" + SAVE_AS_CSV),
            new Foreign("\\*(?:vertices|network)\\s", "this is a Pajek file" + SAVE_AS_CSV),
            new Foreign("(?:\\d++(?:\\h++[^\\d\\s][^\\r\\n]*+)?\\h*+\\R){2,}+#\\h*+\\R\\d++\\h++\\d", TGF));

    private static final Foreign JSON =
            new Foreign("\\{\\s*+\"|\\[\\s*+[\\[{]", "this is JSON or a nested list" + SAVE_AS_CSV);

    private EdgeFormats() {}

    /** Reads a DIMACS file, an adjacency matrix, or a table with a row for each edge. */
    public static EdgeTable read(InputFile source, EdgeSettings settings) throws IOException {
        refuseOtherFormats(source);
        if (DimacsReader.recognises(source)) {
            return DimacsReader.read(source, settings);
        }
        if (NetworkxParser.recognises(source) && !Boolean.TRUE.equals(settings.matrix())) {
            return CsvEdgeReader.read(NetworkxParser.parse(source), settings);
        }
        Notation notation = Notation.of(source.headText());
        if (notation == Notation.ADJACENCY_LIST || source.hasExtension(".adjlist")) {
            throw source.error("this is an adjacency list" + SAVE_AS_CSV);
        }
        if (notation != Notation.BRACKETS) {
            JSON.refuse(source);
        }
        CsvTable file = CsvTable.read(source, notation::toRow);
        Optional<MatrixLayout> matrix = MatrixFinder.find(file, settings);
        return matrix.isPresent()
                ? MatrixReader.read(file, matrix.get(), settings)
                : CsvEdgeReader.read(HeaderFinder.split(file, settings), settings);
    }

    private static void refuseOtherFormats(InputFile source) throws IOException {
        if (source.hasSignature(GZIP)) {
            throw source.error("this file is packed with gzip; unpack it first");
        }
        if (source.hasSignature(ZIP) && !source.isText()) {
            throw source.error("this is a workbook or a zip archive; save the sheet as CSV, or unpack it");
        }
        if (source.hasExtension(".tgf")) {
            throw source.error(TGF);
        }
        for (Foreign format : FOREIGN) {
            format.refuse(source);
        }
    }
}
