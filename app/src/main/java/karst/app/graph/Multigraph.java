package karst.app.graph;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import karst.formats.EdgeList;
import karst.formats.EdgeList.Edge;

/**
 * The edges of a list, by the pair of vertices that they join. A {@code Graph} keeps only the lightest of parallel
 * edges, which is all that a search needs; bridges and drawings need the others too.
 *
 * <p>Many files list a two-way edge from both its ends, so a row and its reverse are one link, at the lower weight.
 * Two rows in the same order are parallel links.
 */
final class Multigraph {
    private static final int LAST = -1;
    private static final Comparator<Link> LIGHTEST_FIRST =
            comparingDouble(Link::weight).thenComparingInt(Link::index);

    private final EdgeList list;
    private final ToIntFunction<String> numbers;

    // The edges of a pair are a chain of indexes, which begins at latest.get(pair) and goes on through earlier[].
    private final Map<Long, Integer> latest = new HashMap<>();
    private final int[] earlier;

    /** Of the pairs that have several edges and have been asked for, since one may be asked for once for each. */
    private final Map<Long, List<Link>> bundles = new HashMap<>();

    Multigraph(EdgeList list, ToIntFunction<String> numbers) {
        this.list = list;
        this.numbers = numbers;
        this.earlier = new int[list.edges().size()];
        for (int index = 0; index < earlier.length; index++) {
            Edge edge = list.edges().get(index);
            Integer before = latest.put(pairOf(edge.from(), edge.to()), index);
            earlier[index] = before == null ? LAST : before;
        }
    }

    /** Returns all links, in the order of the file. */
    List<Link> links() {
        return latest.values().stream()
                .flatMap(index -> linksFrom(index).stream())
                .sorted(comparingInt(Link::index))
                .toList();
    }

    /** Returns the links between two vertices, whichever way they run, the lightest first. */
    List<Link> between(String one, String other) {
        long pair = pairOf(one, other);
        int index = latest.getOrDefault(pair, LAST);
        return index == LAST || earlier[index] == LAST
                ? linksFrom(index)
                : bundles.computeIfAbsent(pair, any -> linksFrom(index));
    }

    /** Returns the link that a cheapest path takes from one vertex to the next. */
    Optional<Link> lightest(String from, String to) {
        return between(from, to).stream().filter(link -> link.leads(from, to)).findFirst();
    }

    /** Tells whether two vertices are joined more than once. A one-way link and its opposite are one road. */
    boolean areJoinedTwice(String one, String other) {
        List<Link> links = between(one, other);
        return Stream.of(List.of(one, other), List.of(other, one))
                .anyMatch(ends -> links.stream()
                                .filter(link -> link.leads(ends.get(0), ends.get(1)))
                                .count()
                        > 1);
    }

    private List<Link> linksFrom(int latestIndex) {
        List<Link> links = new ArrayList<>();
        List<Link> there = new ArrayList<>();
        List<Link> back = new ArrayList<>();
        for (int index = latestIndex; index != LAST; index = earlier[index]) {
            Edge edge = list.edges().get(index);
            Link link = new Link(index, edge.from(), edge.to(), edge.weight(), list.isOneWay(index));
            (link.oneWay() ? links : edge.from().compareTo(edge.to()) <= 0 ? there : back).add(link);
        }
        there.sort(LIGHTEST_FIRST);
        back.sort(LIGHTEST_FIRST);
        for (int rank = 0; rank < Math.max(there.size(), back.size()); rank++) {
            boolean takesThere = rank >= back.size()
                    || (rank < there.size() && LIGHTEST_FIRST.compare(there.get(rank), back.get(rank)) < 0);
            links.add((takesThere ? there : back).get(rank));
        }
        links.sort(LIGHTEST_FIRST);
        return links;
    }

    private long pairOf(String one, String other) {
        int first = numbers.applyAsInt(one);
        int second = numbers.applyAsInt(other);
        return (long) Math.min(first, second) * list.names().size() + Math.max(first, second);
    }
}
