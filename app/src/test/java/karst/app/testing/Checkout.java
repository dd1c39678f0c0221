package karst.app.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;

/**
 * A copy of the project as a new user gets it, with nothing built.
 *
 * @param root its top folder
 */
public record Checkout(Path root) {

    /** Copies the project into a folder, under a name with a space in it. */
    public static Checkout in(Path folder) {
        Path root = folder.resolve("my karst");
        try {
            Files.walkFileTree(Project.ROOT, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path from, BasicFileAttributes attributes) throws IOException {
                    if (from.endsWith("target") || from.endsWith(".git")) {
                        return FileVisitResult.SKIP_SUBTREE;
                    }
                    Files.createDirectories(root.resolve(Project.ROOT.relativize(from)));
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path from, BasicFileAttributes attributes) throws IOException {
                    // In a worktree this is a file, through which the copy's commits would go to the real project.
                    if (!from.endsWith(".git")) {
                        Files.copy(
                                from, root.resolve(Project.ROOT.relativize(from)), StandardCopyOption.COPY_ATTRIBUTES);
                    }
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return new Checkout(root);
    }

    /** Runs a line of shell at the top of the copy. */
    public Outcome run(String line) throws IOException, InterruptedException {
        return Outcome.of(shell(root, line));
    }

    /** Prepares a line of shell with no display, and giving way to the tests that have one. */
    static ProcessBuilder shell(Path folder, String line) {
        ProcessBuilder shell = new ProcessBuilder("nice", "sh", "-c", line).directory(folder.toFile());
        shell.environment().keySet().removeAll(List.of("DISPLAY", "MAVEN_CMD_LINE_ARGS", "MAVEN_PROJECTBASEDIR"));
        shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return shell;
    }
}
