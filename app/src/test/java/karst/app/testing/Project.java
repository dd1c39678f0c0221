package karst.app.testing;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Where things are. */
public final class Project {
    public static final Path ROOT =
            Path.of(System.getProperty("karst.root")).toAbsolutePath().normalize();
    public static final Path DATA =
            Path.of(System.getProperty("karst.data")).toAbsolutePath().normalize();
    public static final Path JAR = ROOT.resolve("app/target/karst.jar");
    public static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    private Project() {}

    /** Skips a test for want of something; or fails it under {@code -Dkarst.complete}, where nothing may be missing. */
    public static void needs(boolean isThere, String what) {
        assertTrue(isThere || !Boolean.getBoolean("karst.complete"), "this test needs " + what);
        assumeTrue(isThere, "this test needs " + what);
    }

    /** Returns the command line that runs the finished jar. */
    public static List<String> karst(String... args) {
        List<String> command = new ArrayList<>(List.of(JAVA.toString(), "-jar", JAR.toString()));
        command.addAll(List.of(args));
        return command;
    }

    /** Returns that command for a run too short to repay the optimising compiler, which costs it a third more. */
    public static List<String> briefKarst(String... args) {
        List<String> command = karst(args);
        command.add(1, "-XX:TieredStopAtLevel=1");
        return command;
    }
}
