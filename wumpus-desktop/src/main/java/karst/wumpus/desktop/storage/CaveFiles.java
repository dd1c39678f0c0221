package karst.wumpus.desktop.storage;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.StreamSupport;
import karst.formats.EdgeList;
import karst.maze.Maze;
import karst.text.Refusal;
import karst.text.Texts;
import karst.wumpus.cave.Cave;
import karst.wumpus.cave.GridCave;
import karst.wumpus.cave.GridCaves;
import karst.wumpus.cave.TunnelCave;

/** Makes caves from the player's own maps and edge lists. */
public final class CaveFiles {
    private CaveFiles() {}

    /** Makes a cave of the map that a file holds. If it is in pieces the largest is played, and the player is told. */
    public static Cave map(Path file, Maze maze, Consumer<String> notes) {
        GridCave cave = made(file, () -> GridCaves.of(maze));
        long open = StreamSupport.stream(maze.spliterator(), false)
                .filter(isOpen -> isOpen)
                .count();
        int rooms = cave.roomCount();
        if (rooms < open) {
            notes.accept(
                    file + " is in pieces; the cave is the largest, with " + rooms + " of its " + open + " open cells");
        }
        return cave;
    }

    /**
     * Makes a cave of the edge list that a file holds. Rooms that are all named by numbers keep them; else they are
     * numbered as they come.
     */
    public static Cave tunnels(Path file, EdgeList list) {
        boolean numbered = list.names().stream().allMatch(room -> room.matches("0|[1-9][0-9]{0,3}"));
        Map<String, Integer> numbers = new HashMap<>();
        Map<Integer, String> labels = new HashMap<>();
        Map<Integer, Set<Integer>> ends = new HashMap<>();
        for (String room : list.names()) {
            int number = numbered ? Integer.parseInt(room) : numbers.size() + 1;
            numbers.put(room, number);
            ends.put(number, new HashSet<>());
            if (!numbered) {
                labels.put(number, Texts.asLabel(room));
            }
        }
        list.arcs().forEach(arc -> {
            int from = Objects.requireNonNull(numbers.get(arc.from()));
            int to = Objects.requireNonNull(numbers.get(arc.to()));
            Objects.requireNonNull(ends.get(from)).add(to);
        });
        Map<Integer, List<Integer>> tunnels = new HashMap<>();
        ends.forEach((room, exits) -> tunnels.put(room, List.copyOf(exits)));
        return made(file, () -> new TunnelCave(tunnels, labels));
    }

    private static <C extends Cave> C made(Path file, Supplier<C> maker) {
        try {
            return maker.get();
        } catch (IllegalArgumentException flaw) {
            throw new Refusal(file + " makes no cave: " + flaw.getMessage());
        }
    }
}
