package karst.actors.runtime;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The parameters that one run reads, and the figures that it reports. Thread-safe. */
public final class Notebook {
    private final Map<String, String> parameters;
    private final Map<String, Double> figures = new LinkedHashMap<>();
    private volatile boolean used;

    Notebook(Map<String, String> parameters) {
        this.parameters = parameters;
    }

    /** Returns what a parameter was set to, if it was. */
    public Optional<String> read(String name) {
        used = true;
        return Optional.ofNullable(parameters.get(name));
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
