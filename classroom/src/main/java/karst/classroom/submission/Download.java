package karst.classroom.submission;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import karst.classroom.submission.Wrappers.Entry;
import karst.text.Refusal;
import karst.text.Texts;

/**
 * A class's work as a teacher downloads it: a zip or a folder, perhaps in wrapper folders, with an entry for each
 * student or with files that a platform has named after them.
 */
public final class Download {
    private final List<Submission> submissions = new ArrayList<>();
    private final List<Path> nameless = new ArrayList<>();

    /**
     * Finds the submissions.
     *
     * @param unpacked a folder for the content of zips, which need not exist yet
     * @throws Refusal if there are none, or the files cannot be told apart by student
     */
    public Download(Path path, Path unpacked, Predicate<Path> isTeachers) throws IOException {
        if (!Wrappers.isZip(path) && !Files.isDirectory(path)) {
            throw new Refusal("--each " + path + " is neither a folder nor a zip; give one with each student's work");
        }
        sort(new Wrappers(unpacked, isTeachers).open(path));
        if (submissions.isEmpty()) {
            throw new Refusal(
                    nameless.isEmpty()
                            ? "--each " + path + " has no submissions in it"
                            : "--each " + path + " has files that cannot be told apart by student, such as "
                                    + Texts.quoted(FileNames.of(nameless.get(0)))
                                    + "; put each student's in a folder of its own");
        }
        submissions.sort(Submission.BY_NAME);
    }

    /** Returns them in the order of their rows. */
    public List<Submission> submissions() {
        return List.copyOf(submissions);
    }

    /** Returns the files that carry no student's name, and so are in no submission. */
    public List<Path> nameless() {
        return List.copyOf(nameless);
    }

    /** Tells whether an entry is a folder, a zip or a source. */
    public static boolean mayHoldCode(Path entry) {
        return Wrappers.mayHoldCode(entry);
    }

    private void sort(List<Entry> entries) {
        Uploads uploads = new Uploads(entries.stream().map(Entry::path).toList());
        submissions.addAll(uploads.submissions());
        Set<Path> others = Set.copyOf(uploads.others());
        Set<Path> classes = others.stream()
                .filter(entry -> SourceHeads.namesClassIn(FileNames.of(entry), entry))
                .collect(toSet());
        // Where entries are named after students, so is one without code. And a lone class is mixed up with nobody's.
        boolean areNames = submissions.isEmpty()
                && (classes.size() < 2
                        || others.stream().anyMatch(entry -> Wrappers.mayHoldCode(entry) && !classes.contains(entry)));
        List<Entry> own = new ArrayList<>();
        for (Entry entry : entries) {
            Path path = entry.path();
            if (others.contains(path)) {
                boolean isOwn = classes.contains(path)
                        ? areNames && classes.size() == 1
                        : areNames || Wrappers.mayHoldCode(path);
                if (isOwn) {
                    own.add(entry);
                } else {
                    nameless.add(path);
                }
            }
        }
        submissions.addAll(withLogins(own));
    }

    /** GitHub Classroom names each folder after the assignment and the student's login, as in {@code lab3-ghopper}. */
    private static List<Submission> withLogins(List<Entry> entries) {
        List<String> names =
                entries.stream().map(entry -> FileNames.of(entry.path())).toList();
        String prefix = names.isEmpty() ? "" : names.get(0);
        while (!prefix.isEmpty() && !(prefix.endsWith("-") && startsAll(prefix, names))) {
            prefix = prefix.substring(0, prefix.length() - 1);
        }
        boolean areLogins = !prefix.isEmpty()
                && entries.size() > 1
                && entries.stream().allMatch(entry -> Files.isDirectory(entry.path()));
        List<Submission> all = new ArrayList<>();
        for (Entry entry : entries) {
            String name = FileNames.of(entry.path());
            Student student = areLogins ? new Student(null, name.substring(prefix.length()), null) : Student.UNKNOWN;
            all.add(new Submission(entry.section() + name, student, List.of(entry.path())));
        }
        return all;
    }

    private static boolean startsAll(String prefix, List<String> names) {
        return names.stream().allMatch(name -> name.startsWith(prefix) && name.length() > prefix.length());
    }
}
