package karst.formats;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import karst.formats.map.AmbiguousMapException.Question;

/**
 * The question that a map leaves open, for a program that asks its user. Read the file again with the options that
 * {@link #resolve} returns; that may raise another question. Immutable, so threads may share it.
 */
public final class Ambiguity {
    private final Question question;

    Ambiguity(Question question) {
        this.question = question;
    }

    /** Returns a sentence such as "Which tiles are walls?". */
    public String question() {
        return question.text();
    }

    /** Returns a label for each choice. They quote the file, so show them as plain text. */
    public List<String> choices() {
        return question.choices();
    }

    /** Tells whether any number of choices may be made, none included, rather than just one. */
    public boolean allowsSeveral() {
        return question.allowsSeveral();
    }

    /**
     * Returns the options with the answer added, which is given as indexes into {@link #choices}.
     *
     * @throws IllegalArgumentException if just one is allowed, and there are more or fewer
     * @throws IndexOutOfBoundsException if there is no such choice
     */
    public ReadOptions resolve(ReadOptions options, Collection<Integer> chosen) {
        chosen.forEach(index -> Objects.checkIndex(index, choices().size()));
        if (!allowsSeveral() && chosen.size() != 1) {
            throw new IllegalArgumentException("one choice is needed, not " + chosen.size());
        }
        return new ReadOptions(question.resolver().apply(options.settings(), List.copyOf(chosen)));
    }
}
