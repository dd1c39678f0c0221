package karst.app.experiment;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import karst.text.Texts;

/**
 * The columns that depend on the program, with headings that differ from each other and from the fixed ones. Classes
 * are in alphabetical order, and figures follow in the order in which they were first reported. Immutable.
 */
final class Columns {
    /** Those of the rows and those of the summary, so that a heading is the same in both. */
    private static final List<String> FIXED = List.of("run", "seed", "step", "error", "runs", "failed");

    private final Map<String, String> parameters = new LinkedHashMap<>();
    private final Map<Measure, String> measures = new LinkedHashMap<>();

    /** Makes columns for some parameters, and no measures yet. */
    Columns(List<String> names) {
        this(names, List.of());
    }

    private Columns(Collection<String> names, List<Measure> ordered) {
        Set<String> taken = new HashSet<>(FIXED);
        names.forEach(name -> parameters.put(name, claim(name, "parameter.", taken)));
        List<String> shortNames = ordered.stream()
                .filter(Measure::isCount)
                .map(Columns::shortName)
                .toList();
        for (Measure measure : ordered) {
            String brief = shortName(measure);
            boolean isPlain = measure.isCount() && shortNames.indexOf(brief) == shortNames.lastIndexOf(brief);
            measures.put(
                    measure, claim(isPlain ? brief : measure.name(), measure.isCount() ? "class." : "figure.", taken));
        }
    }

    /** Returns columns that have these measures too: the very same, if none of them is new. */
    Columns with(List<Measure> others) {
        if (covers(others)) {
            return this;
        }
        List<Measure> all = Stream.concat(measures.keySet().stream(), others.stream())
                .distinct()
                .toList();
        Measure.checkNumber(all.size());
        List<Measure> ordered = new ArrayList<>();
        all.stream()
                .filter(Measure::isCount)
                .sorted(Comparator.comparing(Columns::shortName).thenComparing(Measure::name))
                .forEach(ordered::add);
        all.stream().filter(measure -> !measure.isCount()).forEach(ordered::add);
        return new Columns(parameters.keySet(), ordered);
    }

    boolean covers(Collection<Measure> others) {
        return measures.keySet().containsAll(others);
    }

    /** Returns the heading of each parameter, in order. */
    Map<String, String> parameters() {
        return parameters;
    }

    /** Returns the heading of each measure, in order. */
    Map<Measure, String> measures() {
        return measures;
    }

    private static String shortName(Measure count) {
        return count.name().substring(count.name().lastIndexOf('.') + 1);
    }

    private static String claim(String name, String prefix, Set<String> taken) {
        String heading = Texts.inert(name);
        while (!taken.add(heading)) {
            heading = prefix + heading;
        }
        return heading;
    }
}
