package karst.actors.plot;

import java.awt.Color;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import karst.actors.runtime.ClassLabels;

/**
 * The recorded time series, downsampled to at most two megabytes. Steps are gathered into spans, which double in length
 * whenever they run out. Thread-safe; none of the program's code runs under its lock.
 */
final class PlotHistory {
    /** Of classes, and again of figures. Later ones are left out. */
    static final int MOST_SERIES = 64;

    private final Map<String, MinMaxSeries> counts = new LinkedHashMap<>();
    private final Map<String, MinMaxSeries> figures = new LinkedHashMap<>();

    /** The spans in which a step was recorded. None is while the plot is hidden. */
    private BitSet recorded = new BitSet();

    private long first;
    private long last;
    private long stepsPerSpan = 1;

    /** A copy of it all, from the first step recorded to the last. */
    record Snapshot(long first, long last, long stepsPerSpan, List<PlotLine> counts, List<PlotLine> figures) {
        /** Returns the step in the middle of a span. */
        double stepOf(int span) {
            return Math.min((double) last, (double) (first + span * stepsPerSpan) + (double) (stepsPerSpan - 1) / 2);
        }
    }

    /** Tells whether recording these classes would begin a series, and so needs their colours. */
    synchronized boolean wouldBegin(Set<String> classes) {
        return counts.size() < MOST_SERIES && !counts.keySet().containsAll(classes);
    }

    /** Notes a step. One that is earlier than the last begins the history afresh. */
    synchronized void add(
            long step, Map<String, Integer> population, Map<String, Color> colors, Map<String, Double> reported) {
        if (recorded.isEmpty() || step < last) {
            restartAt(step);
        }
        last = step;
        while ((step - first) / stepsPerSpan >= MinMaxSeries.SPANS) {
            halve();
        }
        int span = (int) ((step - first) / stepsPerSpan);
        for (String type : population.keySet()) {
            if (counts.size() < MOST_SERIES && !counts.containsKey(type)) {
                MinMaxSeries added = new MinMaxSeries(ClassLabels.withoutPackage(type), colors.get(type));
                recorded.stream().forEach(earlier -> added.add(earlier, 0));
                counts.put(type, added);
            }
        }
        for (String name : reported.keySet()) {
            if (figures.size() < MOST_SERIES) {
                figures.computeIfAbsent(name, any -> new MinMaxSeries(name, null));
            }
        }
        counts.forEach((type, series) -> series.add(span, population.getOrDefault(type, 0)));
        figures.forEach((name, series) -> series.add(span, reported.getOrDefault(name, Double.NaN)));
        recorded.set(span);
    }

    synchronized Snapshot snapshot() {
        return new Snapshot(first, last, stepsPerSpan, linesOf(counts), linesOf(figures));
    }

    private List<PlotLine> linesOf(Map<String, MinMaxSeries> all) {
        return all.values().stream().map(each -> each.line(recorded.length())).toList();
    }

    private void restartAt(long step) {
        counts.clear();
        figures.clear();
        recorded.clear();
        first = step;
        stepsPerSpan = 1;
    }

    private void halve() {
        Stream.concat(counts.values().stream(), figures.values().stream()).forEach(MinMaxSeries::halve);
        recorded = recorded.stream().map(span -> span / 2).collect(BitSet::new, BitSet::set, BitSet::or);
        stepsPerSpan *= 2;
    }
}
