package karst.actors.runtime;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The parameters that one run reads, and the figures that it reports. Thread-safe. */
public final class ExperimentData {
    private final Map<String, String> parameters;
    private final Set<Question> asked = new LinkedHashSet<>();
    private final Map<String, Double> figures = new LinkedHashMap<>();

    /** Each value is parsed once, since an actor may ask at every turn. */
    private final Map<Question, Optional<Object>> parsed = new LinkedHashMap<>();

    private volatile boolean used;

    /**
     * A program's request for a parameter.
     *
     * @param name the parameter's
     * @param type what its value has to be
     */
    public record Question(String name, ParameterType type) {}

    ExperimentData(Map<String, String> parameters) {
        this.parameters = parameters;
    }

    /**
     * Returns what a parameter was set to, if it was.
     *
     * @throws IllegalArgumentException if that is not of this type
     */
    public synchronized Optional<Object> read(String name, ParameterType type) {
        used = true;
        Question question = new Question(name, type);
        asked.add(question);
        String text = parameters.get(name);
        if (text == null) {
            return Optional.empty();
        }
        Optional<Object> value = parsed.computeIfAbsent(question, first -> type.parse(text));
        if (value.isEmpty()) {
            throw new IllegalArgumentException(type.complaint(name, text));
        }
        return value;
    }

    /** Returns what the program has asked for, whether it was set or not, in the order of first asking. */
    public synchronized List<Question> questions() {
        return List.copyOf(asked);
    }

    /** Notes a figure, which stands until it is reported again. */
    public synchronized void report(String name, double value) {
        used = true;
        figures.put(name, value);
    }

    /** Returns the latest value of each figure, in the order in which they were first reported. */
    public synchronized Map<String, Double> figures() {
        return new LinkedHashMap<>(figures);
    }

    /** Tells whether the program has read or reported anything, and so is an experiment. */
    public boolean isUsed() {
        return used;
    }
}
