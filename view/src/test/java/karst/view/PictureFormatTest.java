package karst.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import karst.maze.ChunkedMaze;
import karst.maze.Maze;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Document;

class PictureFormatTest {
    private record Sketch(int width, int height, String title, Consumer<Surface> drawing) implements Picture {
        @Override
        public void drawOn(Surface surface) {
            drawing.accept(surface);
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyWallAndShapeIsWhereItWasDrawn(PictureFormat format) throws IOException {
        Random random = new Random(1);
        Maze maze = ChunkedMaze.of(20, 10, (row, col) -> random.nextBoolean());
        BufferedImage image = render(format, new Sketch(100, 100, "test", surface -> {
            surface.walls(maze, new Rectangle(10, 4, 80, 40), Color.BLUE);
            surface.fill(new Ellipse2D.Double(10, 60, 20, 20), Color.RED);
            surface.stroke(new Line2D.Double(50, 70, 90, 70), Color.GREEN, 6);
        }));

        for (int row = 0; row < 10; row++) {
            for (int col = 0; col < 20; col++) {
                assertThat(colorAt(image, 12 + 4 * col, 6 + 4 * row))
                        .isEqualTo(maze.isOpen(row, col) ? Color.WHITE : Color.BLUE);
            }
        }
        assertThat(colorAt(image, 20, 70)).isEqualTo(Color.RED);
        assertThat(colorAt(image, 11, 61)).isEqualTo(Color.WHITE);
        assertThat(colorAt(image, 70, 71)).isEqualTo(Color.GREEN);
    }

    @Test
    void markupInTextStaysText() throws Exception {
        String text = "</text><script>&amp;\"]]>é";
        Picture picture = new Sketch(
                10,
                10,
                text,
                surface -> surface.text(text + "\u001b\uD800", 5, 5, new TextStyle(9, true, Color.BLACK)));

        Document svg =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(write(PictureFormat.SVG, picture));

        assertThat(svg.getElementsByTagName("script").getLength()).isZero();
        assertThat(svg.getElementsByTagName("title").item(0).getTextContent()).isEqualTo(text);
        assertThat(svg.getElementsByTagName("text").item(0).getTextContent()).isEqualTo(text + "\uFFFD\uFFFD");
    }

    @Test
    void extensionNamesTheFormatInAnyCase() {
        assertThat(PictureFormat.of(Path.of("a.b", "Route.PnG"))).contains(PictureFormat.PNG);
        assertThat(PictureFormat.of(Path.of("route.svg"))).contains(PictureFormat.SVG);
        assertThat(PictureFormat.of(Path.of("svg"))).isEmpty();
    }

    /** Reads a picture back with code that is not ours. */
    private static BufferedImage render(PictureFormat format, Picture picture) throws IOException {
        if (format == PictureFormat.PNG) {
            return ImageIO.read(write(format, picture));
        }
        BufferedImage image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_RGB);
        new SVGLoader()
                .load(write(format, picture), null, LoaderContext.createDefault())
                .render(null, image.createGraphics());
        return image;
    }

    private static InputStream write(PictureFormat format, Picture picture) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        format.write(picture, bytes);
        return new ByteArrayInputStream(bytes.toByteArray());
    }

    private static Color colorAt(BufferedImage image, int percentAcross, int percentDown) {
        return new Color(image.getRGB(image.getWidth() * percentAcross / 100, image.getHeight() * percentDown / 100));
    }
}
