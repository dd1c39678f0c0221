package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import karst.app.testing.Desk;
import karst.app.testing.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

class RunPicturesTest {
    private static final int GREEN = 0x00FF00;

    @TempDir
    Path folder;

    private Path program;

    /** A walker, whose picture beside it is all mid-grey, goes east one cell in each step and exits in the fourth. */
    @BeforeEach
    void writeProgram() throws IOException {
        Files.writeString(
                folder.resolve("Walker.svg"),
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'>"
                        + "<path d='M0 0H1V1H0z' fill='#808080'/></svg>");
        program = Files.writeString(folder.resolve("Walker.java"), """
                import info.gridworld.actor.*;
                import info.gridworld.grid.*;
                public class Walker extends Actor {
                    public void act() {
                        if (getLocation().getCol() == 3) System.exit(0);
                        moveTo(getLocation().getAdjacentLocation(Location.EAST));
                    }
                    public static void main(String[] args) {
                        ActorWorld world = new ActorWorld(new BoundedGrid<>(1, 4));
                        Walker walker = new Walker();
                        walker.setColor(java.awt.Color.GREEN);
                        world.add(new Location(0, 0), walker);
                        world.show();
                    }
                }
                """);
    }

    @Test
    void pngShowsTheLastMomentInPlaceOfTheTable() throws IOException {
        Path png = folder.resolve("world.png");

        assertThat(karst("run", program, "--steps", 2, "--seed", 1, "-o", png)).isEqualTo(new Outcome(0, "", ""));
        assertThat(columnOfWalker(ImageIO.read(png.toFile()))).isEqualTo(2);

        karst("run", program, "--steps", 50, "--seed", 1, "-o", png);
        assertThat(columnOfWalker(ImageIO.read(png.toFile()))).isEqualTo(3);
    }

    @Test
    void gifShowsEveryMoment() throws IOException {
        Path gif = folder.resolve("world.GIF");

        karst("run", program, "--steps", 3, "--seed", 1, "-o", gif);

        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream stream = ImageIO.createImageInputStream(gif.toFile())) {
            reader.setInput(stream);
            assertThat(reader.getNumImages(true)).isEqualTo(4);
            BufferedImage screen =
                    new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_RGB);
            for (int step = 0; step < 4; step++) {
                Element place = (Element) reader.getImageMetadata(step)
                        .getAsTree("javax_imageio_gif_image_1.0")
                        .getFirstChild();
                int left = Integer.parseInt(place.getAttribute("imageLeftPosition"));
                int top = Integer.parseInt(place.getAttribute("imageTopPosition"));
                screen.getGraphics().drawImage(reader.read(step), left, top, null);
                assertThat(columnOfWalker(screen)).isEqualTo(step);
            }
        }
    }

    @Test
    void svgPlacesThePictureAndFormatStillPrints() throws IOException {
        Path svg = folder.resolve("world.svg");

        assertThat(karst("run", program, "--steps", 1, "--seed", 1, "-o", svg, "--format", "csv")
                        .out())
                .contains("Walker,0,1,0,#00ff00");
        assertThat(Files.readString(svg))
                .containsOnlyOnce("data:image/png")
                .contains("translate(72 24) rotate(0) scale(48 48)");
    }

    @Test
    void whatCannotBeSavedIsRefusedFirst() {
        karst("run", program, "--steps", 1, "-o", "world.jpg").assertRefused(".png, .svg or .gif");
        karst("run", program, "--steps", 1_001, "-o", "world.gif").assertRefused("at most 1000 steps");
        karst("run", program, "-o", "world.png").assertRefused("need --steps");
    }

    private static int columnOfWalker(BufferedImage image) {
        int cell = image.getWidth() / 4;
        for (int col = 0; col < 4; col++) {
            if (Desk.coloursOf(image.getSubimage(col * cell + cell / 2, cell / 2, 1, 1))
                    .contains(GREEN)) {
                return col;
            }
        }
        return -1;
    }
}
