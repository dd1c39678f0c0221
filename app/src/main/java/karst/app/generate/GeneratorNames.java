package karst.app.generate;

import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import karst.console.Spelling;
import karst.generate.Generator;
import karst.text.Refusal;
import karst.text.Texts;
import org.jspecify.annotations.Nullable;

/** The names of the generators, for the command and its help. */
final class GeneratorNames implements Iterable<String> {
    private static final List<String> NAMES =
            Stream.of(Generator.values()).map(Generator::toString).toList();

    /** Returns the generator that a word names, in any letter case, or else refuses with the choices. */
    static Generator named(@Nullable String word) {
        String choices = "choose " + Texts.listed(NAMES, "or");
        if (word == null) {
            throw new Refusal("the kind is missing; " + choices);
        }
        for (Generator kind : Generator.values()) {
            if (kind.toString().equalsIgnoreCase(word)) {
                return kind;
            }
        }
        String hint = Spelling.nearest(word, NAMES)
                .map(near -> "did you mean " + near + "?")
                .orElse(choices);
        throw new Refusal("unknown kind " + Texts.quoted(word) + "; " + hint);
    }

    @Override
    public Iterator<String> iterator() {
        return NAMES.iterator();
    }
}
