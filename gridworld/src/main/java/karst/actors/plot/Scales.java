package karst.actors.plot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Decides which lines can share an axis without the smaller ones lying flat. */
final class Scales {
    private static final double WIDEST_RATIO = 20;

    private Scales() {}

    /** Returns groups of like size, the largest first, each in the order given. There must be room for one. */
    static List<List<Line>> group(List<Line> lines, int room) {
        List<List<Line>> groups = within(lines, WIDEST_RATIO);
        for (double ratio = WIDEST_RATIO; groups.size() > room; ratio *= ratio) {
            groups = within(lines, ratio);
        }
        return groups;
    }

    private static List<List<Line>> within(List<Line> lines, double ratio) {
        List<List<Line>> groups = new ArrayList<>();
        List<Line> left = new ArrayList<>(lines);
        while (!left.isEmpty()) {
            double least = left.stream()
                            .map(Line::reach)
                            .max(Comparator.naturalOrder())
                            .orElseThrow()
                    / ratio;
            // A line that has only ever been 0 reads as well on any axis.
            List<Line> group = left.stream()
                    .filter(line -> line.reach() >= least || line.reach() == 0)
                    .toList();
            groups.add(group);
            left.removeAll(group);
        }
        return groups;
    }
}
