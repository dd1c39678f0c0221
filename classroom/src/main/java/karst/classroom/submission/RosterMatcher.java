package karst.classroom.submission;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the student on a roster who handed in a submission. In a name, accents, letter case, punctuation and the order
 * of first and last name do not matter. Platforms number their students in several ways, so an id counts only if the
 * names have a word in common.
 */
public final class RosterMatcher {
    private static final Pattern NOT_IN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");

    /** What a platform puts before an id or after a login. */
    private static final Pattern AROUND_ID = Pattern.compile("^Participant |^#|@.*");

    /** What a file's name may have beside the student's: a section, an extension, and a task such as "lab 3". */
    private static final Pattern AROUND_NAME = Pattern.compile("(?i).*/|(\\.(java|txt|zip|docx?|pdf))+$");

    private static final Pattern TASK = Pattern.compile("(?i)^[a-z]+[-_ ]?[0-9]+[-_ ]+|[-_ ]+[a-z]+[-_ ]?[0-9]+$");

    private final List<Roster.Entry> entries;

    public RosterMatcher(Roster roster) {
        entries = roster.entries();
    }

    /** Returns the index of the one entry that fits, if just one does. */
    public OptionalInt entryOf(Submission submission) {
        if (!submission.student().equals(Student.UNKNOWN)) {
            return entryOf(submission.student());
        }
        String stem = AROUND_NAME.matcher(submission.name()).replaceAll("");
        OptionalInt whole = entryOf(new Student(null, stem, null));
        return whole.isPresent()
                ? whole
                : entryOf(new Student(null, TASK.matcher(stem).replaceFirst(""), null));
    }

    /** A folder's name or a login may stand on the roster as a name, and a plain list does not say which it has. */
    private OptionalInt entryOf(Student student) {
        String id = Objects.requireNonNullElse(student.id(), "");
        Set<String> name = spellings(Objects.requireNonNullElse(student.name(), id));
        List<Integer> byName = indexesOf(entry -> !Collections.disjoint(spellings(entry.name()), name));
        List<Integer> byId = indexesOf(entry -> hasId(entry, id) && mayBeCalled(entry, student.name()));
        List<Integer> found = new ArrayList<>(byId.isEmpty() ? byName : byId);
        if (!byName.isEmpty()) {
            found.retainAll(byName);
        }
        return found.size() == 1 ? OptionalInt.of(found.get(0)) : OptionalInt.empty();
    }

    private List<Integer> indexesOf(Predicate<Roster.Entry> fits) {
        return IntStream.range(0, entries.size())
                .filter(index -> fits.test(entries.get(index)))
                .boxed()
                .toList();
    }

    private static boolean hasId(Roster.Entry entry, String id) {
        return !id.isEmpty()
                && Stream.concat(entry.ids().stream(), Stream.of(entry.name()))
                        .anyMatch(own -> AROUND_ID.matcher(own).replaceAll("").equalsIgnoreCase(id));
    }

    /** Canvas runs a name's words together. A name of one word may be a login. */
    private static boolean mayBeCalled(Roster.Entry entry, @Nullable String name) {
        List<String> words = words(entry.name());
        return name == null
                || words.size() < 2
                || words.stream()
                        .anyMatch(word -> word.length() > 1
                                && String.join("", words(name)).contains(word));
    }

    /** Returns a name's words run together, beginning with each in turn: {@code gracehopper}, {@code hoppergrace}. */
    private static Set<String> spellings(String name) {
        List<String> words = words(name);
        Set<String> all = new HashSet<>();
        for (int turn = 0; turn < words.size(); turn++) {
            all.add(String.join("", words));
            Collections.rotate(words, 1);
        }
        return all;
    }

    private static List<String> words(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
        return new ArrayList<>(NOT_IN_WORDS
                .splitAsStream(plain.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .toList());
    }
}
