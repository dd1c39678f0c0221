package karst.classroom.report;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes the folders of the teacher's machine out of a text that a student is to read. */
final class PathRedactor {
    private static final List<String> FOLDER_PROPERTIES = List.of("java.io.tmpdir", "user.dir", "user.home");

    private final Pattern paths;

    /** Hides the temporary, working and home folders, and those that hold the given files. */
    PathRedactor(List<Path> files) {
        String roots = Stream.concat(
                        FOLDER_PROPERTIES.stream().map(name -> new File(System.getProperty(name))),
                        files.stream()
                                .map(file -> new File(file.toAbsolutePath().toString()).getParentFile()))
                .filter(folder -> folder != null)
                .flatMap(PathRedactor::spellings)
                .filter(folder -> new File(folder).getParent() != null)
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(Pattern::quote)
                .collect(joining("|", "", "|(?!)"));
        paths = Pattern.compile("(?<![\\w.])(?:" + roots + ")(?![\\w-])([/\\\\][^\\s/\\\\]+){0,50}");
    }

    private static Stream<String> spellings(File folder) {
        try {
            return Stream.of(folder.getAbsolutePath(), folder.getCanonicalPath());
        } catch (IOException unknown) {
            return Stream.of(folder.getAbsolutePath());
        }
    }

    /** Cuts each path in those folders down to its last name, as in {@code .../maze.txt}. */
    String redact(String text) {
        return paths.matcher(text).replaceAll("...$1");
    }
}
