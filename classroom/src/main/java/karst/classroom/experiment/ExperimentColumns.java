package karst.classroom.experiment;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import karst.actors.runtime.ClassLabels;
import karst.text.Texts;

/**
 * The columns that depend on the program, with headings that differ from each other and from the fixed ones. Classes
 * are in alphabetical order, and figures follow in the order in which they were first reported. Immutable.
 */
final class ExperimentColumns {
    /** Those of the rows and those of the summary, so that a heading is the same in both. */
    private static final List<String> FIXED = List.of("run", "seed", "step", "error", "runs", "failed");

    private final Map<String, String> parameters = new LinkedHashMap<>();
    private final Map<Metric, String> metrics = new LinkedHashMap<>();

    /** Makes columns for some parameters, and no metrics yet. */
    ExperimentColumns(List<String> names) {
        this(names, List.of());
    }

    private ExperimentColumns(Collection<String> names, List<Metric> ordered) {
        Set<String> taken = new HashSet<>(FIXED);
        names.forEach(name -> parameters.put(name, claim(name, "parameter.", taken)));
        List<String> shortNames = ordered.stream()
                .filter(Metric::isCount)
                .map(ExperimentColumns::shortName)
                .toList();
        for (Metric metric : ordered) {
            String brief = shortName(metric);
            boolean isPlain = metric.isCount() && shortNames.indexOf(brief) == shortNames.lastIndexOf(brief);
            metrics.put(metric, claim(isPlain ? brief : metric.name(), metric.isCount() ? "class." : "figure.", taken));
        }
    }

    /** Returns columns that have these metrics too: the very same, if none of them is new. */
    ExperimentColumns with(List<Metric> others) {
        if (covers(others)) {
            return this;
        }
        List<Metric> all = Stream.concat(metrics.keySet().stream(), others.stream())
                .distinct()
                .toList();
        Metric.checkNumber(all.size());
        List<Metric> ordered = new ArrayList<>();
        all.stream()
                .filter(Metric::isCount)
                .sorted(Comparator.comparing(ExperimentColumns::shortName).thenComparing(Metric::name))
                .forEach(ordered::add);
        all.stream().filter(metric -> !metric.isCount()).forEach(ordered::add);
        return new ExperimentColumns(parameters.keySet(), ordered);
    }

    boolean covers(Collection<Metric> others) {
        return metrics.keySet().containsAll(others);
    }

    /** Returns the heading of each parameter, in order. */
    Map<String, String> parameters() {
        return parameters;
    }

    /** Returns the heading of each metric, in order. */
    Map<Metric, String> metrics() {
        return metrics;
    }

    private static String shortName(Metric count) {
        return ClassLabels.withoutPackage(count.name());
    }

    private static String claim(String name, String prefix, Set<String> taken) {
        String heading = Texts.inert(name);
        while (!taken.add(heading)) {
            heading = prefix + heading;
        }
        return heading;
    }
}
