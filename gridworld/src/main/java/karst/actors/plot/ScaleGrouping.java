package karst.actors.plot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Decides which lines can share an axis without the smaller ones lying flat. */
final class ScaleGrouping {
    private static final double WIDEST_RATIO = 20;

    private ScaleGrouping() {}

    /** Returns groups of like size, the largest first, each in the order given. There must be room for one. */
    static List<List<PlotLine>> group(List<PlotLine> lines, int room) {
        List<List<PlotLine>> groups = within(lines, WIDEST_RATIO);
        for (double ratio = WIDEST_RATIO; groups.size() > room; ratio *= ratio) {
            groups = within(lines, ratio);
        }
        return groups;
    }

    private static List<List<PlotLine>> within(List<PlotLine> lines, double ratio) {
        List<List<PlotLine>> groups = new ArrayList<>();
        List<PlotLine> left = new ArrayList<>(lines);
        while (!left.isEmpty()) {
            double least = left.stream()
                            .map(PlotLine::reach)
                            .max(Comparator.naturalOrder())
                            .orElseThrow()
                    / ratio;
            // A line that has only ever been 0 reads as well on any axis.
            List<PlotLine> group = left.stream()
                    .filter(line -> line.reach() >= least || line.reach() == 0)
                    .toList();
            groups.add(group);
            left.removeAll(group);
        }
        return groups;
    }
}
