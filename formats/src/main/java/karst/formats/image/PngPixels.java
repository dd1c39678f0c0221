package karst.formats.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The pixels of a decoded PNG. Samples are taken as stored: {@code getRGB} would brighten grey as linear light. */
record PngPixels(BufferedImage image) implements Pixels {

    /** Gives the shade of the pixel whose samples begin at an index. */
    private interface Shader {
        int shadeAt(int[] samples, int at);
    }

    @Override
    public int width() {
        return image.getWidth();
    }

    @Override
    public int height() {
        return image.getHeight();
    }

    @Override
    public boolean isBilevel() {
        return image.getColorModel() instanceof IndexColorModel palette
                && Arrays.stream(shadesOf(palette, GreyScale.LUMA))
                        .allMatch(shade -> shade == 0 || shade == GreyScale.WHITE);
    }

    @Override
    public boolean isSignedByMapper() {
        return false;
    }

    @Override
    public long heapBytes() {
        DataBuffer buffer = image.getRaster().getDataBuffer();
        return (long) buffer.getSize() * DataBuffer.getDataTypeSize(buffer.getDataType()) / Byte.SIZE;
    }

    @Override
    public void scan(GreyScale scale, Visitor visitor) {
        Raster raster = image.getRaster();
        Shader shader = shaderFor(scale);
        int bands = raster.getNumBands();
        int[] samples = new int[PIECE * bands];
        int[] shades = new int[PIECE];
        for (int row = 0; row < height(); row++) {
            for (int left = 0; left < width(); left += PIECE) {
                int count = Math.min(PIECE, width() - left);
                raster.getPixels(left, row, count, 1, samples);
                for (int pixel = 0; pixel < count; pixel++) {
                    shades[pixel] = shader.shadeAt(samples, pixel * bands);
                }
                visitor.visit(row, left, shades, count);
            }
        }
    }

    private Shader shaderFor(GreyScale scale) {
        int bands = image.getRaster().getNumBands();
        int full = (1 << image.getSampleModel().getSampleSize(0)) - 1;
        if (bands == 1) {
            int[] shades = image.getColorModel() instanceof IndexColorModel palette
                    ? shadesOf(palette, scale)
                    : scale.shadesOfGreys(full);
            return (samples, at) -> shades[samples[at]];
        }
        int step = bands < 3 ? 0 : 1;
        boolean opaque = !image.getColorModel().hasAlpha();
        return (samples, at) -> scale.shadeOf(
                samples[at], samples[at + step], samples[at + 2 * step], opaque ? full : samples[at + bands - 1], full);
    }

    private static int[] shadesOf(IndexColorModel palette, GreyScale scale) {
        return IntStream.range(0, 1 << palette.getPixelSize())
                .map(index -> scale.shadeOf(
                        palette.getRed(index),
                        palette.getGreen(index),
                        palette.getBlue(index),
                        palette.getAlpha(index),
                        GreyScale.WHITE))
                .toArray();
    }
}
