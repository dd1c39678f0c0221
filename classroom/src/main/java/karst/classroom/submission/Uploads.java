package karst.classroom.submission;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sorts the entries of a download by the students that their names tell of. */
final class Uploads {
    /** As Google Classroom has it: {@code Steps - Grace Hopper(1).java}, or the other way round. */
    private static final Pattern DASHED =
            Pattern.compile("(.+) - (?![Cc]opy\\b)(.+?)( ?\\(\\d+\\))?(\\.java\\.txt|\\.\\w+)?");

    private static final Comparator<Upload> LATEST_FIRST = Comparator.comparingLong(Upload::order)
            .thenComparing(
                    upload -> !StudentSources.SPARE.matcher(upload.ownName()).find())
            .thenComparing(upload -> !FileNames.isZip(upload.ownName()))
            .thenComparingInt(upload -> FileNames.copyNumber(FileNames.of(upload.path())))
            .reversed();

    /** Canvas counts all of a school's uploads, so a lower number is more likely an exercise's. */
    private static final long LEAST_CANVAS_UPLOAD = 1_000;

    private final List<Upload> named = new ArrayList<>();
    private final List<Path> others;

    Uploads(List<Path> entries) {
        others = new ArrayList<>(entries);
        for (Platform platform : Platform.values()) {
            List<Upload> found = others.stream()
                    .flatMap(entry -> platform.uploadAt(entry).stream())
                    .toList();
            take(platform == Platform.CANVAS ? believable(found) : found);
            others.removeIf(platform::isBookkeeping);
        }
        if (named.isEmpty()) {
            take(dashed());
        }
    }

    /** Returns a submission for each student who is named. */
    List<Submission> submissions() {
        return byKey(named).stream().map(Uploads::joined).toList();
    }

    /** Returns the entries that name nobody. */
    List<Path> others() {
        return others;
    }

    private void take(List<Upload> uploads) {
        Set<Path> paths = new HashSet<>();
        uploads.forEach(upload -> paths.add(upload.path()));
        named.addAll(uploads);
        others.removeIf(paths::contains);
    }

    private static Collection<List<Upload>> byKey(List<Upload> uploads) {
        Map<String, List<Upload>> groups = new TreeMap<>(uploads.stream().collect(groupingBy(Upload::key)));
        return groups.values();
    }

    /** The latest upload says whether the work is late. */
    private static Submission joined(List<Upload> uploads) {
        List<Upload> sorted = uploads.stream().sorted(LATEST_FIRST).toList();
        Upload latest = sorted.get(0);
        return new Submission(
                latest.key(),
                latest.student(),
                sorted.stream().map(Upload::path).toList());
    }

    /** Tells {@code ann_12_34_Bee.java} from {@code lab_3_1_ann.java}, which must not share a row with a classmate. */
    private static List<Upload> believable(List<Upload> canvas) {
        Collection<List<Upload>> groups = byKey(canvas);
        boolean isClass = canvas.stream()
                        .filter(Uploads::hasHighNumber)
                        .map(upload -> upload.student().id())
                        .distinct()
                        .count()
                > 1;
        return groups.stream()
                .filter(group -> isClass || isOneStudents(group))
                .flatMap(List::stream)
                .toList();
    }

    private static boolean isOneStudents(List<Upload> group) {
        List<Upload> code = group.stream()
                .filter(upload -> FileNames.isSource(upload.ownName()) || FileNames.isZip(upload.ownName()))
                .toList();
        List<String> foreign = code.stream()
                .filter(upload -> !SourceHeads.namesClassIn(upload.ownName(), upload.path()))
                .map(upload -> FileNames.originalStem(upload.ownName()))
                .toList();
        return Set.copyOf(foreign).size() < 2
                && (foreign.size() < code.size() || group.stream().anyMatch(Uploads::hasHighNumber));
    }

    private static boolean hasHighNumber(Upload upload) {
        return upload.order() >= LEAST_CANVAS_UPLOAD;
    }

    /**
     * The student is on the side of the dash that does not name the file's class. Failing that, it is the side that
     * other files show to be a student, or that is paired with fewer others, as a title is paired with many.
     */
    private List<Upload> dashed() {
        List<Upload> readings = new ArrayList<>();
        for (Path entry : others) {
            Matcher name = DASHED.matcher(FileNames.of(entry));
            if (Wrappers.mayHoldCode(entry) && !Files.isDirectory(entry) && name.matches()) {
                String extension = Objects.requireNonNullElse(name.group(4), "");
                readings.add(upload(entry, name.group(2), name.group(1) + extension));
                readings.add(upload(entry, name.group(1), name.group(2) + extension));
            }
        }
        Set<String> students = readings.stream()
                .filter(upload -> SourceHeads.namesClassIn(upload.ownName(), upload.path()))
                .map(Upload::key)
                .collect(toSet());
        Map<String, Long> files = readings.stream().collect(groupingBy(Upload::key, counting()));
        Comparator<Upload> likeliestFirst = Comparator.comparing((Upload upload) -> !students.contains(upload.key()))
                .thenComparing(upload -> files.getOrDefault(upload.key(), 0L))
                .thenComparing(upload -> upload.key().matches(".*[0-9].*"));
        return List.copyOf(readings.stream()
                .collect(toMap(Upload::path, upload -> upload, BinaryOperator.minBy(likeliestFirst), TreeMap::new))
                .values());
    }

    private static Upload upload(Path entry, String student, String ownName) {
        return new Upload(entry, student, new Student(student, null, null), ownName, 0);
    }
}
