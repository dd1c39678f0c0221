package karst.formats.image;

import java.io.IOException;
import java.util.regex.Pattern;
import karst.formats.file.FileLimits;
import karst.formats.file.InputFile;

/** The pixels of a Netpbm file, which are read from it at each scan and never held. */
final class NetpbmPixels implements Pixels {
    private static final int LARGEST_MAXVAL = 65_535;

    /** The comments of ROS's map savers and of Cartographer. */
    private static final Pattern MAPPER = Pattern.compile("map_saver|Map_generator|Cartographer");

    private final InputFile source;
    private final Header header;

    /** The magic is 1 or 4 for a PBM, 2 or 5 for a PGM, and 3 or 6 for a PPM. */
    private record Header(int magic, int width, int height, int maxval, String comments) {

        static Header read(NetpbmScanner in) throws IOException {
            int magic = in.nextMagic();
            int width = in.nextNumber("the width", 1, Integer.MAX_VALUE);
            int height = in.nextNumber("the height", 1, Integer.MAX_VALUE);
            int maxval = magic % 3 == 1 ? 1 : in.nextNumber("the highest grey", 1, LARGEST_MAXVAL);
            in.skipEndOfHeader();
            return new Header(magic, width, height, maxval, in.comments());
        }

        boolean isPlain() {
            return magic <= 3;
        }

        boolean isBitmap() {
            return magic % 3 == 1;
        }

        boolean isColour() {
            return magic % 3 == 0;
        }
    }

    private NetpbmPixels(InputFile source, Header header) {
        this.source = source;
        this.header = header;
    }

    /** Reads the header, and refuses a size that is over the limit, or that the file is too short for. */
    static NetpbmPixels of(InputFile source) throws IOException {
        try (NetpbmScanner in = new NetpbmScanner(source)) {
            Header header = Header.read(in);
            long pixels = (long) header.width * header.height;
            if (pixels > FileLimits.MAX_CELLS) {
                throw source.error(FileLimits.tooManyCells(header.width, header.height));
            }
            if (pixels > source.size() * (header.isBitmap() ? Byte.SIZE : 1)) {
                throw source.error("the picture has fewer pixels than the " + header.width + " x " + header.height
                        + " of its header");
            }
            return new NetpbmPixels(source, header);
        }
    }

    @Override
    public int width() {
        return header.width;
    }

    @Override
    public int height() {
        return header.height;
    }

    @Override
    public boolean isBilevel() {
        return header.isBitmap();
    }

    @Override
    public boolean isSignedByMapper() {
        return MAPPER.matcher(header.comments).find();
    }

    @Override
    public long heapBytes() {
        return 0;
    }

    @Override
    public void scan(GreyScale scale, Visitor visitor) throws IOException {
        int[] greys = scale.shadesOfGreys(header.maxval);
        int[] shades = new int[PIECE];
        try (NetpbmScanner in = new NetpbmScanner(source)) {
            Header.read(in);
            for (int row = 0; row < height(); row++) {
                for (int left = 0; left < width(); left += PIECE) {
                    int count = Math.min(PIECE, width() - left);
                    if (header.isBitmap()) {
                        readBits(in, greys, shades, count);
                    } else {
                        readSamples(in, scale, greys, shades, count, row);
                    }
                    visitor.visit(row, left, shades, count);
                }
            }
            if (!in.isFinished()) {
                throw source.error("the picture goes on after the " + width() + " x " + height() + " of its header");
            }
        }
    }

    /** In a PBM 1 is black. Each raw row starts a new byte, and so does each piece. */
    private void readBits(NetpbmScanner in, int[] greys, int[] shades, int count) throws IOException {
        int bits = 0;
        for (int pixel = 0; pixel < count; pixel++) {
            if (header.isPlain()) {
                shades[pixel] = greys[1 - in.nextBit()];
            } else {
                bits = pixel % Byte.SIZE == 0 ? in.nextByte() : bits << 1;
                shades[pixel] = greys[(bits & 0x80) == 0 ? 1 : 0];
            }
        }
    }

    private void readSamples(NetpbmScanner in, GreyScale scale, int[] greys, int[] shades, int count, int row)
            throws IOException {
        int full = header.maxval;
        for (int pixel = 0; pixel < count; pixel++) {
            shades[pixel] = header.isColour()
                    ? scale.shadeOf(nextSample(in, row), nextSample(in, row), nextSample(in, row), full, full)
                    : greys[nextSample(in, row)];
        }
    }

    private int nextSample(NetpbmScanner in, int row) throws IOException {
        if (header.isPlain()) {
            return in.nextNumber("a pixel", 0, header.maxval);
        }
        int sample = header.maxval > GreyScale.WHITE ? (in.nextByte() << Byte.SIZE) | in.nextByte() : in.nextByte();
        if (sample > header.maxval) {
            throw source.error("a pixel of row " + row + " is outside 0 to " + header.maxval);
        }
        return sample;
    }
}
