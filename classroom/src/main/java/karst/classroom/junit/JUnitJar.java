package karst.classroom.junit;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/**
 * The jar of JUnit 4, JUnit 5 and Hamcrest that Karst carries as a resource. Tests name its packages, so it cannot be
 * relocated as other libraries are; and as a resource it cannot clash with a user's own JUnit.
 */
public final class JUnitJar {
    private static final String NAME = "junit.jar";

    private JUnitJar() {}

    /** Copies it into a folder, and returns the copy. */
    public static Path copyTo(Path folder) throws IOException {
        Path copy = folder.resolve(NAME);
        try (InputStream in = Objects.requireNonNull(JUnitJar.class.getResourceAsStream(NAME), NAME)) {
            Files.copy(in, copy);
        }
        return copy;
    }
}
