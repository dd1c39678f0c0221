package karst.view;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes pictures of one size as a GIF that loops. Only one is drawn at a time. */
public final class Film {
    private static final String GIF_FRAME = "javax_imageio_gif_image_1.0";

    // In hundredths of a second.
    private static final int FRAME = 20;
    private static final int LAST_FRAME = 150;

    private Film() {}

    /** Writes the film, and leaves the stream open. */
    public static void write(List<? extends Picture> frames, OutputStream out) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            writer.setOutput(stream);
            writer.prepareWriteSequence(null);
            for (int index = 0; index < frames.size(); index++) {
                BufferedImage image = GraphicsSheet.render(frames.get(index), 1);
                IIOMetadata timing = timing(writer, image, index == 0, index == frames.size() - 1 ? LAST_FRAME : FRAME);
                writer.writeToSequence(new IIOImage(image, null, timing), null);
                stream.flush();
            }
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }

    private static IIOMetadata timing(ImageWriter writer, BufferedImage image, boolean first, int delay)
            throws IOException {
        IIOMetadataNode root = new IIOMetadataNode(GIF_FRAME);
        root.appendChild(node(
                "GraphicControlExtension",
                "disposalMethod",
                "none",
                "userInputFlag",
                "FALSE",
                "transparentColorFlag",
                "FALSE",
                "transparentColorIndex",
                "0",
                "delayTime",
                String.valueOf(delay)));
        if (first) {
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
