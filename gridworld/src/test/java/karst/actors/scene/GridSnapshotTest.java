package karst.actors.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import info.gridworld.actor.Bug;
import info.gridworld.grid.BoundedGrid;
import info.gridworld.grid.Grid;
import info.gridworld.grid.Location;
import info.gridworld.grid.UnboundedGrid;
import info.gridworld.gui.AbstractDisplay;
import info.gridworld.gui.ImageDisplay;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import javax.imageio.ImageIO;
import karst.view.GraphicsSurface;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class GridSnapshotTest {
    private static final int CELL = 40;
    private static final Color FLOOR = GridPalette.LIGHT.floor();

    /** Its picture is twice as wide as high: white in the west, grey in the middle, black in the east. */
    private static class Crab {
        Color color;
        int direction;
        String suffix;

        public Color getColor() {
            return color;
        }

        public int getDirection() {
            return direction;
        }

        public String getImageSuffix() {
            return suffix;
        }
    }

    /** It has a display of its own, which wins over the picture that it inherits. */
    private static final class Hermit extends Crab {}

    static final class HermitDisplay extends AbstractDisplay {
        @Override
        public void draw(Object obj, Component comp, Graphics2D g2) {
            g2.setColor((Color) getProperty(obj, "color"));
            g2.fill(new Rectangle2D.Double(-0.5, -0.5, 1, 0.5));
        }
    }

    private record Sign(String getText, Color getColor) {}

    @BeforeAll
    static void drawPictures() throws Exception {
        Path folder = Path.of(GridSnapshotTest.class
                        .getResource("GridSnapshotTest.class")
                        .toURI())
                .getParent();
        BufferedImage crab = new BufferedImage(80, 40, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = crab.createGraphics();
        graphics.setColor(new Color(0x808080));
        graphics.fillRect(20, 0, 40, 40);
        graphics.setColor(Color.WHITE);
        graphics.fillRect(0, 0, 20, 40);
        ImageIO.write(crab, "gif", folder.resolve("GridSnapshotTest$Crab.gif").toFile());
        ImageIO.write(
                new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("GridSnapshotTest$Crab_hiding.png").toFile());
        Files.writeString(
                folder.resolve("GridSnapshotTest$Crab_green.svg"),
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><path d='M0 0H1V1H0z' fill='#0f0'/></svg>");
    }

    @Test
    void pictureIsFittedTintedAndTurned() {
        Crab crab = new Crab() {};
        assertThat(at(crab, 20, 20)).isEqualTo(new Color(0x808080));
        assertThat(at(crab, 20, 4)).isEqualTo(FLOOR);

        crab.color = Color.RED;
        crab.direction = 90;

        assertThat(at(crab, 20, 4)).isEqualTo(Color.WHITE);
        assertThat(at(crab, 20, 20)).isEqualTo(Color.RED);
        assertThat(at(crab, 20, 36)).isEqualTo(Color.BLACK);
    }

    @Test
    void suffixChoosesAnotherPictureOfAnyKindOrElseTheUsualOne() {
        Crab crab = new Crab();
        crab.suffix = "_hiding";
        assertThat(at(crab, 20, 20)).isEqualTo(Color.BLACK);
        crab.suffix = "_green";
        assertThat(at(crab, 20, 20)).isEqualTo(Color.GREEN);
        crab.suffix = "_missing";
        assertThat(at(crab, 20, 20)).isEqualTo(new Color(0x808080));
    }

    @Test
    void displayDrawsOnATurnedUnitSquare() {
        Hermit hermit = new Hermit();
        hermit.color = Color.BLUE;
        hermit.direction = 90;

        assertThat(at(hermit, 30, 35)).isEqualTo(Color.BLUE);
        assertThat(at(hermit, 10, 5)).isEqualTo(FLOOR);
    }

    @Test
    void imageDisplayDrawsAClassesPictureAndNeedsOne() throws IOException {
        BufferedImage image = new BufferedImage(CELL, CELL, BufferedImage.TYPE_INT_RGB);

        new ImageDisplay(Bug.class).draw(new Bug(Color.GREEN), null, image.createGraphics(), new Rectangle(CELL, CELL));

        assertThat(image.getRGB(0, 0, CELL, CELL, null, 0, CELL)).contains(Color.GREEN.getRGB());
        assertThatIOException().isThrownBy(() -> new ImageDisplay(Hermit.class));
    }

    @Test
    void occupantWithoutAPictureIsTextOnItsColour() {
        assertThat(OccupantRenderers.graphicOf("123456789", CELL))
                .isEqualTo(new CellGraphic.Label(null, "12345678...", null));
        assertThat(OccupantRenderers.graphicOf(Color.RED, CELL))
                .isEqualTo(new CellGraphic.Label(Color.RED, "", Color.BLACK));
        assertThat(OccupantRenderers.graphicOf(new Sign("Q", Color.BLACK), CELL))
                .isEqualTo(new CellGraphic.Label(Color.BLACK, "Q", Color.WHITE));
    }

    @Test
    void onlyWhatIsInViewIsLookedAt() {
        AtomicInteger looks = new AtomicInteger();
        Object watched = new Object() {
            @Override
            public String toString() {
                return "" + looks.incrementAndGet();
            }
        };
        Grid<Object> grid = new UnboundedGrid<>();
        for (int col = -50_000; col < 50_000; col++) {
            grid.put(new Location(0, col), watched);
        }

        GridSnapshot.of(grid, new Rectangle2D.Double(-2.5, -2, 7, 5), CELL, GridSnapshot.empty());

        assertThat(looks).hasValue(8);
    }

    @Test
    void invalidCellIsGreyAndAGiantGridShowsDots() {
        Grid<Object> holed = new BoundedGrid<>(1, 1) {
            @Override
            public boolean isValid(Location loc) {
                return false;
            }
        };
        Grid<Object> giant = new BoundedGrid<>(1_000_000, 1_000_000);
        giant.put(new Location(500_000, 500_000), new Bug());

        assertThat(new Color(paint(holed).getRGB(20, 20))).isEqualTo(GridPalette.LIGHT.invalid());
        assertThat(new Color(paint(giant).getRGB(20, 20))).isEqualTo(Color.RED);
    }

    private static Color at(Object occupant, int x, int y) {
        Grid<Object> grid = new BoundedGrid<>(1, 1);
        grid.put(new Location(0, 0), occupant);
        return new Color(paint(grid).getRGB(x, y));
    }

    private static BufferedImage paint(Grid<?> grid) {
        Rectangle2D all = GridFraming.extentOf(grid);
        double cell = CELL / all.getWidth();
        BufferedImage image = new BufferedImage(CELL, CELL, BufferedImage.TYPE_INT_RGB);
        new SnapshotPainter(all, cell, GridPalette.LIGHT)
                .paint(
                        GridSnapshot.of(grid, all, (int) cell, GridSnapshot.empty()),
                        new GraphicsSurface(image.createGraphics()));
        return image;
    }
}
