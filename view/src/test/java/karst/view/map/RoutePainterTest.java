package karst.view.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import karst.maze.Cell;
import karst.view.GraphicsSurface;
import org.junit.jupiter.api.Test;

class RoutePainterTest {
    private static final int FAR = 2_000_000_000;
    private static final int PIXELS = 20;
    private static final RouteStyle STYLE = new RouteStyle(Color.RED, Color.BLUE, Color.WHITE, false);

    /** Five cells a side, with row and column {@code FAR} in the middle. */
    private final Viewport viewport = new Viewport(new Rectangle2D.Double(FAR - 2, FAR - 2, 5, 5), PIXELS);

    private final BufferedImage image = new BufferedImage(5 * PIXELS, 5 * PIXELS, BufferedImage.TYPE_INT_RGB);

    @Test
    void aRouteOfBillionsOfPixelsTurnsInItsOwnCell() {
        painter(1).route(List.of(new Cell(FAR, 0), new Cell(FAR, FAR), new Cell(0, FAR)), false);

        assertThat(List.of(colourAt(2, 0), colourAt(2, 2), colourAt(0, 2))).containsOnly(Color.RED);
        assertThat(List.of(colourAt(2, 3), colourAt(3, 2), colourAt(1, 1))).containsOnly(Color.BLACK);
    }

    @Test
    void aLargeMoverSweepsIntoViewFromARouteOutsideIt() {
        painter(10).sweep(RouteLegs.straight(new Cell(FAR - 10, 0), new Cell(FAR - 10, FAR + 100), WrapAround.NONE));

        assertThat(colourAt(1, 2)).isEqualTo(Color.BLUE);
        assertThat(colourAt(2, 2)).isEqualTo(Color.BLACK);
    }

    private RoutePainter painter(int moverSize) {
        return new RoutePainter(
                new GraphicsSurface(image.createGraphics()),
                viewport,
                STYLE,
                new Footprint(moverSize, moverSize),
                WrapAround.NONE);
    }

    private Color colourAt(int row, int col) {
        return new Color(image.getRGB(col * PIXELS + PIXELS / 2, row * PIXELS + PIXELS / 2));
    }
}
