package karst.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs the manual's libGDX example, here since no other module has libGDX. */
class LibGdxExampleTest {

    @Test
    void theUnitWalksRoundTheWallWithoutTouchingIt() throws Exception {
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Path.of(System.getProperty("karst.root"), "examples/libgdx/Walker.java")
                                .toString())
                .redirectErrorStream(true)
                .start();
        List<String> frames = java.inputReader().lines().toList();

        assertThat(java.waitFor()).as("%s", frames).isZero();
        assertThat(frames).hasSizeBetween(200, 300).endsWith("10.5 1.5").allSatisfy(frame -> {
            double x = Double.parseDouble(frame.split(" ")[0]);
            double y = Double.parseDouble(frame.split(" ")[1]);
            assertThat(Math.abs(x - 5.5) > 0.99 || y > 6.49).as(frame).isTrue();
        });
    }
}
