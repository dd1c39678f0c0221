package karst.runner.compile;

import java.net.URISyntaxException;
import java.nio.file.Path;

/** Finds where Karst's own classes were loaded from. */
public final class CodeSources {
    private CodeSources() {}

    /** Returns the jar or the folder that holds a class. */
    public static Path of(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
