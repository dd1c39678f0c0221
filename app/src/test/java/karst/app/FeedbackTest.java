package karst.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import karst.app.testing.Chromium;
import karst.app.testing.Coursework;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The pages of {@code --feedback}, for one class on an unbounded grid. */
class FeedbackTest {
    private static final Color MARK = new Color(0xD6006E);
    private static final String MARKUP = "</pre><script>document.title = 6 * 7</script>";

    @TempDir
    static Path folder;

    private static Outcome outcome;

    @BeforeAll
    static void gradeTheClass() throws IOException {
        Coursework work = new Coursework(folder);
        work.runner("Runner", """
                world.setGrid(new UnboundedGrid<>());
                world.add(new Location(500, -300), new Pupil());
                world.add(new Location(900, -900), new Rock());""");
        pupil(work, "solution/Pupil", "/* the secret */ setColor(Color.BLUE);");
        pupil(work, "class/green", """
                setColor(Color.GREEN);
                System.out.println("%s in " + new java.io.File("").getAbsolutePath());""".formatted(MARKUP));
        pupil(work, "class/broken", "mvoe();\nint turns = \"<two>\";");
        pupil(work, "class/thrower", """
                setColor(Color.BLUE);
                System.err.println("throwing");
                throw new IllegalStateException("full");""");
        pupil(work, "class/chatty", "setColor(Color.BLUE); System.out.print(\"~\".repeat(1_000_000));");
        // Drawing asks for the suffix, and comparing does not.
        work.type("class/shy", """
                public class Pupil extends Bug { boolean seen;
                    public String getImageSuffix() { seen = true; return ""; }
                    public void act() { if (seen) throw new IllegalStateException(); } }""");
        outcome = grade(folder.resolve("pages"));
    }

    @Test
    void drawingChangesNoGrade() throws IOException {
        assertThat(outcome.err()).contains("5 submissions: 1 fine, 2 differs, 1 compile error, 1 exception");
        assertThat(picturesIn(page("shy"))).hasSize(2);
    }

    @Test
    void bothWorldsAreCroppedAroundTheMarkedCell() throws IOException {
        List<BufferedImage> worlds = picturesIn(page("green"));

        assertThat(page("green")).contains("row 500, column -300", "rows 495 to 505 and columns -305 to -295");
        assertThat(worlds).hasSize(2);
        for (int side = 0; side < 2; side++) {
            BufferedImage world = worlds.get(side);
            Rectangle mark = boundsOf(MARK, world);
            assertThat(mark.contains(world.getWidth() / 2, world.getHeight() / 2))
                    .isTrue();
            assertThat(mark.contains(boundsOf(side == 0 ? Color.BLUE : Color.GREEN, world)))
                    .isTrue();
        }
    }

    @Test
    void everyCompileErrorIsShownWithItsLine() throws IOException {
        assertThat(page("broken"))
                .contains("Pupil.java:1: cannot find symbol", "mvoe();")
                .contains("Pupil.java:2: incompatible types", "int turns = &quot;&lt;two&gt;&quot;;");
    }

    @Test
    void aFailureIsShownWithTheWorldBeforeItAndWhatWasPrinted() throws IOException {
        assertThat(page("thrower")).contains("Pupil.java:3: full", "just before step 1", "rows 495 to 505", "throwing");
        assertThat(picturesIn(page("thrower"))).hasSize(2);
    }

    @Test
    void outputIsCapped() throws IOException {
        assertThat(page("chatty"))
                .contains("Well done", "~".repeat(8_000) + "\n[and more")
                .hasSizeLessThan(20_000);
    }

    @Test
    void aPageTellsNothingOfOthers() throws IOException {
        assertThat(page("green").replaceAll("base64,[^\"]*", ""))
                .contains(" in ...")
                .doesNotContain("secret", "thrower", "karst-", folder.toString(), "http:", "https:");
    }

    @Test
    void aBadFolderIsRefused() {
        grade(folder.resolve("Runner.java")).assertRefused("--feedback", "Runner.java is not a folder");
    }

    @Test
    void chromiumShowsTheWorldsSideBySideAndRunsNothingInTheDarkOnAPhone() throws IOException, InterruptedException {
        Chromium chromium = new Chromium(folder.resolve("profile"));
        Path file = Files.createDirectories(Project.ROOT.resolve("app/target/screenshots"))
                .resolve("feedback.png");

        String document = chromium.open(
                folder.resolve("pages/green.html"),
                file,
                "--window-size=390,1100",
                "--blink-settings=preferredColorScheme=0");

        assertThat(document)
                .contains("<title>Feedback for green", "&lt;script&gt;")
                .doesNotContain("<script");
        BufferedImage screen = ImageIO.read(file.toFile());
        int half = screen.getWidth() / 2;
        Rectangle left = boundsOf(MARK, screen.getSubimage(0, 0, half, screen.getHeight()));
        Rectangle right = boundsOf(MARK, screen.getSubimage(half, 0, half, screen.getHeight()));
        assertThat(left.intersects(right))
                .as("%s is level with %s", left, right)
                .isTrue();
        assertThat(new Color(screen.getRGB(1, 1)).getRed())
                .as("the page is dark")
                .isLessThan(64);
    }

    private static void pupil(Coursework work, String file, String act) throws IOException {
        work.type(file, "public class Pupil extends Bug { public void act() { " + act + " } }");
    }

    private static Outcome grade(Path pages) {
        Stream<Object> inputs = Stream.of(
                "run",
                folder.resolve("Runner.java"),
                "--each",
                folder.resolve("class"),
                "--expect",
                folder.resolve("solution"));
        return InProcess.karst(Stream.concat(inputs, Stream.of("--steps", 2, "--seed", 1, "--feedback", pages))
                .toArray());
    }

    private static String page(String name) throws IOException {
        return Files.readString(folder.resolve("pages/" + name + ".html"));
    }

    private static List<BufferedImage> picturesIn(String page) throws IOException {
        List<BufferedImage> pictures = new ArrayList<>();
        Matcher source = Pattern.compile("base64,([^\"]*)").matcher(page);
        while (source.find()) {
            pictures.add(
                    ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(source.group(1)))));
        }
        return pictures;
    }

    /** Returns the smallest rectangle around the pixels of nearly a colour, of which there must be some. */
    private static Rectangle boundsOf(Color colour, BufferedImage image) {
        Rectangle bounds = new Rectangle(-1, -1);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                Color pixel = new Color(image.getRGB(x, y));
                int distance = Math.abs(pixel.getRed() - colour.getRed())
                        + Math.abs(pixel.getGreen() - colour.getGreen())
                        + Math.abs(pixel.getBlue() - colour.getBlue());
                if (distance < 70) {
                    bounds.add(new Rectangle(x, y, 1, 1));
                }
            }
        }
        assertThat(bounds.isEmpty()).as("%s is missing", colour).isFalse();
        return bounds;
    }
}
