package karst.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CanvasCameraTest {
    private static final Dimension SCREEN = new Dimension(800, 400);
    private static final CanvasCamera FRAMED = new CanvasCamera(new Rectangle2D.Double(10, 20, 100, 100), 1, 0, 0);

    @Test
    void framedAreaFitsTheShorterSideAndIsCentred() {
        assertThat(FRAMED.worldToScreen(SCREEN)
                        .createTransformedShape(FRAMED.framed())
                        .getBounds2D())
                .isEqualTo(new Rectangle2D.Double(200, 0, 400, 400));
    }

    @Property(tries = 200, seed = "1")
    void pointUnderThePointerFollowsADragAndStaysThroughAZoom(
            @ForAll @IntRange(max = 800) int x,
            @ForAll @IntRange(max = 400) int y,
            @ForAll @DoubleRange(min = 0.01, max = 100) double factor) {
        Point2D grabbed = FRAMED.toWorld(new Point(x, y), SCREEN);
        Point dropped = new Point(x + 30, y - 50);

        CanvasCamera after = FRAMED.dragged(30, -50, SCREEN).zoomed(factor, dropped, SCREEN, 10);

        assertThat(after.worldToScreen(SCREEN).transform(grabbed, null).distance(dropped))
                .isLessThan(1e-6);
        assertThat(after.zoom()).isEqualTo(Math.min(factor, 10));
    }
}
