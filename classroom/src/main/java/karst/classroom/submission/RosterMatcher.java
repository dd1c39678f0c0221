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
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds the student on a roster who handed in a submission. Accents, letter case, punctuation and the order of first
 * and last name do not matter. A name counts before an id, since platforms number their students in several ways.
 */
public final class RosterMatcher {
    private static final Pattern NOT_IN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");

    /** What a platform puts before an id or after a login. */
    private static final Pattern AROUND_ID = Pattern.compile("^Participant |@.*");

    // By entry.
    private final List<Set<String>> names = new ArrayList<>();
    private final List<Set<String>> ids = new ArrayList<>();

    public RosterMatcher(Roster roster) {
        for (Roster.Entry entry : roster.entries()) {
            names.add(spellings(entry.name()));
            Set<String> own = new HashSet<>();
            entry.ids()
                    .forEach(id ->
                            own.add(String.join("", words(AROUND_ID.matcher(id).replaceAll("")))));
            ids.add(own);
        }
    }

    /** Returns the index of the one entry that fits, if just one does. */
    public OptionalInt entryOf(Submission submission) {
        Student student = submission.student();
        String stem = submission.name().replaceFirst("(?i)(\\.(java|txt|zip|docx?|pdf))+$", "");
        Set<String> name = spellings(Objects.requireNonNullElse(student.name(), stem));
        String id = String.join("", words(Objects.requireNonNullElse(student.id(), stem)));
        IntPredicate hasName = entry -> !Collections.disjoint(names.get(entry), name);
        IntPredicate hasId = entry -> ids.get(entry).contains(id);
        // A plain list does not say whether a word is a name or a login.
        IntPredicate isListed = entry -> names.get(entry).contains(id);
        Set<String> parts = student.equals(Student.UNKNOWN) ? runsOfWords(stem) : Set.of();
        IntPredicate isInFileName =
                entry -> !Collections.disjoint(names.get(entry), parts) || !Collections.disjoint(ids.get(entry), parts);
        for (IntPredicate fits : List.of(hasName.and(hasId), hasName, hasId, isListed, isInFileName)) {
            int[] found = IntStream.range(0, names.size()).filter(fits).toArray();
            if (found.length > 0) {
                return found.length == 1 ? OptionalInt.of(found[0]) : OptionalInt.empty();
            }
        }
        return OptionalInt.empty();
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

    /** Returns each stretch of a file's name, such as {@code gracehopper} of "lab_Grace_Hopper". */
    private static Set<String> runsOfWords(String stem) {
        List<String> words = words(stem);
        Set<String> runs = new HashSet<>();
        for (int first = 0; first < words.size(); first++) {
            for (int end = first + 1; end <= words.size(); end++) {
                runs.add(String.join("", words.subList(first, end)));
            }
        }
        runs.removeIf(run -> run.matches("[0-9]{1,3}")); // The number of an exercise.
        return runs;
    }

    private static List<String> words(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
        return new ArrayList<>(NOT_IN_WORDS
                .splitAsStream(plain.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .toList());
    }
}
