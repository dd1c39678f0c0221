package karst.formats.tiled;

import static karst.formats.file.InvalidFileException.quote;
import static karst.text.Texts.counted;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;

/** A rectangle of tiles in a tile layer. Base64 is kept as it is, and unpacked as a stream whenever it is read. */
final class TileChunk {
    private static final int PIECE_BYTES = 1 << 12;

    /** No tile's number is this long, so no more of one is kept. */
    private static final int LONGEST_NUMBER = 24;

    /** Takes some cells side by side that have the same tile. */
    interface RunVisitor {
        void visit(long row, long col, int length, int gid) throws IOException;
    }

    int left;
    int top;
    int width;
    int height;

    private final InputFile source;
    private final ReadBudget budget;
    private final TiledLayer layer;
    private final int line;
    private final TileRuns listed;
    private final StringBuilder base64 = new StringBuilder(0);

    /** The end of the last piece of CSV, since a number may go on in the next. */
    private final StringBuilder number = new StringBuilder(0);

    /** Makes an empty chunk that begins on a line of a file. */
    TileChunk(InputFile source, ReadBudget budget, TiledLayer layer, int line) {
        this.source = source;
        this.budget = budget;
        this.layer = layer;
        this.line = line;
        this.listed = new TileRuns(budget);
    }

    long area() {
        return (long) width * height;
    }

    boolean isEmpty() {
        return listed.isEmpty() && base64.isEmpty();
    }

    void add(int gid) throws InvalidFileException {
        listed.add(gid);
    }

    /** Adds a piece of CSV that begins on some line. The last piece must end in a comma. */
    void addCsv(String text, int firstLine) throws InvalidFileException {
        int atLine = firstLine;
        for (int index = 0; index < text.length(); index++) {
            char symbol = text.charAt(index);
            if (symbol != ',' && symbol > ' ') {
                number.append(symbol).setLength(Math.min(number.length(), LONGEST_NUMBER));
            } else if (!number.isEmpty()) {
                listed.add(Gid.parse(number, source, atLine));
                number.setLength(0);
            }
            atLine += symbol == '\n' ? 1 : 0;
        }
    }

    void addBase64(String text) throws InvalidFileException {
        budget.keep(2L * text.length());
        budget.checkRoomFor(base64.length());
        text.chars()
                .filter(symbol -> symbol > ' ')
                .forEach(symbol -> base64.append(symbol < 128 ? (char) symbol : '?'));
    }

    /** Visits the tiles row by row, without the empty cells. It stops at the size that is claimed, even in a bomb. */
    void forEachRun(RunVisitor visitor) throws IOException {
        RowSplitter rows = new RowSplitter(visitor);
        listed.forEach(rows);
        if (!base64.isEmpty()) {
            try (InputStream in = unpacking()) {
                readRuns(in, rows);
            } catch (ZipException | EOFException garbled) {
                throw error("is damaged: its tiles cannot be unpacked");
            }
        }
        if (rows.tiles < area()) {
            throw wrongCount(counted(rows.tiles, "tile"));
        }
    }

    private InputStream unpacking() throws IOException {
        byte[] packed;
        try {
            packed = Base64.getDecoder().decode(base64.toString());
        } catch (IllegalArgumentException garbled) {
            throw error("is damaged: its tiles are not in base64");
        }
        return switch (layer.compression) {
            case "" -> new ByteArrayInputStream(packed);
            case "zlib" -> new InflaterInputStream(new ByteArrayInputStream(packed));
            case "gzip" -> new GZIPInputStream(new ByteArrayInputStream(packed));
            case "zstd" ->
                Zstandard.unpack(packed, area() * Integer.BYTES, budget).orElseThrow(this::tooManyTiles);
            default -> throw error("is compressed with " + quote(layer.compression) + ", not zlib, gzip or zstd");
        };
    }

    private static void readRuns(InputStream in, TileRuns.Sink sink) throws IOException {
        ByteBuffer piece = ByteBuffer.allocate(PIECE_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int count = PIECE_BYTES; count == PIECE_BYTES; ) {
            count = in.readNBytes(piece.array(), 0, PIECE_BYTES);
            if (count % Integer.BYTES != 0) {
                throw new EOFException();
            }
            int start = 0;
            for (int at = Integer.BYTES; at <= count; at += Integer.BYTES) {
                if (at == count || piece.getInt(at) != piece.getInt(start)) {
                    sink.accept(piece.getInt(start), (at - start) / Integer.BYTES);
                    start = at;
                }
            }
        }
    }

    private InvalidFileException tooManyTiles() {
        return wrongCount("more than " + counted(area(), "tile"));
    }

    private InvalidFileException wrongCount(String found) {
        return error("has " + found + ", expected " + width + " x " + height);
    }

    InvalidFileException error(String predicate) {
        return source.error(line, "layer " + quote(layer.path()) + " " + predicate);
    }

    /** Gives runs their places, and cuts them at the ends of rows. */
    private final class RowSplitter implements TileRuns.Sink {
        private final RunVisitor visitor;
        private long tiles;

        RowSplitter(RunVisitor visitor) {
            this.visitor = visitor;
        }

        @Override
        public void accept(int gid, int length) throws IOException {
            long end = tiles + length;
            if (end > area()) {
                throw tooManyTiles();
            }
            while (tiles < end && Gid.unflipped(gid) != 0) {
                long col = tiles % width;
                int inRow = (int) Math.min(end - tiles, width - col);
                visitor.visit(top + tiles / width, left + col, inRow, gid);
                tiles += inRow;
            }
            tiles = end;
        }
    }
}
