package karst.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Base64;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import karst.maze.Maze;

/** A {@link Surface} that streams SVG as it is drawn on, so that a large map is never held as text. */
final class SvgSurface implements Surface {
    // Both are indexed by the SEG_ constants of PathIterator.
    private static final String SEGMENT_LETTERS = "MLQCZ";
    private static final int[] SEGMENT_NUMBERS = {2, 2, 4, 6, 0};

    private final Writer out;
    private final IdentityHashMap<BufferedImage, Integer> images = new IdentityHashMap<>();

    private SvgSurface(Writer out) {
        this.out = out;
    }

    static void write(Picture picture, OutputStream stream) throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
        out.write("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + picture.width() + "\" height=\""
                + picture.height() + "\" viewBox=\"0 0 " + picture.width() + " " + picture.height() + "\" role=\"img\""
                + " xmlns:xlink=\"http://www.w3.org/1999/xlink\" font-family=\"sans-serif\" text-anchor=\"middle\""
                + " stroke-linecap=\"round\" stroke-linejoin=\"round\">\n");
        out.write("<title>" + escape(picture.title()) + "</title>\n");
        try {
            SvgSurface surface = new SvgSurface(out);
            surface.fill(new Rectangle2D.Double(0, 0, picture.width(), picture.height()), Color.WHITE);
            picture.drawOn(surface);
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
        out.write("</svg>\n");
        out.flush();
    }

    @Override
    public void fill(Shape shape, Color color) {
        path("fill=\"" + hex(color) + "\"", shape);
    }

    @Override
    public void stroke(Shape shape, Color color, double width) {
        path(strokeAttributes(color, width), shape);
    }

    @Override
    public void strokeDashed(Shape shape, Color color, double width, double dash, double gap) {
        String pattern = number(dash, 2) + " " + number(gap, 2);
        path(strokeAttributes(color, width) + " stroke-dasharray=\"" + pattern + "\"", shape);
    }

    private static String strokeAttributes(Color color, double width) {
        return "fill=\"none\" stroke=\"" + hex(color) + "\" stroke-width=\"" + number(width, 2) + "\"";
    }

    @Override
    public void text(String text, double x, double y, TextStyle style) {
        print("<text x=\"" + number(x, 2) + "\" y=\"" + number(y, 2) + "\" font-size=\"" + style.size() + "\""
                + (style.bold() ? " font-weight=\"bold\"" : "") + " fill=\"" + hex(style.color()) + "\">"
                + escape(text) + "</text>\n");
    }

    /** An image is written once, however often it is drawn. */
    @Override
    public void image(BufferedImage image, Rectangle2D square, int degrees) {
        if (images.putIfAbsent(image, images.size()) == null) {
            print("<defs><image id=\"i" + images.get(image) + "\" x=\"-.5\" y=\"-.5\" width=\"1\" height=\"1\""
                    + " preserveAspectRatio=\"none\" xlink:href=\"data:image/png;base64," + base64Of(image)
                    + "\"/></defs>\n");
        }
        print("<use xlink:href=\"#i" + images.get(image) + "\" transform=\"translate(" + number(square.getCenterX(), 2)
                + " "
                + number(square.getCenterY(), 2) + ") rotate(" + degrees + ") scale(" + number(square.getWidth(), 2)
                + " "
                + number(square.getHeight(), 2) + ")\"/>\n");
    }

    private static String base64Of(BufferedImage image) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (ImageOutputStream withoutTemporaryFile = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image, "png", withoutTemporaryFile);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return Base64.getEncoder().encodeToString(png.toByteArray());
    }

    /** Each row is a path of its own, since XML readers limit the length of an attribute. */
    @Override
    public void walls(Maze maze, Rectangle2D bounds, Color color) {
        print("<g transform=\"translate(" + number(bounds.getX(), 2) + " " + number(bounds.getY(), 2) + ") scale("
                + number(bounds.getWidth() / maze.getWidth(), 9) + " "
                + number(bounds.getHeight() / maze.getHeight(), 9) + ")\" fill=\"" + hex(color)
                + "\" shape-rendering=\"crispEdges\">\n");
        for (int row = 0; row < maze.getHeight(); row++) {
            String runs = wallRuns(maze, row);
            if (!runs.isEmpty()) {
                print("<path d=\"" + runs + "\"/>\n");
            }
        }
        print("</g>\n");
    }

    private static String wallRuns(Maze maze, int row) {
        StringBuilder runs = new StringBuilder();
        int length = 0;
        for (int col = 0; col <= maze.getWidth(); col++) {
            if (col < maze.getWidth() && !maze.isOpen(row, col)) {
                length++;
            } else if (length > 0) {
                runs.append("M" + col + " " + row + "v1h-" + length + "v-1z");
                length = 0;
            }
        }
        return runs.toString();
    }

    private void path(String attributes, Shape shape) {
        print("<path " + attributes + " d=\"");
        double[] numbers = new double[6];
        for (PathIterator segments = shape.getPathIterator(null); !segments.isDone(); segments.next()) {
            int kind = segments.currentSegment(numbers);
            StringBuilder segment = new StringBuilder().append(SEGMENT_LETTERS.charAt(kind));
            for (int index = 0; index < SEGMENT_NUMBERS[kind]; index++) {
                segment.append(index == 0 ? "" : " ").append(number(numbers[index], 2));
            }
            print(segment.toString());
        }
        print("\"/>\n");
    }

    private void print(String text) {
        try {
            out.write(text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static String number(double value, int decimals) {
        return BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String hex(Color color) {
        return "#" + HexFormat.of().toHexDigits(color.getRGB()).substring(2)
                + (color.getAlpha() == 255 ? "" : HexFormat.of().toHexDigits((byte) color.getAlpha()));
    }

    /** Keeps text as text. What XML cannot hold at all becomes the replacement character. */
    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]", "\uFFFD");
    }
}
