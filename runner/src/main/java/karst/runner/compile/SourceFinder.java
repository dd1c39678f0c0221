package karst.runner.compile;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import karst.text.Refusal;

/** Finds the source files that may belong to a program. Hidden and unreadable ones do not. */
public final class SourceFinder {
    private static final int MOST_FILES = 2_000;

    /** The {@code a.b.} of {@code a.b.C}, in an import, an expression or a string. */
    private static final Pattern QUALIFIER = Pattern.compile("\\b(?:\\w++\\.)++");

    private SourceFinder() {}

    /** Returns the sources in a folder and below it, or those around a file. Nothing that is left out is read. */
    public static List<SourceOutline> find(Path path, Predicate<Path> isLeftOut, Javac javac) throws IOException {
        return Files.isDirectory(path)
                ? javac.outline(read(path, Integer.MAX_VALUE, isLeftOut))
                : around(path, isLeftOut, javac);
    }

    /**
     * Returns a file first, then its neighbours, then the files of the packages that they mention. Other folders are
     * not searched, since the file may lie at the top of a home folder.
     */
    private static List<SourceOutline> around(Path file, Predicate<Path> isLeftOut, Javac javac) throws IOException {
        List<SourceOutline> found = new ArrayList<>(javac.outline(List.of(SourceFile.read(file))));
        SourceOutline named = found.get(0);
        List<SourceFile> neighbours = read(file.resolveSibling(""), 1, isLeftOut);
        neighbours.removeIf(neighbour -> neighbour.path().endsWith(file.getFileName()));
        found.addAll(javac.outline(neighbours));
        Set<String> seen = new HashSet<>();
        for (int next = 0; next < found.size(); next++) {
            for (String packageName : packagesIn(found.get(next).file().text())) {
                Path folder = named.root().resolve(packageName.replace('.', '/'));
                if (seen.add(packageName) && !folder.equals(named.file().folder()) && Files.isDirectory(folder)) {
                    javac.outline(read(folder, 1, isLeftOut)).stream()
                            .filter(outline -> outline.packageName().equals(packageName))
                            .forEach(found::add);
                }
            }
        }
        return found;
    }

    /** Returns every name that could be a package's: {@code a} and {@code a.b} for {@code a.b.C}. */
    private static Set<String> packagesIn(String text) {
        Set<String> names = new TreeSet<>();
        QUALIFIER.matcher(text).results().forEach(match -> {
            String qualifier = match.group();
            for (int dot = qualifier.indexOf('.'); dot >= 0; dot = qualifier.indexOf('.', dot + 1)) {
                names.add(qualifier.substring(0, dot));
            }
        });
        return names;
    }

    private static List<SourceFile> read(Path folder, int depth, Predicate<Path> isLeftOut) throws IOException {
        Set<Path> paths = new TreeSet<>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), depth, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path below, BasicFileAttributes attributes) {
                boolean hidden = !below.equals(folder)
                        && String.valueOf(below.getFileName()).startsWith(".");
                return (hidden || isLeftOut.test(below)) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile()
                        && isSource(file)
                        && !isLeftOut.test(file)
                        && SourceFile.isReadable(file, attributes.size())) {
                    paths.add(file);
                }
                if (paths.size() > MOST_FILES) {
                    throw new Refusal(folder.toAbsolutePath() + " has more than " + MOST_FILES
                            + " .java files; give the program a folder of its own");
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
                return FileVisitResult.CONTINUE;
            }
        });
        List<SourceFile> files = new ArrayList<>();
        for (Path path : paths) {
            files.add(SourceFile.read(path));
        }
        return files;
    }

    private static boolean isSource(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.endsWith(".java") && !name.startsWith(".") && !name.endsWith("-info.java");
    }
}
