package karst.actors.art;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import karst.view.Sprite;
import org.jspecify.annotations.Nullable;

/** An LRU cache of one picture file's square images, at any size and tint. */
final class TintedImageCache {
    private static final int LARGEST_SIDE = 1_024;
    private static final int MOST_PIXELS_KEPT = 4 << 20;

    private final IntFunction<BufferedImage> source;
    private final Map<Key, BufferedImage> cache = new LinkedHashMap<>(16, 0.75f, true);
    private int cachedPixels;

    private record Key(int side, @Nullable Color tint) {}

    private TintedImageCache(IntFunction<BufferedImage> source) {
        this.source = source;
    }

    static TintedImageCache read(URL file) throws IOException {
        if (file.getPath().endsWith(".svg")) {
            return new TintedImageCache(Sprite.read(file)::toImage);
        }
        try (InputStream bytes = file.openStream()) {
            BufferedImage original = ImageIO.read(new MemoryCacheImageInputStream(bytes));
            if (original == null) {
                throw new IOException("not a GIF or PNG image");
            }
            return new TintedImageCache(side -> fitted(original, side));
        } catch (IOException damaged) {
            throw new IOException(file + ": " + damaged.getMessage(), damaged);
        }
    }

    synchronized BufferedImage image(int wantedSide, @Nullable Color tint) {
        int side = Math.max(1, Math.min(LARGEST_SIDE, wantedSide));
        BufferedImage image = cache.get(new Key(side, tint));
        if (image == null) {
            image = tint == null ? source.apply(side) : tinted(image(side, null), tint);
            cache.put(new Key(side, tint), image);
            cachedPixels += costOf(side);
            for (Iterator<Key> oldest = cache.keySet().iterator(); cachedPixels > MOST_PIXELS_KEPT; oldest.remove()) {
                cachedPixels -= costOf(oldest.next().side());
            }
        }
        return image;
    }

    /** Even a tiny image has objects around it. */
    private static int costOf(int side) {
        return side * side + 256;
    }

    /** Scales the longer side to fit, and centres the other. */
    private static BufferedImage fitted(BufferedImage original, int side) {
        double scale = (double) side / Math.max(original.getWidth(), original.getHeight());
        int width = (int) Math.max(1, Math.round(original.getWidth() * scale));
        int height = (int) Math.max(1, Math.round(original.getHeight() * scale));
        BufferedImage square = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = square.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
        Image smooth = scale < 0.5 ? original.getScaledInstance(width, height, Image.SCALE_AREA_AVERAGING) : original;
        graphics.drawImage(smooth, (side - width) / 2, (side - height) / 2, width, height, null);
        graphics.dispose();
        return square;
    }

    /** Black and white stay as they are, and mid-grey becomes the tint. */
    private static BufferedImage tinted(BufferedImage plain, Color tint) {
        int side = plain.getWidth();
        int[] pixels = plain.getRGB(0, 0, side, side, null, 0, side);
        for (int at = 0; at < pixels.length; at++) {
            int red = (pixels[at] >> 16) & 0xFF;
            int green = (pixels[at] >> 8) & 0xFF;
            int blue = pixels[at] & 0xFF;
            double light = (0.30 * red + 0.59 * green + 0.11 * blue) / 255;
            double weight = 4 * light * (1 - light);
            pixels[at] = (pixels[at] & 0xFF000000)
                    | blend(red, tint.getRed(), weight) << 16
                    | blend(green, tint.getGreen(), weight) << 8
                    | blend(blue, tint.getBlue(), weight);
        }
        BufferedImage tinted = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        tinted.setRGB(0, 0, side, side, pixels, 0, side);
        return tinted;
    }

    private static int blend(int from, int to, double weight) {
        return (int) Math.round(from + weight * (to - from));
    }
}
