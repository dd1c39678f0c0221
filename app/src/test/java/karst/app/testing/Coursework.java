package karst.app.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A folder in which a test writes a student's program.
 *
 * @param folder where it is
 */
public record Coursework(Path folder) {
    /** They have no line of their own, so a test's text begins on line 1. */
    private static final String IMPORTS = "import info.gridworld.actor.*; import info.gridworld.grid.*; "
            + "import info.gridworld.world.*; import java.util.*; import java.util.function.*; import java.awt.Color; ";

    /** Saves a file as it is. */
    public Path save(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    /** Saves a class of the default package, with the usual imports. */
    public Path type(String name, String text) throws IOException {
        return save(name + ".java", IMPORTS + text);
    }

    /** Saves a class with only a main method, which begins with an empty {@code world} and ends by showing it. */
    public Path runner(String name, String statements) throws IOException {
        return type(
                name,
                "public class " + name + " { public static void main(String[] args) throws Exception { "
                        + "ActorWorld world = new ActorWorld(); " + statements + " world.show(); } }");
    }

    /** Saves {@code Pupil}, an actor that does something, and {@code Main}, which shows one at 2,3. */
    public Path actor(String act) throws IOException {
        type("Pupil", "public class Pupil extends Actor { int turn; public void act() { turn++; " + act + " } }");
        return runner("Main", "world.add(new Location(2, 3), new Pupil());");
    }
}
