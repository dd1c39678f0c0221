package karst.formats.tiled;

import static karst.formats.file.InvalidFileException.quote;

import karst.formats.file.InputFile;
import karst.formats.file.InvalidFileException;
import karst.formats.map.SymbolSet;

/** Tiled's global tile ids: 32 bits, of which the highest four say how the tile is flipped. Zero is no tile. */
final class Gid {
    static final int FLIPPED_HORIZONTALLY = 1 << 31;
    static final int FLIPPED_VERTICALLY = 1 << 30;
    static final int FLIPPED_DIAGONALLY = 1 << 29;

    private static final int TILE_BITS = 0x0FFF_FFFF;

    private Gid() {}

    /** Parses a decimal number on a line of a file. */
    static int parse(CharSequence number, InputFile source, int line) throws InvalidFileException {
        try {
            return Integer.parseUnsignedInt(number, 0, number.length(), 10);
        } catch (NumberFormatException notWhole) {
            throw source.error(line, quote(number.toString()) + " is not the number of a tile");
        }
    }

    static int unflipped(int gid) {
        return gid & TILE_BITS;
    }

    /** Returns another tile, flipped as a gid is. */
    static int withTile(int gid, int tile) {
        return (gid & ~TILE_BITS) | unflipped(tile);
    }

    /** Tells whether a user has named a tile, with its flips or without. */
    static boolean isIn(SymbolSet named, int gid) {
        return named.hasNumber(unflipped(gid)) || named.hasNumber(Integer.toUnsignedLong(gid));
    }
}
