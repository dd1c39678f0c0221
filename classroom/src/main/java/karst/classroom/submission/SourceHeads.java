package karst.classroom.submission;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import karst.io.TextFiles;

/** A quick look into the files of a download, without javac, to tell a class's name from a student's. */
final class SourceHeads {
    private static final int BYTES_READ = 1 << 16;
    private static final Pattern DECLARATION = Pattern.compile(
            "\\b(?:class|interface|enum|record)\\s+([\\p{L}_$][\\p{L}\\p{N}_$]*)\\s*(?:[{<(/]|extends|implements)");

    private SourceHeads() {}

    /** Returns the start of a text. It is empty if there is no such file to read, which its row will say. */
    static String of(Path file) {
        if (!Files.isRegularFile(file)) {
            return "";
        }
        try (InputStream in = Files.newInputStream(file)) {
            return TextFiles.open(in.readNBytes(BYTES_READ)).lines().collect(joining("\n"));
        } catch (IOException | UncheckedIOException unreadable) {
            return "";
        }
    }

    /** Returns the classes that a file seems to declare; none, unless it is a source. */
    static Set<String> classesIn(Path file) {
        return FileNames.isSource(FileNames.of(file))
                ? DECLARATION
                        .matcher(of(file))
                        .results()
                        .map(found -> found.group(1))
                        .collect(toSet())
                : Set.of();
    }

    /** Tells whether a name, such as {@code Steps (1).java}, is that of a class in a file. */
    static boolean namesClassIn(String name, Path file) {
        return classesIn(file).contains(FileNames.originalStem(name));
    }
}
