package karst.formats.edges;

import java.io.IOException;
import karst.formats.csv.CsvTable;
import karst.formats.file.InputFile;

/** Picks the reader for an edge list by the file's content. */
public final class EdgeFormats {
    private static final byte[] GZIP = {0x1F, (byte) 0x8B};

    private EdgeFormats() {}

    /** Reads a DIMACS file, or else CSV. */
    public static EdgeTable read(InputFile source) throws IOException {
        if (source.hasSignature(GZIP)) {
            throw source.error("this file is packed with gzip; unpack it first");
        }
        return DimacsReader.recognises(source)
                ? DimacsReader.read(source)
                : new CsvEdgeReader(CsvTable.read(source)).read();
    }
}
