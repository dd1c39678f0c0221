package karst.wumpus.classic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.generate.Dice;
import karst.wumpus.cave.TunnelCave;
import karst.wumpus.engine.Option;
import karst.wumpus.engine.Settings;

/** The six caves of Yob's Wumpus 2, and random ones made as BSD's wump makes them. Rooms are numbered from 1. */
public final class TunnelCaves {
    /** A word for each value of {@link Option#CAVE}. */
    public static final List<String> NAMES =
            List.of("dodecahedron", "moebius", "beads", "torus", "dendrite", "lattice", "random");

    private static final List<TunnelCave> YOBS =
            Stream.of("""
                    2 5 8, 1 3 10, 2 4 12, 3 5 14, 1 4 6, 5 7 15, 6 8 17, 1 7 9, 8 10 18, 2 9 11,
                    10 12 19, 3 11 13, 12 14 20, 4 13 15, 6 14 16, 15 17 20, 7 16 18, 9 17 19, 11 18 20, 13 16 19
                    """, """
                    20 2 3, 19 1 4, 1 4 5, 2 3 6, 3 6 7, 4 5 8, 5 8 9, 6 7 10, 7 10 11, 8 9 12,
                    9 12 13, 10 11 14, 11 14 15, 12 13 16, 13 16 17, 14 15 18, 15 18 19, 16 17 20, 2 17 20, 1 18 19
                    """, """
                    2 3 20, 1 3 4, 1 2 4, 2 3 5, 4 6 7, 5 7 8, 5 6 8, 6 7 9, 8 10 11, 9 11 12,
                    9 10 12, 10 11 13, 12 14 15, 13 15 16, 13 14 16, 14 15 17, 16 18 19, 17 19 20, 17 18 20, 1 18 19
                    """, """
                    6 10 16, 6 7 17, 7 8 18, 8 9 19, 9 10 20, 1 2 15, 2 3 11, 3 4 12, 4 5 13, 1 5 14,
                    7 16 20, 8 16 17, 9 17 18, 10 18 19, 6 19 20, 1 11 12, 2 12 13, 3 13 14, 4 14 15, 5 11 15
                    """, """
                    1 1 5, 2 2 5, 3 3 6, 4 4 6, 1 2 7, 3 4 7, 5 6 10, 8 9 9, 8 8 10, 7 9 11,
                    10 13 14, 12 13 13, 11 12 12, 11 15 16, 14 17 18, 14 19 20, 15 17 17, 15 18 18, 16 19 19, 16 20 20
                    """, """
                    5 4 8, 1 5 6, 2 6 7, 3 7 8, 8 9 12, 5 9 10, 6 10 11, 7 11 12, 12 13 16, 9 13 14,
                    10 14 15, 11 15 16, 16 17 20, 13 17 18, 14 18 19, 15 19 20, 1 4 20, 1 2 17, 2 3 18, 3 4 19
                    """).map(TunnelCaves::parse).toList();

    private TunnelCaves() {}

    /** Returns one of Yob's six caves, from 0. */
    public static TunnelCave yobs(int number) {
        return YOBS.get(number);
    }

    static TunnelCave chosenBy(Settings settings, Dice dice) {
        int choice = settings.get(Option.CAVE);
        return choice == Option.RANDOM_CAVE
                ? random(settings.get(Option.ROOMS), settings.get(Option.TUNNELS), dice)
                : yobs(choice);
    }

    /**
     * A stride joins all rooms in one two-way ring. The other tunnels lead anywhere, and half of them get a way back
     * if there is space for one.
     */
    private static TunnelCave random(int rooms, int tunnels, Dice dice) {
        if (tunnels > rooms - rooms / 4) {
            throw new IllegalArgumentException("in a cave of " + rooms + " rooms each has at most "
                    + (rooms - rooms / 4) + " tunnels, not " + tunnels);
        }
        int stride = dice.pick(IntStream.range(1, rooms)
                .filter(step -> greatestCommonDivisor(step, rooms) == 1)
                .boxed()
                .toList());
        List<List<Integer>> ends = new ArrayList<>();
        for (int index = 0; index < rooms; index++) {
            ends.add(new ArrayList<>(List.of((index + stride) % rooms + 1, (index + rooms - stride) % rooms + 1)));
        }
        for (int room = 1; room <= rooms; room++) {
            List<Integer> own = ends.get(room - 1);
            while (own.size() < tunnels) {
                int target = dice.nextInt(rooms) + 1;
                List<Integer> theirs = ends.get(target - 1);
                if (!own.contains(target)) {
                    own.add(target);
                    if (dice.nextInt(2) == 0 && theirs.size() < tunnels && !theirs.contains(room)) {
                        theirs.add(room);
                    }
                }
            }
        }
        return numberedFromOne(ends);
    }

    private static int greatestCommonDivisor(int a, int b) {
        return b == 0 ? a : greatestCommonDivisor(b, a % b);
    }

    private static TunnelCave parse(String table) {
        return numberedFromOne(Stream.of(table.strip().split(",\\s+"))
                .map(room -> Stream.of(room.split(" ")).map(Integer::valueOf).toList())
                .toList());
    }

    private static TunnelCave numberedFromOne(List<List<Integer>> ends) {
        Map<Integer, List<Integer>> tunnels = new HashMap<>();
        ends.forEach(own -> tunnels.put(tunnels.size() + 1, own));
        return new TunnelCave(tunnels, Map.of());
    }
}
