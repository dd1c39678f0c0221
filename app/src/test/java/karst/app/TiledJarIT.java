package karst.app;

import static org.assertj.core.api.Assertions.assertThat;

import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import karst.app.testing.Jdks;
import karst.app.testing.Project;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The jar links its Zstandard decoder to its own memory access, and newer JDKs have stricter limits on XML. */
class TiledJarIT {

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void zstandardAndManyQuotesAreReadWithoutAWarning(boolean onJava25, @TempDir Path folder) throws Exception {
        Path jdk = onJava25 ? Jdks.newest(25) : Path.of(System.getProperty("java.home"));
        Random random = new Random(1);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        int open = 0;
        try (OutputStream out = new ZstdOutputStream(packed)) {
            for (int cell = 0; cell < 300 * 300; cell++) {
                int tile = random.nextBoolean() ? 0 : random.nextInt(100);
                out.write(new byte[] {(byte) tile, 0, 0, 0});
                open += tile == 0 ? 1 : 0;
            }
        }
        Path map = Files.writeString(folder.resolve("a.tmx"), """
                <map width="300" height="300"><properties><property name="script" value="%s"/></properties>
                 <layer name="Walls"><data encoding="base64" compression="zstd">%s</data></layer>
                </map>""".formatted(
                        "&quot;".repeat(150_000), Base64.getEncoder().encodeToString(packed.toByteArray())));

        Process karst = new ProcessBuilder(
                        jdk.resolve("bin/java").toString(), "-jar", Project.JAR.toString(), "info", map.toString())
                .start();
        List<String> errors = karst.errorReader().lines().toList();

        assertThat(errors).singleElement().asString().endsWith("walls are all tiles in layer 'Walls'");
        assertThat(String.join("\n", karst.inputReader().lines().toList()).replace(",", ""))
                .contains(open + " of 90000 cells");
    }
}
