package karst.wumpus.cave;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import karst.graph.Vertex;

/**
 * Numbered rooms and the tunnels between them. A tunnel runs one way, so a two-way one is listed at both ends. It may
 * lead back to its own room, and two may lead to the same one.
 */
public final class TunnelCave extends Cave {
    /** The highest number that a room can have. */
    public static final int HIGHEST_NUMBER = 9_999;

    private static final int MOST_ROOMS = 1_000;
    private static final int MOST_TUNNELS = 100;

    /** By room number; empty for a number that no room has. */
    private final List<List<Integer>> tunnels;

    private final List<List<Integer>> exits;
    private final Map<Integer, String> labels;

    /**
     * Makes a cave from each room's tunnels, and from the names that some rooms have besides their numbers.
     *
     * @throws IllegalArgumentException if it is too large, or some room cannot be reached from some other
     */
    public TunnelCave(Map<Integer, List<Integer>> tunnelsByRoom, Map<Integer, String> labels) {
        TreeSet<Integer> numbers = new TreeSet<>(tunnelsByRoom.keySet());
        if (numbers.size() < 2 || numbers.size() > MOST_ROOMS) {
            String rooms = numbers.size() == 1 ? "1 room" : numbers.size() + " rooms";
            throw new IllegalArgumentException("it has " + rooms + ", and a cave has 2 to " + MOST_ROOMS);
        }
        if (numbers.first() < 0 || numbers.last() > HIGHEST_NUMBER) {
            throw new IllegalArgumentException("a room's number is outside 0 to " + HIGHEST_NUMBER);
        }
        this.labels = new HashMap<>(labels);
        this.tunnels = IntStream.rangeClosed(0, numbers.last())
                .mapToObj(room -> tunnelsByRoom.getOrDefault(room, List.of()).stream()
                        .sorted()
                        .toList())
                .toList();
        this.exits = tunnels.stream()
                .map(ends -> ends.stream().filter(new HashSet<>()::add).toList())
                .toList();
        numbers.forEach(room -> checkTunnels(room, numbers));
        checkJoined(numbers);
    }

    private void checkTunnels(int room, Set<Integer> numbers) {
        if (tunnels(room).isEmpty() || tunnels(room).size() > MOST_TUNNELS) {
            throw new IllegalArgumentException(nameOf(room) + " has "
                    + tunnels(room).size() + " tunnels out, and a room has 1 to " + MOST_TUNNELS);
        }
        if (!numbers.containsAll(exits(room))) {
            throw new IllegalArgumentException("a tunnel from " + nameOf(room) + " leads to no room");
        }
    }

    /** All rooms reach each other if they all can be reached from the first, both along and against the tunnels. */
    private void checkJoined(SortedSet<Integer> numbers) {
        int first = numbers.first();
        Map<Integer, List<Integer>> entrances = new HashMap<>();
        for (int room : numbers) {
            exits(room)
                    .forEach(exit -> entrances
                            .computeIfAbsent(exit, any -> new ArrayList<>())
                            .add(room));
        }
        ReusableBfs search = new ReusableBfs(places());
        Set<Integer> along = search.flood(first, this::exits).boxed().collect(Collectors.toSet());
        Set<Integer> against = search.flood(first, room -> entrances.getOrDefault(room, List.of()))
                .boxed()
                .collect(Collectors.toSet());
        for (int room : numbers) {
            if (!along.contains(room) || !against.contains(room)) {
                int from = along.contains(room) ? room : first;
                throw new IllegalArgumentException(
                        "no way leads from " + nameOf(from) + " to " + nameOf(first + room - from));
            }
        }
    }

    /** Returns where each of a room's tunnels ends, in rising order and with repeats. */
    @Override
    public List<Integer> tunnels(int room) {
        return tunnels.get(room);
    }

    /** Returns the name that a room has besides its number, if it has one. It is a user's text. */
    public Optional<String> labelOf(int room) {
        return Optional.ofNullable(labels.get(room));
    }

    @Override
    public int places() {
        return tunnels.size();
    }

    @Override
    public boolean isRoom(int place) {
        return place >= 0 && place < tunnels.size() && !tunnels.get(place).isEmpty();
    }

    @Override
    public List<Integer> exits(int room) {
        return exits.get(room);
    }

    @Override
    public String nameOf(int room) {
        return "room " + room + labelOf(room).map(label -> " (" + label + ")").orElse("");
    }

    @Override
    public int roomOf(Vertex vertex) {
        return vertex.getX();
    }

    @Override
    Vertex newVertex(int place) {
        return new Vertex(place, 0);
    }
}
