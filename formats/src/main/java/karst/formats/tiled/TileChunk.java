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
import java.util.BitSet;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;

/**
 * A rectangle of tiles in a {@link TileLayer}. Tiles that are listed are kept as a bit each. Base64 is kept as it is
 * until the layer is chosen, so no other layer is ever unpacked.
 */
final class TileChunk {
    private static final long MAX_TILE = 0xFFFF_FFFFL;

    /** The four bits above these say how a tile is flipped or turned. */
    private static final int TILE_BITS = 0x0FFF_FFFF;

    private static final int PIECE_BYTES = 1 << 12;

    int left;
    int top;
    int width;
    int height;

    private final InputFile source;
    private final int line;
    private final StringBuilder base64 = new StringBuilder(0);
    private final BitSet occupied = new BitSet();
    private int tiles;

    /** Makes an empty chunk that begins on a line of a file. */
    TileChunk(InputFile source, int line) {
        this.source = source;
        this.line = line;
    }

    long area() {
        return (long) width * height;
    }

    boolean isEmpty() {
        return tiles == 0 && base64.isEmpty();
    }

    /** Adds the next tile, given as a decimal number on a line of the file. */
    void addTile(CharSequence number, int atLine) throws InvalidFileException {
        long tile;
        try {
            tile = Long.parseLong(number, 0, number.length(), 10);
        } catch (NumberFormatException notWhole) {
            tile = -1;
        }
        if (tile < 0 || tile > MAX_TILE) {
            throw source.error(atLine, quote(number.toString()) + " is not the number of a tile");
        }
        add((int) tile);
    }

    private void add(int tile) {
        if ((tile & TILE_BITS) != 0) {
            occupied.set(tiles);
        }
        tiles++;
    }

    void addBase64(String text) {
        text.chars().filter(symbol -> symbol > ' ').forEach(symbol -> base64.append((char) symbol));
    }

    /** Returns where there is a tile, row by row. Memory follows the tiles that are there, whatever the size claims. */
    BitSet unpack(TileLayer layer) throws IOException {
        if (!base64.isEmpty()) {
            try (InputStream in = unpacking(layer)) {
                addAll(in);
            } catch (ZipException | EOFException garbled) {
                throw error(layer, "is damaged: its tiles cannot be unpacked");
            }
        }
        if (tiles != area()) {
            String found = tiles > area() ? "more than " + counted(area(), "tile") : counted(tiles, "tile");
            throw error(layer, "has " + found + ", expected " + width + " x " + height);
        }
        return occupied;
    }

    private InputStream unpacking(TileLayer layer) throws IOException {
        InputStream packed;
        try {
            packed = new ByteArrayInputStream(Base64.getDecoder().decode(base64.toString()));
        } catch (IllegalArgumentException garbled) {
            throw error(layer, "is damaged: its tiles are not in base64");
        }
        return switch (layer.compression) {
            case "" -> packed;
            case "zlib" -> new InflaterInputStream(packed);
            case "gzip" -> new GZIPInputStream(packed);
            default ->
                throw error(
                        layer,
                        "is compressed with " + quote(layer.compression) + "; save it with zlib, with gzip or as CSV");
        };
    }

    /** Stops just past the size that is claimed, so a decompression bomb costs nothing. */
    private void addAll(InputStream in) throws IOException {
        ByteBuffer piece = ByteBuffer.allocate(PIECE_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int count = PIECE_BYTES; count == PIECE_BYTES && tiles <= area(); ) {
            count = in.readNBytes(piece.array(), 0, PIECE_BYTES);
            if (count % Integer.BYTES != 0) {
                throw new EOFException();
            }
            for (int at = 0; at < count; at += Integer.BYTES) {
                add(piece.getInt(at));
            }
        }
    }

    InvalidFileException error(TileLayer layer, String predicate) {
        return source.error(line, "layer " + quote(layer.path()) + " " + predicate);
    }
}
