package karst.classroom.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.classroom.submission.Download;
import karst.classroom.submission.Roster;
import karst.classroom.submission.RosterMatcher;
import karst.classroom.submission.Student;
import karst.classroom.submission.Submission;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;

/** Whom a class's report has rows for: the submissions, set against the roster if there is one. */
public final class ClassList {
    private static final int MOST_NAMED = 10;

    private final List<Submission> submissions = new ArrayList<>();
    private final List<Path> nameless;
    private final @Nullable Roster roster;

    /** By the index of an entry of the roster. */
    private final Map<Integer, List<Submission>> handedIn = new HashMap<>();

    private final List<String> unlisted = new ArrayList<>();

    private ClassList(List<Submission> found, List<Path> nameless, @Nullable Roster roster) {
        this.nameless = nameless;
        this.roster = roster;
        if (roster == null) {
            submissions.addAll(found);
            return;
        }
        RosterMatcher matcher = new RosterMatcher(roster);
        for (Submission submission : found) {
            OptionalInt entry = matcher.entryOf(submission);
            if (entry.isEmpty()) {
                submissions.add(submission);
                unlisted.add(submission.name());
            } else {
                Submission named = submission.withStudent(
                        roster.entries().get(entry.getAsInt()).completing(submission.student()));
                submissions.add(named);
                handedIn.computeIfAbsent(entry.getAsInt(), first -> new ArrayList<>())
                        .add(named);
            }
        }
    }

    /** Reads what {@code --each} names, apart from the teacher's own files. Its zips are unpacked below a folder. */
    public static ClassList of(Path path, ReportFiles reports, Path unpacked, Predicate<Path> isTeachers)
            throws IOException {
        if (reports.gradescope() != null) {
            return new ClassList(List.of(Submission.of(path)), List.of(), null);
        }
        Path list = reports.roster();
        Roster roster = list == null ? null : Roster.read(list);
        Download download = new Download(path, unpacked, isTeachers);
        return new ClassList(download.submissions(), download.nameless(), roster);
    }

    /** Returns the work to grade, in the order of its rows. */
    public List<Submission> submissions() {
        return submissions;
    }

    /** Returns all that students have handed in, graded or not. None may stand in for a class of the teacher's. */
    public Stream<Path> files() {
        return Stream.concat(
                submissions.stream().flatMap(submission -> submission.parts().stream()), nameless.stream());
    }

    Optional<Roster> roster() {
        return Optional.ofNullable(roster);
    }

    /** Returns what the student at an index of the roster has handed in. */
    List<Submission> handedInBy(int entry) {
        return handedIn.getOrDefault(entry, List.of());
    }

    /** Tells whether there is work of which nobody knows whose it is, so that a student may only seem to lack any. */
    boolean hasUnclaimedWork() {
        return nameless.stream().anyMatch(Download::mayHoldCode) || !unlisted.isEmpty();
    }

    /** Returns a submission without files for each student on the roster who has none. */
    List<Submission> missing() {
        List<Roster.Entry> entries = roster().map(Roster::entries).orElse(List.of());
        return IntStream.range(0, entries.size())
                .filter(index -> handedInBy(index).isEmpty())
                .mapToObj(entries::get)
                .map(entry -> new Submission(entry.label(), entry.completing(Student.UNKNOWN), List.of()))
                .toList();
    }

    /** Returns a line for each kind of work that the teacher must look at. */
    List<String> warnings() {
        List<String> shared = handedIn.values().stream()
                .filter(several -> several.size() > 1)
                .flatMap(List::stream)
                .map(Submission::name)
                .sorted()
                .toList();
        List<String> lines = new ArrayList<>();
        warn(
                "these carry no student's name, so they cannot be given to anyone and are not graded",
                nameless.stream()
                        .map(file -> String.valueOf(file.getFileName()))
                        .toList(),
                lines);
        warn("these fit nobody on the roster, or more than one", unlisted, lines);
        warn("these fit the same student of the roster as another does", shared, lines);
        return lines;
    }

    private static void warn(String what, List<String> names, List<String> lines) {
        if (!names.isEmpty()) {
            lines.add(what + ": " + Texts.listed(names, MOST_NAMED, Texts::quoted, "and"));
        }
    }
}
