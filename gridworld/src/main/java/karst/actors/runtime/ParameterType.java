package karst.actors.runtime;

import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The types of an experiment's parameters. Values are written the same in every locale. */
public enum ParameterType {
    /** An {@code int}. */
    WHOLE("a whole number that fits in an int", "[-+]?[0-9]+", Integer::valueOf),
    /** A finite {@code double}. */
    NUMBER("a number, such as 3 or 0.25", "[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?", Double::valueOf),
    /** A {@code boolean}. */
    TRUTH("true or false", "(?i)true|false", Boolean::valueOf),
    /** A {@code String}. */
    TEXT("text", "(?s).*", text -> text);

    private final String description;
    private final Pattern form;

    @SuppressWarnings("ImmutableEnumChecker") // None of them has any state.
    private final Function<String, Object> reader;

    ParameterType(String description, String form, Function<String, Object> reader) {
        this.description = description;
        this.form = Pattern.compile(form);
        this.reader = reader;
    }

    /** Returns the value that a text stands for, if it is of this type. */
    public Optional<Object> parse(String text) {
        try {
            return Optional.of(text)
                    .filter(form.asMatchPredicate())
                    .map(reader)
                    .filter(value -> !(value instanceof Double number && number.isInfinite()));
        } catch (NumberFormatException tooLarge) {
            return Optional.empty();
        }
    }

    /** Says that a text is not of this type. */
    public String complaint(String name, String text) {
        return "--set " + name + "=" + text + ": the program reads " + name + " as " + description;
    }
}
