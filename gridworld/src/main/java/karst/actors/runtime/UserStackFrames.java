package karst.actors.runtime;

import info.gridworld.grid.Grid;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the student's own line in a stack trace, among those of Java, of JUnit and of Karst. */
public final class UserStackFrames {
    private static final List<String> LIBRARY_PACKAGES = List.of(
            "karst.", "java.", "javax.", "jdk.", "sun.", "org.junit.", "junit.", "org.opentest4j.", "org.hamcrest.");

    /** By name, since programs may add classes of their own to these packages. */
    private static final Pattern GRIDWORLD_CLASS =
            Pattern.compile("info\\.gridworld\\.\\w+\\.(Actor|ActorWorld|Bug|Critter|Flower|Rock|World"
                    + "|Location|(Abstract|Bounded|Unbounded)Grid|(Abstract|Image)Display)(\\$.*)?");

    private UserStackFrames() {}

    /** Returns the innermost place that is not in a library, such as {@code BoxBug.java:17}. */
    public static Optional<String> lineIn(StackTraceElement[] trace) {
        return lineIn(Arrays.stream(trace));
    }

    /**
     * Returns the same for the calling thread, and reads its stack no further. The methods of a program's own grid are
     * passed over, since they only hand a call on.
     */
    public static Optional<String> callingLine() {
        return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(frames -> lineIn(frames.dropWhile(frame -> Grid.class.isAssignableFrom(frame.getDeclaringClass())
                                || isLibrary(frame.getClassName()))
                        .map(StackWalker.StackFrame::toStackTraceElement)));
    }

    private static Optional<String> lineIn(Stream<StackTraceElement> frames) {
        return frames.filter(frame ->
                        frame.getFileName() != null && frame.getLineNumber() > 0 && !isLibrary(frame.getClassName()))
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                .findFirst();
    }

    private static boolean isLibrary(String className) {
        return LIBRARY_PACKAGES.stream().anyMatch(className::startsWith)
                || GRIDWORLD_CLASS.matcher(className).matches();
    }
}
