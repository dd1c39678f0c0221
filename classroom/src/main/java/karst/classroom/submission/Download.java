package karst.classroom.submission;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import karst.io.Failures;
import karst.text.Refusal;
import karst.text.Texts;

/**
 * A class's work as a teacher downloads it: a zip or a folder, perhaps in wrapper folders, with an entry for each
 * student or with files that a platform has named after them.
 */
public final class Download {
    private static final int MOST_WRAPPERS = 8;
    private static final int DEPTH_SEARCHED = 12;

    /** The folders of one student's project, in which a class may well be found twice. */
    private static final Pattern PROJECT_FOLDER =
            Pattern.compile("(?i)(src|sources?|main|java|tests?|lib|bin|out|build|target|starter|GridWorldCode)"
                    + "|.*\\b(backups?|bak|old|copy)\\b.*");

    private final Path unpacked;
    private final Predicate<Path> isTeachers;
    private final List<Submission> submissions = new ArrayList<>();
    private final List<Path> nameless = new ArrayList<>();
    private int zips;

    /**
     * Finds the submissions.
     *
     * @param unpacked a folder for the content of zips, which need not exist yet
     * @throws Refusal if there are none, or the files cannot be told apart by student
     */
    public Download(Path path, Path unpacked, Predicate<Path> isTeachers) throws IOException {
        this.unpacked = unpacked;
        this.isTeachers = isTeachers;
        if (!isContainer(path) && !Files.isDirectory(path)) {
            throw new Refusal("--each " + path + " is neither a folder nor a zip; give one with each student's work");
        }
        List<Path> outer = entriesOf(path);
        List<Path> inner = unwrapped(outer, 0);
        sort(inner);
        if (!inner.equals(outer)) {
            outer.stream().filter(entry -> !mayHoldCode(entry)).forEach(nameless::add);
        }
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

    private void sort(List<Path> entries) {
        Uploads uploads = new Uploads(entries);
        submissions.addAll(uploads.submissions());
        Map<Boolean, List<Path>> others =
                uploads.others().stream().collect(partitioningBy(Download::isNamedAfterItsClass));
        boolean isPlatforms = !submissions.isEmpty();
        List<Path> own = new ArrayList<>(others.getOrDefault(false, List.of()));
        List<Path> classes = others.getOrDefault(true, List.of());
        // A lone one is mixed up with nobody's. Beside several, what holds no code is no work either.
        if (classes.size() == 1 && !isPlatforms) {
            own.addAll(classes);
        } else if (!classes.isEmpty() && own.stream().noneMatch(Download::mayHoldCode)) {
            own.clear();
        }
        uploads.others().stream().filter(entry -> !own.contains(entry)).forEach(nameless::add);
        submissions.addAll(withLogins(own));
    }

    /** GitHub Classroom names each folder after the assignment and the student's login, as in {@code lab3-ghopper}. */
    private static List<Submission> withLogins(List<Path> entries) {
        List<String> names = entries.stream().map(FileNames::of).toList();
        String prefix = names.isEmpty() ? "" : names.get(0);
        while (!prefix.isEmpty() && !(prefix.endsWith("-") && startsAll(prefix, names))) {
            prefix = prefix.substring(0, prefix.length() - 1);
        }
        boolean areLogins =
                !prefix.isEmpty() && entries.size() > 1 && entries.stream().allMatch(Files::isDirectory);
        List<Submission> all = new ArrayList<>();
        for (Path entry : entries) {
            Submission submission = Submission.of(entry);
            if (names.indexOf(submission.name()) != names.lastIndexOf(submission.name())) {
                submission =
                        submission.withName(FileNames.of(entry.resolve("..").normalize()) + "/" + submission.name());
            }
            String login = FileNames.of(entry).substring(prefix.length());
            all.add(areLogins ? submission.withStudent(new Student(null, login, null)) : submission);
        }
        return all;
    }

    private static boolean startsAll(String prefix, List<String> names) {
        return names.stream().allMatch(name -> name.startsWith(prefix) && name.length() > prefix.length());
    }

    /** Returns what is inside the entries if each holds a class, as a wrapper or a section does; or else themselves. */
    private List<Path> unwrapped(List<Path> entries, int depth) {
        List<Path> code = entries.stream().filter(Download::mayHoldCode).toList();
        if (depth == MOST_WRAPPERS || code.isEmpty() || !code.stream().allMatch(Download::isContainer)) {
            return entries;
        }
        List<Path> inner = new ArrayList<>();
        for (Path container : code) {
            List<Path> content = unwrapped(entriesOrNone(container), depth + 1);
            if (!isClass(content, code.size() == 1)) {
                return entries;
            }
            inner.addAll(content);
        }
        return inner;
    }

    /**
     * Tells whether a container's entries are several students' work: by their names, or by having the same class. A
     * container that is one of many is more likely a student's, so it takes one more of them.
     */
    private static boolean isClass(List<Path> entries, boolean isAlone) {
        int students = isAlone ? 2 : 3;
        if (new Uploads(entries).submissions().size() >= students - 1) {
            return true;
        }
        return entries.stream()
                .filter(entry -> !PROJECT_FOLDER.matcher(FileNames.of(entry)).matches())
                .flatMap(entry -> contentsOf(entry).stream())
                .collect(groupingBy(identity(), counting()))
                .values()
                .stream()
                .anyMatch(count -> count >= students);
    }

    /** Returns the classes in an entry. All zips are taken to hold the same. */
    private static Set<String> contentsOf(Path entry) {
        try (Stream<Path> files = Files.walk(entry, DEPTH_SEARCHED)) {
            return files.flatMap(file -> FileNames.isZip(FileNames.of(file))
                            ? Stream.of(".zip")
                            : SourceHeads.classesIn(file).stream())
                    .collect(toSet());
        } catch (IOException | UncheckedIOException unreadable) {
            return Set.of(); // Its row will say so.
        }
    }

    private List<Path> entriesOrNone(Path container) {
        try {
            return entriesOf(container);
        } catch (Refusal | IOException unreadable) {
            return List.of(); // It may be one student's, whose row will say so.
        }
    }

    private List<Path> entriesOf(Path container) throws IOException {
        Path folder = container;
        if (!Files.isDirectory(container)) {
            folder = Files.createDirectories(unpacked.resolve("zip-" + zips++).resolve(FileNames.of(container)));
            try {
                Unzipper.forDownload().unpack(container, folder);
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

    private static boolean isContainer(Path entry) {
        return Files.isDirectory(entry, NOFOLLOW_LINKS)
                || (FileNames.isZip(FileNames.of(entry)) && Files.isRegularFile(entry));
    }

    private static boolean mayHoldCode(Path entry) {
        return Files.isDirectory(entry) || isContainer(entry) || FileNames.isSource(FileNames.of(entry));
    }

    private static boolean isNamedAfterItsClass(Path entry) {
        return SourceHeads.namesClassIn(FileNames.of(entry), entry);
    }
}
