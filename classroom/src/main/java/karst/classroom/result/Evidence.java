package karst.classroom.result;

import java.io.Serializable;
import java.util.List;
import karst.runner.headless.WorldPicture;
import org.jspecify.annotations.Nullable;

/**
 * What a student needs to see beyond a grade's remarks.
 *
 * @param compileErrors each as javac words it, with its place
 * @param output the start of what the runner's program printed
 * @param worlds pictures of where its run went wrong, if they were asked for and could be drawn
 */
public record Evidence(
        List<String> compileErrors, String output, @Nullable Worlds worlds) implements Serializable {
    static final Evidence NONE = new Evidence(List.of(), "");

    /**
     * The solution's world and the student's, in the step in which they first differ or in which the student's fails.
     *
     * @param step that step, with 0 for main
     * @param difference what differs; or null for a failure
     * @param expected the solution's after that step, if there is a solution and it got so far
     * @param found the student's after that step; or before it, for a failure
     */
    public record Worlds(
            long step,
            @Nullable WorldDifference difference,
            @Nullable WorldPicture expected,
            WorldPicture found) implements Serializable {}

    public Evidence(List<String> compileErrors, String output) {
        this(compileErrors, output, null);
    }
}
