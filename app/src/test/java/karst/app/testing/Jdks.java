package karst.app.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The JDKs that are installed beside this one, which on Linux is in {@code /usr/lib/jvm}. */
public final class Jdks {
    public static final Path THIS = Path.of(System.getProperty("java.home"));

    private Jdks() {}

    /** Returns the newest, or skips the test if it is older than a release. */
    public static Path newest(int atLeast) throws IOException {
        try (Stream<Path> installed = Files.list(THIS.getParent())) {
            Optional<Path> newest = installed
                    .filter(jdk -> Files.exists(jdk.resolve("bin/javac")))
                    .filter(jdk -> versionOf(jdk) >= atLeast)
                    .max(Comparator.comparingInt(Jdks::versionOf));
            assumeTrue(newest.isPresent(), "no JDK " + atLeast + " or later beside " + THIS);
            return newest.get();
        }
    }

    private static int versionOf(Path jdk) {
        try {
            Matcher version =
                    Pattern.compile("JAVA_VERSION=\"(\\d+)").matcher(Files.readString(jdk.resolve("release")));
            return version.find() ? Integer.parseInt(version.group(1)) : 0;
        } catch (IOException notAJdk) {
            return 0;
        }
    }
}
