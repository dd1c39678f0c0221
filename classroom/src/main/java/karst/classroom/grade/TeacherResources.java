package karst.classroom.grade;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import karst.text.Refusal;

/** The files and folders beside a runner or tests that a program may open by a relative path: all but code. */
final class TeacherResources {
    private static final int MOST_ENTRIES = 2_000;
    private static final int MOST_MEGABYTES = 64;
    private static final Pattern HIDDEN_OR_CODE = Pattern.compile("(?is)\\..*|.*\\.(java|class|jar|zip)");

    private final Path home;

    /** Each folder comes before what is in it. */
    private final List<Path> entries = new ArrayList<>();

    private long bytes;

    /**
     * Lists them, or refuses a folder that is too large to copy for every run.
     *
     * @param runner its file, or the folder that was named in its place
     * @param isForeign tells what is not the teacher's to hand out, though it lies there
     */
    TeacherResources(Path runner, Predicate<Path> isForeign) throws IOException {
        home = (Files.isDirectory(runner) ? runner : runner.resolveSibling("")).toAbsolutePath();
        Files.walkFileTree(home, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return folder.equals(home) || offer(folder, 0, isForeign)
                        ? FileVisitResult.CONTINUE
                        : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile() && Files.isReadable(file)) {
                    offer(file, attributes.size(), isForeign);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
                return FileVisitResult.CONTINUE;
            }
        });
    }

    private boolean offer(Path entry, long size, Predicate<Path> isForeign) {
        if (HIDDEN_OR_CODE.matcher(String.valueOf(entry.getFileName())).matches() || isForeign.test(entry)) {
            return false;
        }
        entries.add(entry);
        bytes += size;
        if (entries.size() > MOST_ENTRIES || bytes > MOST_MEGABYTES << 20) {
            throw new Refusal("each run gets a copy of " + home + ", which has more than " + MOST_ENTRIES + " files or "
                    + MOST_MEGABYTES + " MiB; give the runner or the tests a folder of their own");
        }
        return true;
    }

    void copyTo(Path folder) throws IOException {
        for (Path entry : entries) {
            Path relative = home.relativize(entry);
            boolean isInJar = !entry.getFileSystem().equals(folder.getFileSystem());
            Path copy = isInJar ? folder.resolve(relative.toString()) : folder.resolve(relative);
            if (Files.isDirectory(entry)) {
                Files.createDirectories(copy);
            } else if (Files.exists(entry)) { // An editor's temporary file may be gone by now.
                Files.copy(entry, copy, StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }
}
