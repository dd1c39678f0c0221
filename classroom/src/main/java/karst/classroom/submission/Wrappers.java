package karst.classroom.submission;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import karst.io.Failures;
import karst.text.Refusal;

/** Opens the folders and zips of a download that hold several students' work, as a wrapper or a section does. */
final class Wrappers {
    private static final int MOST_NESTED = 8;
    private static final int DEPTH_SEARCHED = 12;

    /** The folders of one student's project, in which a class may well be found twice. */
    private static final Pattern PART_OF_PROJECT =
            Pattern.compile("(?i)(src|sources?|main|java|tests?|lib|bin|out|build|target|starter|GridWorldCode|final)"
                    + "|(v|version|part|task|problem|exercise|question|try|draft)\\W?\\d+"
                    + "|.*\\b(backups?|bak|old|copy)\\b.*");

    private final Path unpacked;
    private final Predicate<Path> isTeachers;
    private int zips;

    /**
     * A file or folder that is no wrapper.
     *
     * @param section the names of the sections that it lies in, each followed by a slash
     */
    record Entry(Path path, String section) {}

    /** Takes a folder for the content of zips, which need not exist yet. */
    Wrappers(Path unpacked, Predicate<Path> isTeachers) {
        this.unpacked = unpacked;
        this.isTeachers = isTeachers;
    }

    /** Returns the entries of a download, with those of each wrapper in its place. */
    List<Entry> open(Path download) throws IOException {
        return unwrap(list(download, Unzipper.MOST_DOWNLOAD_BYTES), 0);
    }

    static boolean isZip(Path entry) {
        return FileNames.isZip(FileNames.of(entry)) && Files.isRegularFile(entry);
    }

    static boolean mayHoldCode(Path entry) {
        return Files.isDirectory(entry) || isZip(entry) || FileNames.isSource(FileNames.of(entry));
    }

    private List<Entry> unwrap(List<Path> paths, int depth) {
        boolean isAlone = paths.stream().filter(Wrappers::mayHoldCode).count() == 1;
        Map<Path, List<Entry>> contents = depth < MOST_NESTED ? contentsOf(paths, depth, isAlone) : Map.of();
        Map<Path, Long> students = studentsIn(contents, isAlone);
        // Beside single students, two copies of a class are more likely one student's.
        boolean areSections = students.values().stream().allMatch(count -> count > 1)
                && students.values().stream().anyMatch(count -> count > 2);
        int least = (isAlone || areSections) ? 2 : 3;
        List<Entry> entries = new ArrayList<>();
        for (Path path : paths) {
            if (students.getOrDefault(path, 0L) < least) {
                entries.add(new Entry(path, ""));
                continue;
            }
            String section = isAlone ? "" : FileNames.of(path) + "/";
            contents.getOrDefault(path, List.of())
                    .forEach(inner -> entries.add(new Entry(inner.path(), section + inner.section())));
        }
        return entries;
    }

    /** A container whose parts others have too, under the same names, is laid out as the teacher prescribed. */
    private static Map<Path, Long> studentsIn(Map<Path, List<Entry>> contents, boolean isAlone) {
        Map<String, Long> namesakes = contents.values().stream()
                .flatMap(List::stream)
                .collect(groupingBy(entry -> FileNames.of(entry.path()), counting()));
        Map<Path, Long> students = new LinkedHashMap<>();
        contents.forEach((container, content) -> {
            List<Path> paths = content.stream().map(Entry::path).toList();
            boolean isPrescribed = !isAlone
                    && paths.stream()
                            .filter(Wrappers::mayHoldCode)
                            .allMatch(path -> namesakes.getOrDefault(FileNames.of(path), 0L) > 1);
            students.put(container, isPrescribed ? 0 : studentsAmong(paths, isAlone));
        });
        return students;
    }

    /** Looks into all that no platform has named after a student. */
    private Map<Path, List<Entry>> contentsOf(List<Path> paths, int depth, boolean isAlone) {
        Map<Path, List<Entry>> contents = new LinkedHashMap<>();
        for (Path path : paths) {
            boolean isOpened = Files.isDirectory(path, NOFOLLOW_LINKS) || isZip(path);
            if (isOpened
                    && Stream.of(Platform.values())
                            .allMatch(platform -> platform.uploadAt(path).isEmpty())) {
                List<Path> inside = listOrNone(path);
                // Only the way to a class is followed down, and not every student's project.
                List<Entry> content = isAlone
                        ? unwrap(inside, depth + 1)
                        : withinLoneFolders(inside).stream()
                                .map(entry -> new Entry(entry, ""))
                                .toList();
                contents.put(path, content);
            }
        }
        return contents;
    }

    /** Returns some entries, or if one folder among them holds all the code, what that holds. */
    private List<Path> withinLoneFolders(List<Path> entries) {
        List<Path> code = entries.stream().filter(Wrappers::mayHoldCode).toList();
        boolean isLone =
                code.size() == 1 && Files.isDirectory(code.get(0), NOFOLLOW_LINKS) && !isPartOfProject(code.get(0));
        return isLone ? withinLoneFolders(listOrNone(code.get(0))) : entries;
    }

    /** Counts the students that some entries are of: by their names, or by how many of them have one class. */
    private static long studentsAmong(List<Path> entries, boolean isAlone) {
        int named = new Uploads(entries).submissions().size();
        long alike = entries.stream()
                .filter(entry -> !isPartOfProject(entry))
                .filter(entry -> isAlone || !SourceHeads.namesClassIn(FileNames.of(entry), entry))
                .flatMap(entry -> classesIn(entry).stream())
                .collect(groupingBy(identity(), counting()))
                .values()
                .stream()
                .reduce(0L, Math::max);
        // A platform's name on a file is worth a classmate.
        return Math.max(named == 0 ? 0 : named + 1, alike);
    }

    private static boolean isPartOfProject(Path entry) {
        return PART_OF_PROJECT.matcher(FileNames.of(entry)).matches();
    }

    /** All zips are taken to hold the same. */
    private static Set<String> classesIn(Path entry) {
        try (Stream<Path> files = Files.walk(entry, DEPTH_SEARCHED)) {
            return files.flatMap(file -> isZip(file) ? Stream.of(".zip") : SourceHeads.classesIn(file).stream())
                    .collect(toSet());
        } catch (IOException | UncheckedIOException unreadable) {
            return Set.of(); // Its row will say so.
        }
    }

    private List<Path> listOrNone(Path container) {
        try {
            return list(container, Unzipper.MOST_BYTES);
        } catch (Refusal | IOException unreadable) {
            return List.of(); // It may be one student's, whose row will say so.
        }
    }

    private List<Path> list(Path container, long mostBytes) throws IOException {
        Path folder = container;
        if (!Files.isDirectory(container)) {
            folder = Files.createDirectories(unpacked.resolve("zip-" + zips++));
            try {
                Unzipper.forDownload(mostBytes).unpack(container, folder);
            } catch (IOException failure) {
                throw new Refusal("cannot read " + container + ": " + Failures.reasonOf(failure));
            }
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !FileNames.isJunk(FileNames.of(entry)) && !isTeachers.test(entry))
                    .sorted()
                    .toList();
        }
    }
}
