package karst.app.graph;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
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
    private static final int FEW = 4;
    private static final Comparator<Link> LIGHTEST_FIRST =
            comparingDouble(Link::weight).thenComparingInt(Link::index);

    private final EdgeList list;
    private final ToIntFunction<String> numbers;

    /** The number of each edge's pair, in ascending order. */
    private final long[] pairs;

    /** Beside each of those, the index of the edge. */
    private final int[] indexes;

    /** Of the pairs that have many edges and have been asked for, since one may be asked for once for each. */
    private final Map<Long, List<Link>> bundles = new HashMap<>();

    Multigraph(EdgeList list, ToIntFunction<String> numbers) {
        this.list = list;
        this.numbers = numbers;
        long[] unsorted = list.edges().stream()
                .mapToLong(edge -> pairOf(edge.from(), edge.to()))
                .toArray();
        this.pairs = unsorted.clone();
        Arrays.sort(pairs);
        this.indexes = new int[pairs.length];
        int[] placed = new int[pairs.length];
        for (int index = 0; index < unsorted.length; index++) {
            int first = firstPlaceOf(unsorted[index]);
            indexes[first + placed[first]++] = index;
        }
    }

    /** Returns all links, in the order of the file. */
    List<Link> links() {
        return IntStream.range(0, pairs.length)
                .filter(place -> place == 0 || pairs[place] != pairs[place - 1])
                .mapToObj(place -> linksOf(pairs[place]))
                .flatMap(List::stream)
                .sorted(comparingInt(Link::index))
                .toList();
    }

    /** Returns the links between two vertices, whichever way they run, the lightest first. */
    List<Link> between(String one, String other) {
        long pair = pairOf(one, other);
        boolean many = firstPlaceOf(pair + 1) - firstPlaceOf(pair) > FEW;
        return many ? bundles.computeIfAbsent(pair, this::linksOf) : linksOf(pair);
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

    private List<Link> linksOf(long pair) {
        List<Link> links = new ArrayList<>();
        List<Link> there = new ArrayList<>();
        List<Link> back = new ArrayList<>();
        for (int place = firstPlaceOf(pair); place < pairs.length && pairs[place] == pair; place++) {
            int index = indexes[place];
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

    /** Returns the first place whose pair is not lower. */
    private int firstPlaceOf(long pair) {
        int low = 0;
        int high = pairs.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (pairs[middle] < pair) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private long pairOf(String one, String other) {
        int first = numbers.applyAsInt(one);
        int second = numbers.applyAsInt(other);
        return (long) Math.min(first, second) * list.names().size() + Math.max(first, second);
    }
}
