package karst.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the manual's libGDX example, here since no other module has libGDX. */
class LibGdxExampleTest {

    @ParameterizedTest
    @CsvSource({"10, 1, 10.5 1.5", "40, -3, 11.5 0.5"})
    void whileTheButtonIsHeldTheUnitWalksRoundTheWallAtFullSpeed(String tileX, String tileY, String end)
            throws Exception {
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Path.of(System.getProperty("karst.root"), "examples/libgdx/Walker.java")
                                .toString(),
                        tileX,
                        tileY)
                .redirectErrorStream(true)
                .start();
        List<String> frames = java.inputReader().lines().limit(1_000).toList();

        if (frames.size() == 1_000) {
            java.destroy();
        }
        assertThat(java.waitFor()).as("%s", frames).isZero();
        assertThat(frames).hasSizeBetween(200, 300).endsWith(end).allSatisfy(frame -> {
            double x = Double.parseDouble(frame.split(" ")[0]);
            double y = Double.parseDouble(frame.split(" ")[1]);
            assertThat(Math.abs(x - 5.5) > 0.99 || y > 6.49).as(frame).isTrue();
        });
    }
}
