package karst.console;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jline.utils.Levenshtein;

/** Suggests what a mistyped word was meant to be. */
public final class Spelling {
    private Spelling() {}

    /**
     * Returns the word that is fewest edits away, if that is at most two, and half of the letters typed. The dashes
     * before an option are no letters.
     */
    public static Optional<String> nearest(String typed, List<String> words) {
        int allowed = Math.min(2, typed.replaceFirst("^-+", "").length() / 2);
        return words.stream()
                .filter(word -> Math.abs(word.length() - typed.length()) <= allowed)
                .filter(word -> editsBetween(typed, word) <= allowed)
                .min(Comparator.comparingInt(word -> editsBetween(typed, word)));
    }

    private static int editsBetween(String one, String other) {
        return Levenshtein.distance(one.toLowerCase(Locale.ROOT), other.toLowerCase(Locale.ROOT));
    }
}
