package karst.actors.runtime;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Finds the student's own line in a stack trace, among those of Java and of Karst. */
public final class Blame {
    private static final List<String> LIBRARY_PACKAGES = List.of("karst.", "java.", "javax.", "jdk.", "sun.");

    /** By name, since programs may add classes of their own to these packages. */
    private static final String GRIDWORLD_CLASS =
            "info\\.gridworld\\.\\w+\\.(Actor|ActorWorld|Bug|Critter|Flower|Rock|World"
                    + "|Location|(Abstract|Bounded|Unbounded)Grid|(Abstract|Image)Display)(\\$.*)?";

    private Blame() {}

    /** Returns the innermost place that is not in a library, such as {@code BoxBug.java:17}. */
    public static Optional<String> lineIn(StackTraceElement[] trace) {
        return Arrays.stream(trace)
                .filter(frame ->
                        frame.getFileName() != null && frame.getLineNumber() > 0 && !isLibrary(frame.getClassName()))
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                .findFirst();
    }

    private static boolean isLibrary(String className) {
        return LIBRARY_PACKAGES.stream().anyMatch(className::startsWith) || className.matches(GRIDWORLD_CLASS);
    }
}
