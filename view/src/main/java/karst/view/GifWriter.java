package karst.view;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes an animated GIF that loops. Frames are of one size, and only the rectangle that changed is stored. */
public final class GifWriter implements AutoCloseable {
    private static final String GIF_FRAME = "javax_imageio_gif_image_1.0";

    // In hundredths of a second.
    private static final int FRAME = 20;
    private static final int LAST_FRAME = 150;

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream stream;
    private @Nullable BufferedImage previous;

    private GifWriter(OutputStream out) {
        stream = new MemoryCacheImageOutputStream(out);
    }

    /** Tells whether a file's extension names a GIF, in any letter case. */
    public static boolean isGif(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".gif");
    }

    /** Begins an animation. Closing it leaves the stream open. */
    public static GifWriter on(OutputStream out) throws IOException {
        GifWriter gif = new GifWriter(out);
        gif.writer.setOutput(gif.stream);
        gif.writer.prepareWriteSequence(null);
        return gif;
    }

    /** Writes an animation of pictures at an even pace. Only one is drawn at a time. */
    public static void write(List<? extends Picture> frames, OutputStream out) throws IOException {
        try (GifWriter gif = on(out)) {
            for (int index = 0; index < frames.size(); index++) {
                gif.add(GraphicsSurface.render(frames.get(index), 1), index == frames.size() - 1 ? LAST_FRAME : FRAME);
            }
        }
    }

    /** Adds a frame that stays for so many hundredths of a second. The image must not change afterwards. */
    public void add(BufferedImage image, int hundredths) throws IOException {
        Rectangle area =
                previous == null ? new Rectangle(image.getWidth(), image.getHeight()) : changed(previous, image);
        BufferedImage patch = new BufferedImage(area.width, area.height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = patch.createGraphics();
        graphics.drawImage(image, -area.x, -area.y, null);
        graphics.dispose();
        writer.writeToSequence(new IIOImage(patch, null, describe(patch, area, hundredths)), null);
        stream.flush();
        previous = image;
    }

    @Override
    public void close() throws IOException {
        try (stream) {
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }

    /** A frame cannot be empty, so if nothing has changed this is one pixel. */
    private static Rectangle changed(BufferedImage before, BufferedImage after) {
        int width = after.getWidth();
        Rectangle area = new Rectangle(-1, -1);
        for (int y = 0; y < after.getHeight(); y++) {
            int[] old = before.getRGB(0, y, width, 1, null, 0, width);
            int[] now = after.getRGB(0, y, width, 1, null, 0, width);
            int first = Arrays.mismatch(old, now);
            if (first >= 0) {
                int last = width - 1;
                while (old[last] == now[last]) {
                    last--;
                }
                area.add(new Rectangle(first, y, last - first + 1, 1));
            }
        }
        return area.isEmpty() ? new Rectangle(1, 1) : area;
    }

    private IIOMetadata describe(BufferedImage image, Rectangle area, int delay) throws IOException {
        IIOMetadataNode root = new IIOMetadataNode(GIF_FRAME);
        root.appendChild(node(
                "ImageDescriptor",
                "imageLeftPosition",
                String.valueOf(area.x),
                "imageTopPosition",
                String.valueOf(area.y),
                "imageWidth",
                String.valueOf(area.width),
                "imageHeight",
                String.valueOf(area.height),
                "interlaceFlag",
                "FALSE"));
        root.appendChild(node(
                "GraphicControlExtension",
                "disposalMethod",
                "doNotDispose",
                "userInputFlag",
                "FALSE",
                "transparentColorFlag",
                "FALSE",
                "transparentColorIndex",
                "0",
                "delayTime",
                String.valueOf(delay)));
        if (previous == null) {
            IIOMetadataNode loop =
                    node("ApplicationExtension", "applicationID", "NETSCAPE", "authenticationCode", "2.0");
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(node("ApplicationExtensions")).appendChild(loop);
        }
        // Setting the whole tree drops the default palette, so that the writer makes one to suit the frame.
        IIOMetadata metadata = writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(image), null);
        metadata.setFromTree(GIF_FRAME, root);
        return metadata;
    }

    private static IIOMetadataNode node(String name, String... attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        for (int at = 0; at < attributes.length; at += 2) {
            node.setAttribute(attributes[at], attributes[at + 1]);
        }
        return node;
    }
}
