package karst.classroom.junit;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import karst.actors.runtime.ClassLabels;
import karst.runner.execute.StackTraces;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;

/**
 * Why a test earned no points.
 *
 * @param message an assertion's own, or a phrase such as "threw NullPointerException"
 * @param place such as {@code BoxBug.java:14}, if it is known
 */
public record TestFailure(String message, @Nullable String place) {
    private static final int LONGEST_MESSAGE = 1_000;
    private static final int MOST_CAUSES = 20;

    /** The numbers in {@code [I@1b6d3586} and in the name of a {@code @TempDir}, which do not follow from the seed. */
    private static final Pattern UNSEEDED =
            Pattern.compile("(?<=[\\w;]@)\\p{XDigit}{5,8}\\b(?!\\.\\w)|(?<=junit-)\\d{10,}");

    private static final Pattern ASSERTION_CLASS =
            Pattern.compile("(org\\.opentest4j\\.AssertionFailedError|java\\.lang\\.AssertionError): ");

    /** Takes a place as {@link StackTraces} words it. */
    static TestFailure at(String inPlace, String message) {
        return new TestFailure(message, inPlace.isEmpty() ? null : inPlace.replaceFirst("^ in ", ""));
    }

    /**
     * Describes what a test threw, which may call the student's code. The place is that of the deepest cause, so it is
     * the student's line even where JUnit wraps the exception, as {@code assertThrows} does.
     *
     * @param label goes before the message
     */
    static TestFailure of(String label, Throwable thrown) {
        String place = Stream.iterate(thrown, cause -> cause != null, Throwable::getCause)
                .limit(MOST_CAUSES)
                .map(StackTraces::placeOf)
                .reduce("", (outer, inner) -> inner.isEmpty() ? outer : inner);
        String message = Texts.shortened(messageOf(StackTraces.unwrapped(thrown)), LONGEST_MESSAGE);
        return at(place, UNSEEDED.matcher(label + message).replaceAll("..."));
    }

    private static String messageOf(Throwable thrown) {
        String message = thrown instanceof StackOverflowError ? "its calls nest too deeply" : thrown.getMessage();
        boolean isSilent = message == null || message.isBlank();
        if (thrown instanceof AssertionError) {
            return isSilent
                    ? "an assertion failed"
                    : ASSERTION_CLASS.matcher(message).replaceAll("").strip();
        }
        return "threw " + ClassLabels.withoutPackage(thrown.getClass()) + (isSilent ? "" : ": " + message);
    }
}
