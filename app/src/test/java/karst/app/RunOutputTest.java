package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import karst.app.testing.Coursework;
import karst.app.testing.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code karst run -o} never replaces a file that the program uses. */
class RunOutputTest {
    private Coursework work;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        work = new Coursework(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"MyBug.png", "MyBug_angry.png", "Unseen.gif"})
    void spriteIsRefusedBeforeTheRunEvenIfItWouldNotBeDrawn(String name) throws IOException {
        work.type("MyBug", "public class MyBug extends Bug { public String getImageSuffix() { return \"\"; } }");
        work.type("Unseen", "public class Unseen extends Rock {}");
        picture("MyBug.png");
        Path main = work.runner("R", "System.out.println(1); world.add(new MyBug());");

        assertKept(main, picture(name));
    }

    @Test
    void spriteIsKnownByAnotherPath() throws IOException {
        work.type("MyBug", "public class MyBug extends Bug {}");
        Path main = work.runner("R", "world.add(new MyBug());");
        picture("MyBug.png");
        Path folder = Files.createDirectory(work.folder().resolve("pictures"));

        assertKept(main, folder.resolve("../MyBug.png"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "R.class.getResourceAsStream(\"floor.png\").close();",
                "javax.imageio.ImageIO.read(new java.io.File(name));",
                "javax.imageio.ImageIO.read(new java.io.File(name).toURI().toURL());",
                "new java.io.RandomAccessFile(name, \"r\").close();",
                "new javax.swing.ImageIcon(name, \"floor\");"
            })
    void pictureThatTheProgramOpensIsKept(String reading) throws IOException {
        Path floor = picture("floor.png");

        assertKept(work.runner("R", nameOf(floor) + reading), floor);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new Scanner(new java.io.File(name), \"UTF-8\").close();",
                "new java.io.FileReader(name) {}.close();",
                "java.nio.file.Files.newBufferedReader(java.nio.file.Path.of(name)).close();",
                "interface Opener { Object open(String name) throws Exception; }"
                        + " Opener opener = java.io.FileInputStream::new; opener.open(name);"
            })
    void tableThatAnExperimentReadsIsKept(String reading) throws IOException {
        Path table = work.save("start.csv", "1,2\n");

        assertKept(work.runner("R", nameOf(table) + reading), table);
        assertThat(work.folder().toFile().list()).containsExactlyInAnyOrder("R.java", "start.csv");
    }

    @ParameterizedTest
    @ValueSource(strings = {"R.png", "MyBug-end.png", "rows.csv"})
    void earlierOutputIsReplaced(String name) throws IOException {
        work.type("MyBug", "public class MyBug extends Bug {}");
        picture("MyBug.png");
        Path output = work.save(name, "old");
        Path main = work.runner(
                "R",
                nameOf(output) + "world.add(new MyBug()); java.nio.file.Files.exists(java.nio.file.Path.of(name));");

        assertThat(run(main, output).status()).isZero();
        assertThat(Files.size(output)).isGreaterThan("old".length());
    }

    private Path picture(String name) throws IOException {
        Path file = work.folder().resolve(name);
        ImageIO.write(
                new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB), name.substring(name.length() - 3), file.toFile());
        return file;
    }

    private static String nameOf(Path file) {
        return "String name = \"" + file.toString().replace("\\", "\\\\") + "\";";
    }

    private static void assertKept(Path main, Path input) throws IOException {
        byte[] before = Files.readAllBytes(input);

        run(main, input).assertRefused("would replace the input");

        assertThat(input).hasBinaryContent(before);
    }

    private static Outcome run(Path main, Path output) {
        return karst("run", main, "--steps", 1, "--seed", 1, "-o", output);
    }
}
