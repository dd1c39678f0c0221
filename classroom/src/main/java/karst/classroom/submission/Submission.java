package karst.classroom.submission;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import karst.io.TextFiles;

/**
 * The files that one student handed in.
 *
 * @param name of its row
 * @param student who handed it in
 * @param parts one folder or file; or the several files that Canvas has named after one student
 */
public record Submission(String name, Student student, List<Path> parts) {
    /** As in {@code smithjohn_LATE_123_456_BoxBug-1.java}: the student, the upload, and the file's own name. */
    private static final Pattern CANVAS = Pattern.compile("([^_]+(?:_LATE|_late)?_\\d+)_\\d+_(.+?)(-\\d+)?\\.\\w+");

    private static final int BYTES_SEARCHED = 1 << 16;

    /** Alphabetical, whatever the locale and however the file system spells an accent. */
    private static final Comparator<Submission> BY_NAME = Comparator.comparing((Submission one) ->
                    Normalizer.normalize(one.name, Normalizer.Form.NFD).toLowerCase(Locale.ROOT))
            .thenComparing(Submission::name);

    /** Returns the submission that is one folder, zip or file. */
    public static Submission of(Path path) {
        return new Submission(FileNames.of(path), Student.UNKNOWN, List.of(path));
    }

    /** Returns those in a folder, in the order of their rows. */
    public static List<Submission> allIn(Path folder, Predicate<Path> isTeachers) throws IOException {
        List<Submission> all = new ArrayList<>();
        Map<String, List<Path>> uploads = new TreeMap<>();
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.sorted().toList()) {
                if (FileNames.isJunk(FileNames.of(entry)) || isTeachers.test(entry)) {
                    continue;
                }
                Matcher canvas = CANVAS.matcher(FileNames.of(entry));
                if (canvas.matches() && isPart(entry, canvas.group(2))) {
                    uploads.computeIfAbsent(canvas.group(1), student -> new ArrayList<>())
                            .add(entry);
                } else {
                    all.add(of(entry));
                }
            }
        }
        uploads.forEach((student, files) ->
                all.add(files.size() == 1 ? of(files.get(0)) : new Submission(student, Student.UNKNOWN, files)));
        all.sort(BY_NAME);
        return all;
    }

    /** Tells {@code ann_12_34_Bee.java} from {@code lab_3_1_ann.java}, which must not share a row with a classmate. */
    private static boolean isPart(Path file, String ownName) {
        String name = FileNames.of(file);
        if (!Files.isRegularFile(file) || FileNames.isZip(name)) {
            return false;
        }
        Pattern declaration = Pattern.compile("(class|interface|enum|record)\\s+" + Pattern.quote(ownName) + "\\b");
        try (InputStream in = Files.newInputStream(file)) {
            return !FileNames.isSource(name)
                    || declaration
                            .matcher(TextFiles.open(in.readNBytes(BYTES_SEARCHED))
                                    .lines()
                                    .collect(joining("\n")))
                            .find();
        } catch (IOException unreadable) {
            return false; // A row of its own will say so.
        }
    }
}
